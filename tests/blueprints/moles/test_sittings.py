"""Whack-a-mole's sittings with the real database: their form, their answers and their points."""

import json

import pytest

from games.contract import player_viewer
from tests.support.forms import form_on, forms_on, words_of
from tests.support.moles_table import only, work_out
from tests.support.school_rooms import Room

PAIRS = [("snow", "la neige"), ("cat", "le chat"), ("to flee", "i want to run away from home")]


def add_set(school, name, pairs, owner=None):
    questions = [{"prompt": prompt, "answers": [answer], "wrong": []} for prompt, answer in pairs]
    school.sql(
        "INSERT INTO question_sets VALUES (NULL, ?, ?, 0, 0, ?, ?, datetime())",
        *(name, owner and owner.id, len(pairs), json.dumps(questions)),
    )


def sitting(school, pupils, **settings):
    room = school.open_room(Room, "moles", **{"tables": "7", **only("basic"), **settings})
    return room.join(*pupils).moderate("start")


def answer(room, pupil, times, is_right=lambda _question: True):
    asked = []
    while len(asked) < times:
        if question := room.state(pupil)["asking"]:
            room.do(pupil, "answer", value=work_out(question) + (not is_right(question)))
            asked.append(question)
        room.wait(0.3701)  # which never stops the clock a rounding error short of a deadline
    return asked


def figures(school, where):
    rows = school.sql(f"SELECT content FROM answer_figures WHERE {where}")
    return {q[0]: q[1:3] for row in rows for q in json.loads(row[0])["questions"].values()}


def test_what_was_missed_in_a_lesson_comes_first_when_playing_alone_another_day(school):
    (ana,) = school.pupils(1)
    room = sitting(school, [ana], game_seconds=600, minutes=20)
    answer(room, ana, 70, lambda question: question != "7 × 8")
    room.moderate("end")
    school.restart()
    for where in ("room_id IS NULL", f"room_id = {room.id}"):
        stored = figures(school, where)
        assert [label for label, (asked, right) in stored.items() if right < asked] == ["7 × 8"]
        assert sum(asked for asked, _ in stored.values()) == 70

    alone = Room(school, ana.client.post("/play/moles", data={"tables": "7"}).location[-6:])
    needs = alone.handle._match.state.players[ana.id].garden.deck.needs
    assert sorted(needs.values())[-2] < 0.3 < 0.9 < max(needs.values())


def test_a_crash_loses_at_most_the_game_in_play_and_pays_nothing_twice(school):
    (ana,) = school.pupils(1, house="Tide")
    room = sitting(school, [ana])
    answer(room, ana, 3)
    room.wait(30)
    room.do(ana, "again")
    answer(room, ana, 2)
    room.handle.stop(save=False)
    room.handle.greenlet.join()
    school.restart()
    room.moderate("end")
    assert school.sql("SELECT amount FROM points")[0][0] == 3
    paid = school.sql("SELECT sum(amount) FROM points")[0][0]
    assert paid == sum(right for _, right in figures(school, "room_id IS NULL").values()) <= 5


def test_the_race_follows_the_ledger_when_a_pupil_leaves_and_a_game_is_voided(school):
    ana, ben = school.pupils(2, house="Tide")
    room = sitting(school, [ana, ben])
    projector = room.watch()
    answer(room, ana, 3)
    room.do(ana, "leave")
    answer(room, ben, 1)
    assert "Tide 4" in projector.reads("race")
    school.void(school.last_points_of(ana))
    room.settle()
    assert "Tide 1" in projector.reads("race")


def test_a_sitting_ends_by_itself_and_each_pupil_can_still_read_their_result(school):
    ana, ben = school.pupils(2)
    room = sitting(school, [ana, ben], minutes=0.2)
    answer(room, ana, 2)
    room.wait(20)
    assert [(room.state(p)["phase"], room.state(p)["score"]) for p in (ana, ben)] == [
        ("over", 2),
        ("over", 0),
    ]
    assert "2 right answers together" in ana.reads(room.path)


def test_the_form_is_remembered_without_the_choices_that_did_not_apply(school):
    school.make_class("7A", teachers=[school.head])
    add_set(school, "French", PAIRS)
    form = form_on(school.head.get("/rooms/new/moles?class=7A"), "/rooms")
    form.fields.setlist("tables", ["6", "8"])
    form.send(school.head.client, mode="maths", minutes="3")
    remembered = "Sums: Times tables · Tables: 6, 8 · Style: Type the answer · Minutes: 3"
    assert remembered in school.head.reads("/admin/classes")
    form.send(school.head.client, mode="classic")
    start = next(
        f for f in forms_on(school.head.get("/admin/classes")) if f.fields.get("game") == "moles"
    )
    assert {"mode", "tables", "set"}.isdisjoint(start.fields)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tables": "13"}, "from 1 to 12"),
        ({"tables": "six"}, "from 1 to 12"),
        ({"mode": "set"}, "Choose a question set"),
        ({"set": "Nothing"}, "no set called"),
        ({"set": "Secret"}, "no set called"),
        ({"set": "Words"}, "single word"),
        ({"mode": "maths", "only": "abc"}, "None of those"),
    ],
)
def test_a_bad_choice_is_explained_to_a_teacher_and_a_pupil(school, fields, cause):
    add_set(school, "Secret", PAIRS, owner=school.head)
    add_set(school, "Words", [(None, "volcano")])
    for person, path in (
        (school.add("t", "moderator"), "/rooms"),
        (school.add("p"), "/play/moles"),
    ):
        refused = person.post(path, game="moles", **fields)
        assert (refused.status_code, cause in words_of(refused)) == (400, True)


@pytest.mark.parametrize("game", ["moles", "mine", "zibbit"])
def test_each_desk_says_before_the_start_which_questions_it_cannot_use(school, game):
    add_set(school, "French", PAIRS)
    desk = school.open_room(Room, game, set="french").watch(as_desk=True)
    assert "can’t use 1 question" in desk.reads("left-out")
    assert "to flee" in desk.reads("left-out")


def test_deleting_a_set_or_erasing_a_pupil_in_mid_game_loses_nobody_elses_points(school):
    add_set(school, "French", PAIRS[:1])
    ana, ben = school.pupils(2)
    room = sitting(school, [ana, ben], tables="", set="French")
    room.wait(3)
    for pupil in (ana, ben):
        room.do(pupil, "answer", value="neige")
    school.head.post(f"/admin/people/{ben.id}/erase")
    school.sql("DELETE FROM question_sets")
    room.wait(31)
    assert school.sql("SELECT * FROM answer_figures") == []
    assert [tuple(row) for row in school.sql("SELECT player_id, amount FROM points")] == [
        (None, 1),
        (ana.id, 1),
    ]


def test_play_returns_to_a_game_in_play_and_otherwise_begins_what_was_asked_for(school):
    (ana,) = school.pupils(1)

    def play(**fields):
        return Room(school, ana.client.post("/play/moles", data=fields).location[-6:])

    first = play()
    assert play(tables="7").code == first.code
    first.wait(40)
    second = play(tables="7")
    assert (first.state(ana)["phase"], second.state(ana)["phase"]) == ("over", "countdown")
    assert "7" in answer(second, ana, 1)[0].split()


def test_a_result_alone_comes_with_the_pupils_best_place_and_house(school):
    ana, ben = school.pupils(2, house="Tide")
    shares = {f"moles.{name}": value for name, value in only("basic").items()}
    school.head.post("/admin/games", **shares)

    def play(pupil, right):
        room = Room(school, pupil.client.post("/play/moles", data={"tables": "7"}).location[-6:])
        answer(room, pupil, right)
        room.wait(40)
        match = school.directory.running(room.id)._match
        return match.seen_by(player_viewer(pupil.id))["card"]

    first, second = play(ana, 4), play(ben, 1)
    total = school.sql("SELECT sum(amount) FROM points")[0][0]
    assert (first.standing.best, first.standing.rank) == (first.points, 1)
    assert (second.standing.rank, second.standing.house[1:]) == (2, ("Tide", total))
