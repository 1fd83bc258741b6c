"""Practice to do later, from giving it to its deletion."""

import json
import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest

from games.questions.sums import times
from models.database import utc_now
from models.safety.retention import forget_the_old
from tests.support.forms import agree, form_on, words_of
from tests.support.learners import add_set, answer, store
from tests.support.school_rooms import Room

PAIRS = [("snow", "la neige"), ("rain", "la pluie"), ("wind", "le vent")]


class Homework:
    def __init__(self, school):
        self.school, self.teacher = school, school.add("teacher", "moderator")
        self.ivy, self.al = school.add("ivy"), school.add("al")
        self.class_id = school.make_class("7B", [self.ivy, self.al], [self.teacher])
        self.class_page = f"/admin/classes/{self.class_id}"

    def give(self, query="", **typed):
        form = form_on(self.teacher.get(f"/admin/practice/new?class=7B&{query}"))
        return form.send(self.teacher.client, **typed)

    def play(self, pupil):
        started = form_on(pupil.get("/"), "/me/practice/").send(pupil.client)
        return Room(self.school, started.request.path[-6:])

    def count(self):
        return self.school.sql("SELECT count(*) FROM assignments")[0][0]


@pytest.fixture
def homework(school):
    return Homework(school)


def test_a_pupil_plays_it_in_one_press_and_the_teacher_sees_who_has(homework):
    ivy = homework.ivy
    assert "“Times tables: 7” is on the home pages of 7B" in words_of(homework.give(tables="7"))
    assert "Times tables: 7 Practice for 7B" in ivy.reads("/")
    room = homework.play(ivy).connect(ivy)
    room.wait(3.1)
    garden = homework.school.directory.running(room.id)._match.state.players[ivy.id].garden
    while garden.asking is None:
        room.wait(0.2)
    assert "7" in garden.asking.question.label.split()
    room.do(ivy, "answer", value=garden.asking.question.answers[0])
    room.do(ivy, "leave")

    assert "You’ve made a start! Give 4 more answers" in ivy.reads("/")
    assert "ivy Only started" in homework.teacher.reads(homework.class_page)
    store(homework.school.app, room.id, [answer(ivy.id, times(7, 8), True)] * 4)
    assert "Done! You played 2 games and got 5 right." in ivy.reads("/")
    page = homework.teacher.reads(homework.class_page)
    assert re.search(r"Not played \(1\): al Played: 1 of 2 .* ivy \d.* 2 5 100%", page)
    data = json.loads(homework.school.head.get(f"/admin/people/{ivy.id}/data.json").text)
    assert [(each["title"], each["right"]) for each in data["practice"]] == [("Times tables: 7", 5)]
    homework.school.head.post(f"/admin/people/{ivy.id}/erase")
    assert homework.school.sql("SELECT * FROM assignment_plays") == []


def test_a_private_set_works_once_renamed_and_only_for_that_class(homework):
    school = homework.school
    add_set(school.app, "Weather", PAIRS, owner_id=homework.teacher.id)
    homework.give("set=Weather")
    school.sql("UPDATE question_sets SET name = 'Le temps' WHERE name = 'Weather'")
    assert "Le temps Practice for 7B" in homework.ivy.reads("/")
    settings = school.directory.running(homework.play(homework.ivy).id)._match.state.settings
    assert [each.prompt for each in settings.questions] == ["snow", "rain", "wind"]
    assert school.add("outsider").post("/me/practice/1").status_code == 410


def test_it_says_which_questions_cannot_be_used_before_it_saves(homework):
    add_set(homework.school.app, "Weather", [*PAIRS, (None, "le soleil")])
    asked = homework.give("set=Weather")
    assert "can't use 1 of the 4 questions “le soleil”: It is a single word" in words_of(asked)
    assert homework.count() == 0
    agree(homework.teacher.client, asked)
    assert homework.count() == 1


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"due_on": "2001-01-01"}, "between today and a year from now"),
        ({"due_on": "9999-12-31"}, "between today and a year from now"),
        ({"due_on": "Friday"}, "year-month-day"),
        ({"class": ""}, "Choose a class."),
        ({"mode": "classic"}, "Choose some sums"),
        ({"mode": "set", "set": "Nothing"}, "no set called"),
    ],
)
def test_a_mistake_is_explained_and_the_form_keeps_what_was_chosen(homework, typed, reason):
    refused = homework.give(tables="7", **typed)
    assert (refused.status_code, reason in words_of(refused)) == (400, True)
    assert (form_on(refused).fields["tables"], homework.count()) == ("7", 0)


def test_it_goes_at_the_schools_midnight_and_is_deleted_later(homework, monkeypatch):
    school, due_on = homework.school, utc_now().date() + timedelta(days=3)
    school.sql("UPDATE school SET time_zone = 'Asia/Tokyo'")
    homework.give(due_on=str(due_on))
    midnight = datetime.fromisoformat(f"{due_on}T15:00Z").astimezone(UTC).replace(tzinfo=None)
    for minutes, is_there in [(-1, True), (1, False)]:
        now = midnight + timedelta(minutes=minutes)
        monkeypatch.setattr("models.school.utc_now", lambda now=now: now)
        assert ("Practice for 7B" in homework.ivy.reads("/")) == is_there
    assert homework.ivy.post("/me/practice/1").status_code == 410
    assert "Ended on" in homework.teacher.reads(homework.class_page)
    for days, left in [(29, 1), (31, 0)]:
        with school.app.app_context():
            list(forget_the_old(midnight + timedelta(days=days), []))
        assert homework.count() == left


def test_a_teacher_withdraws_it(homework):
    homework.give()
    teacher = homework.teacher
    asked = form_on(teacher.get(homework.class_page), "/withdraw").send(teacher.client)
    assert "has been withdrawn" in words_of(agree(teacher.client, asked))
    assert "Practice for 7B" not in homework.ivy.reads("/")


def test_what_a_report_found_is_given_as_practice(homework):
    school = homework.school
    lesson = school.open_room(Room, "moles", **{"class": "7B"})
    store(school.app, lesson.id, [answer(homework.ivy.id, times(12, 12), False)])
    report = homework.teacher.get(f"/admin/reports/classes/{homework.class_id}")
    homework.give(unescape(re.search(r'practice/new\?([^"]+)', report.text)[1]))
    asked = school.directory.running(homework.play(homework.al).id)._match.state.settings.questions
    assert (len(asked), times(12, 12) in asked) == (8, True)


def test_sums_given_in_one_language_are_named_in_each_readers(homework):
    speaks = "UPDATE players SET language = ? WHERE id = ?"
    homework.school.sql(speaks, "fr", homework.teacher.id)
    homework.school.sql(speaks, "es", homework.ivy.id)
    assert "Tables de multiplication" in words_of(homework.give(tables="7"))
    assert "Tablas de multiplicar: 7" in homework.ivy.reads("/")
    assert "Times tables: 7" in homework.al.reads("/")
