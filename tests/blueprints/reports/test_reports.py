"""Who needs help, as a teacher and a pupil read it."""

import csv
import json
import re
from datetime import date

import pytest

from games.questions.sums import Sums, divided, every_sum, sums_to_ask, times
from models.database import write
from models.people.merging import merge_accounts
from tests.support.command_line import run_here
from tests.support.forms import form_on, words_of
from tests.support.learners import add_set, all_but_sevens, answer, simulated, store
from tests.support.school_rooms import Room

FRENCH = [(f"word {n}", f"le mot {n}") for n in range(20)]


class Taught:
    def __init__(self, school):
        self.school, self.teacher = school, school.add("teacher", "moderator")
        self.ivy, self.al, self.absent = (school.add(name) for name in ("ivy", "al", "absent"))
        school.name(self.ivy, "Ivy", "Marsh")
        self.class_id = school.make_class("7B", [self.ivy, self.al, self.absent], [self.teacher])
        self.path = f"/admin/reports/classes/{self.class_id}"
        self.next_lesson()

    def next_lesson(self):
        self.room = self.school.open_room(Room, "moles", tables="7", **{"class": "7B"})
        self.lesson = f"/admin/reports/lessons/{self.room.code}"

    def answers(self, pupil, questions, is_right, **details):
        pupil_id = pupil and pupil.id
        self.store([answer(pupil_id, each, is_right, **details) for each in questions])

    def store(self, answers):
        store(self.school.app, self.room.id, answers)

    def needs(self, path=None):
        found = re.search(r'<ul class="needs">(.*?)</ul>', self.page(path).text, re.DOTALL)
        return [words_of(each) for each in re.findall("<li.*?</li>", found[1])] if found else []

    def page(self, path=None):
        return self.teacher.get(path or self.path)

    def marks(self, who, path=None):
        rows = self.teacher.sheet(f"{path or self.path}/answers.csv")
        return {
            row["question"]: (f"{row['right']}/{row['tries']}", row["mark"])
            for row in rows
            if who in (row["username"], row["pupil"])
        }

    def asked_by(self, response):
        """The questions of the room that a press has led to."""
        room = Room(self.school, response.request.path[-6:])
        settings = self.school.directory.running(room.id)._match.state.settings
        questions = settings.question_set.questions if settings.question_set else settings.questions
        return {each.label for each in questions}


@pytest.fixture
def taught(school):
    return Taught(school)


@pytest.mark.parametrize("tables", [(), (6, 7, 8), tuple(range(1, 13))])
def test_a_pupil_who_misses_every_seven_is_named_for_that_table_alone(taught, tables):
    sums = sums_to_ask(Sums.TIMES_TABLES, tables)
    taught.store(simulated(taught.ivy.id, sums, 120, all_but_sevens))
    taught.store(simulated(taught.al.id, sums, 120))

    for path in (taught.path, taught.lesson):
        assert taught.needs(path) == ["Ivy Marsh: the 7 times table"]
        marks = taught.marks("ivy", path)
        by_table = {name: mark for name, (_, mark) in marks.items() if name.endswith("table")}
        assert by_table.pop("The 7 times table") == "Needs help"
        assert set(by_table.values()) == {"Knows it"}
        words = words_of(taught.page(path))
        assert "Pupil Overall × 1" in words
        assert words.rindex("Ivy Marsh") < words.index(" al ") < words.index("answers (1): absent")


def test_a_pupil_who_misses_everything_is_weak_at_every_table(taught):
    taught.answers(taught.ivy, every_sum(Sums.TIMES_TABLES), False)
    assert taught.needs() == ["Ivy Marsh: most of the times tables"]
    assert {mark for _, mark in taught.marks("ivy").values()} == {"Needs help", "Unsure"}


def test_division_is_grouped_by_its_table(taught):
    taught.answers(taught.ivy, [divided(8, n) for n in range(1, 7)], False)
    taught.answers(taught.ivy, [divided(n, 8) for n in range(1, 7)], True)
    assert taught.needs() == ["Ivy Marsh: dividing by 8"]


def test_one_slip_is_not_a_need_and_a_slower_pace_is_not_slow(taught):
    taught.school.sql("UPDATE players SET has_slower_pace = 1 WHERE id = ?", taught.al.id)
    for pupil in (taught.ivy, taught.al):
        taught.answers(pupil, [times(7, 8)], False)
        taught.answers(pupil, [times(3, 4)], True, seconds=6)
    assert taught.needs() == []
    assert taught.marks("ivy")["7 × 8"] == ("0/1", "Unsure")
    assert [taught.marks(who)["3 × 4"][1] for who in ("ivy", "al")] == [
        "Right but slow",
        "Knows it",
    ]


def test_a_class_shows_learning_and_a_lesson_stays_as_it_was(taught, monkeypatch):
    monkeypatch.setattr("models.school.School.today", lambda _school: date(2026, 9, 9))
    taught.answers(taught.ivy, [times(7, 8)] * 6, False, given="54")
    first = taught.lesson
    assert "7 × 8 56 54 (6) 1 0% of 6" in words_of(taught.page(first))
    taught.next_lesson()
    monkeypatch.setattr("models.school.School.today", lambda _school: date(2026, 9, 16))
    taught.answers(taught.ivy, [times(7, 8)] * 5, True)

    assert taught.marks("ivy")["7 × 8"] == ("5/5", "Knows it")
    assert taught.marks("ivy", first)["7 × 8"] == ("0/6", "Needs help")
    assert "7 Sep 0% of 6 14 Sep 100% of 5 2.0s" in words_of(taught.page())


def test_a_teams_guess_makes_a_question_hard_and_is_no_childs_mistake(taught):
    first, *_ = add_set(taught.school.app, "French", FRENCH)
    taught.answers(None, [first] * 3, False, given="la pluie")
    taught.answers(taught.ivy, [first], True)
    for path in (taught.path, taught.lesson):
        assert taught.needs(path) == []
        assert taught.marks("Teams", path)["word 0"] == ("0/3", "Needs help")
        assert "word 0 le mot 0 la pluie (3) 0 25% of 4" in words_of(taught.page(path))
    assert "pluie" not in taught.teacher.reads(f"/admin/reports/pupils/{taught.ivy.id}")


def test_a_long_set_shows_its_hardest_and_exports_all_that_are_still_in_it(taught):
    questions = add_set(taught.school.app, "French", FRENCH)
    taught.answers(taught.ivy, questions, True)
    taught.answers(taught.ivy, questions[-2:] * 3, False)
    taught.school.sql("UPDATE question_sets SET questions = json_remove(questions, '$[19]')")

    words = words_of(taught.page())
    assert ("Pupil Overall word 18" in words, "word 19" in words) == (True, False)
    assert "the hardest 12 of 19 questions" in words
    assert len(taught.marks("ivy")) == 1 + 19
    assert "word 19" in taught.marks("ivy", taught.lesson)


def test_the_export_agrees_with_the_screen(taught):
    sums = every_sum(Sums.TIMES_TABLES)
    for pupil in (taught.ivy, taught.al):
        taught.store(simulated(pupil.id, sums, 200, lambda _question, rng: rng.random() < 0.7))
    rows, screen = taught.teacher.sheet(f"{taught.path}/answers.csv"), words_of(taught.page())
    for name in ("Ivy Marsh", "al", "Everyone"):
        cells = [row for row in rows if row["pupil"] == name and row["kind"] != "question"]
        shown = " ".join(f"{c['mark']}, {c['percent']}% {c['seconds']}s" for c in cells)
        assert f"{name} {shown}" in screen
    assert (rows[-1]["username"], rows[-1]["tries"]) == ("absent", "0")


def test_the_latest_topic_comes_first_and_another_can_be_chosen(taught):
    taught.answers(taught.ivy, [times(2, 2)], True)
    taught.answers(taught.al, add_set(taught.school.app, "French", FRENCH), True)
    assert "7B : French French Times tables Show" in words_of(taught.page())
    assert "7B : Times tables" in taught.teacher.reads(f"{taught.path}?topic=times_tables")
    assert "no answers to show for that" in taught.teacher.reads(f"{taught.path}?topic=nothing")


def test_merged_accounts_add_up_and_then_go_on_learning(taught, tmp_path):
    for pupil in (taught.ivy, taught.al):
        taught.answers(pupil, [times(7, 8)] * 2, False)
    with taught.school.app.app_context():
        write(merge_accounts, taught.ivy.id, taught.al.id)
    assert (
        taught.marks("ivy")["7 × 8"][0] == taught.marks("ivy", taught.lesson)["7 × 8"][0] == "0/4"
    )
    exported = run_here(tmp_path, "export", "answers").stdout.splitlines()
    assert exported == ["username,set,question,asked,right", "ivy,Times tables,7 × 8,4,0"]
    taught.answers(taught.ivy, [times(7, 8)] * 5, True)
    assert taught.marks("ivy")["7 × 8"][0] == "5/5"


def test_the_command_exports_each_pupils_questions_and_no_teams(taught, tmp_path):
    first, *_ = add_set(taught.school.app, "French", FRENCH)
    taught.answers(None, [first], False)
    taught.answers(taught.al, [first] * 7, True)
    taught.answers(taught.ivy, [divided(7, 8)], False)
    assert list(csv.reader(run_here(tmp_path, "export", "answers").stdout.splitlines()))[1:] == [
        ["al", "French", "word 0", "7", "7"],
        ["ivy", "Division", "56 ÷ 7", "1", "0"],
    ]


def test_a_leaver_vanishes_and_erasing_removes_what_the_export_had(taught):
    school, ivy = taught.school, taught.ivy
    taught.answers(ivy, [times(7, 8)], False, given="54")
    taught.answers(taught.al, [times(7, 8)], True)
    data = json.loads(school.head.get(f"/admin/people/{ivy.id}/data.json").text)
    assert [
        (each["lesson"], each["questions"][0]["wrong_answers"]) for each in data["answers"]
    ] == [
        (None, {"54": 1}),
        (taught.room.code, {"54": 1}),
    ]
    school.head.post("/admin/leavers", pupil=ivy.id)
    for path in (taught.path, taught.lesson):
        assert "Ivy" not in words_of(taught.page(path))
    school.head.post(f"/admin/people/{ivy.id}/erase")
    assert {row[0] for row in school.sql("SELECT player_id FROM answer_figures")} == {taught.al.id}


def test_one_press_opens_a_lesson_of_what_was_missed(taught):
    sevens = sums_to_ask(Sums.TIMES_TABLES, (7,))
    taught.answers(taught.ivy, sevens, False)
    taught.answers(taught.al, every_sum(Sums.TIMES_TABLES), True)
    opened = form_on(taught.page(), "/rooms").send(taught.teacher.client, game="moles")
    assert taught.asked_by(opened) == {each.label for each in sevens}
    assert "Join 7B" in taught.ivy.reads("/")


@pytest.mark.parametrize("game", ["moles", "mine", "zibbit"])
def test_a_short_list_from_a_set_is_padded_and_plays_in_any_game(taught, game):
    questions = add_set(taught.school.app, "French", FRENCH)
    taught.answers(taught.ivy, questions[-1:], False)
    page = taught.page()
    assert re.findall(r'name="game" value="(\w+)"', page.text) == ["moles", "mine", "zibbit"]
    asked = taught.asked_by(form_on(page, "/rooms").send(taught.teacher.client, game=game))
    assert (len(asked), "word 19" in asked) == (8, True)


def test_only_games_that_can_ask_the_questions_are_offered(taught):
    words = add_set(taught.school.app, "Words", [(None, "volcano"), (None, "river")])
    taught.answers(None, words, False)
    assert re.findall(r'name="game" value="(\w+)"', taught.page().text) == ["mine", "zibbit"]


def test_a_pupil_sees_and_practises_only_their_own(taught):
    questions = add_set(taught.school.app, "French", FRENCH, owner_id=taught.teacher.id)
    taught.answers(taught.ivy, questions[:2] * 2, False)
    taught.answers(taught.ivy, questions[2:3], True)
    taught.answers(taught.al, questions[3:], False)

    page = taught.ivy.get("/me/answers")
    assert "You know 1 answer already" in words_of(page)
    assert not re.search("word 3|Needs help", words_of(page))
    started = form_on(page).send(taught.ivy.client)
    assert taught.asked_by(started) == {"word 0", "word 1", "word 2"}
    assert "no tricky ones" in words_of(taught.absent.post("/me/answers", topic=questions[0].topic))


def test_one_pupil_who_is_asked_something_often_does_not_make_it_the_hardest(taught):
    taught.answers(taught.ivy, [times(7, 4)] * 9, False)
    for pupil in (taught.al, taught.absent):
        taught.answers(pupil, [times(7, 4)], True)
        taught.answers(pupil, [times(7, 8)] * 2, False)
    taught.answers(taught.ivy, [times(7, 8)] * 3, True)
    chosen = form_on(taught.page(taught.lesson), "/rooms").fields["only"].split(",")
    assert chosen[:2] == [times(7, 8).key, times(7, 4).key]


def test_the_next_lesson_is_played_as_the_last_was_and_is_not_remembered(taught):
    setup = {"class": "7B", "tables": "7", "style": "choose", "minutes": "2"}
    room = Room(
        taught.school, taught.teacher.post("/rooms", game="moles", **setup).request.path[-6:]
    )
    store(taught.school.app, room.id, [answer(taught.ivy.id, times(7, 8), False)])
    before = re.findall("Tables: 7 .*? Minutes: 2", taught.teacher.reads("/admin/classes"))
    for path in (taught.path, f"/admin/reports/lessons/{room.code}"):
        form = form_on(taught.page(path), "/rooms")
        assert (form.fields["style"], form.fields["minutes"]) == ("choose", "2")
    hardest = Room(taught.school, form.send(taught.teacher.client, game="moles").request.path[-6:])
    assert before[0] in taught.teacher.reads("/admin/classes")
    hardest.do(taught.teacher, "end")
    assert "Only the hardest questions" in taught.teacher.reads(f"/admin/classes/{taught.class_id}")


def test_a_remembered_set_up_follows_its_set_to_a_new_name(taught):
    add_set(taught.school.app, "Weather", [("snow", "la neige")], owner_id=taught.teacher.id)
    ((set_id,),) = taught.school.sql("SELECT id FROM question_sets WHERE name = 'Weather'")
    taught.teacher.post("/rooms", game="zibbit", set="Weather", **{"class": "7B"})
    form = form_on(taught.teacher.get(f"/admin/sets/{set_id}"), "/settings")
    form.send(taught.teacher.client, name="Le temps")
    assert "Set: Le temps" in taught.teacher.reads("/admin/classes")


def test_a_report_is_in_its_readers_language_and_its_export_in_english(taught):
    sums = sums_to_ask(Sums.TIMES_TABLES, ())
    taught.store(simulated(taught.ivy.id, sums, 120, all_but_sevens))
    taught.answers(taught.al, add_set(taught.school.app, "Adding", FRENCH)[:1], True)
    taught.school.sql("UPDATE players SET language = 'es'")
    tables = f"{taught.path}?topic=times_tables"

    assert taught.needs(tables) == ["Ivy Marsh: la tabla del 7"]
    topics = re.findall(r"<option[^>]*>(.*?)</option>", taught.page(tables).text)
    assert {"Adding", "Tablas de multiplicar"} <= set(topics)
    rows = taught.teacher.sheet(f"{taught.path}/answers.csv?topic=times_tables")
    assert {row["set"] for row in rows} == {"Times tables"}
    assert "Needs help" in {row["mark"] for row in rows}
