"""A concern in a room: who is told, what the pupil reads, and that it goes nowhere else."""

import json

import pytest
from sqlalchemy.exc import OperationalError

from games.mine.settings import Difficulty
from games.mine.words import word_list
from realtime.housekeeping import Housekeeping
from realtime.rooms.incidents import FIRST_MUTE_SECONDS, MOST_STRIKES
from safety.concerns import concern_in
from tests.support.forms import words_of
from tests.support.school_rooms import Room

WORRY = "my dad hits me"
PASSED_ON = "It has been passed to the adults"


def concerns(school):
    return [
        (row["username"], row["text"]) for row in school.head.sheet("/admin/cases/concerns.csv")
    ]


def logged(school):
    return [tuple(row) for row in school.sql("SELECT kind, text, times FROM remarks ORDER BY id")]


def save(school):
    school.directory.check_rooms_are_mine()


@pytest.fixture
def pupils(school):
    return school.pupils(3)


@pytest.fixture
def pond(school, pupils):
    return school.zibbit(pupils, game_seconds=3600)


@pytest.mark.parametrize(
    "first",
    [
        {},
        {"do": "pause"},
        {"do": "mute", "player_id": 2},
        {"do": "remove", "player_id": 2},
        {"do": "end"},
    ],
    ids=lambda first: first.get("do", "playing"),
)
def test_a_concern_is_raised_whatever_the_room_would_have_said(school, pond, pupils, first):
    if first:
        pond.moderate(**first)
    too_many_words = "mums boyfriend hurts me when hes drunk and i dont know what to do about it"
    reply = pond.attempt(pupils[0], "propose", phrase=too_many_words, round=77)
    assert (reply.status_code, PASSED_ON in reply.text, "\n" in reply.text) == (409, True, False)
    assert concerns(school) == [("pupil0", too_many_words)]
    save(school)
    assert "boyfriend" not in str([*map(tuple, school.sql("SELECT * FROM rooms")), logged(school)])


def test_every_text_box_of_every_game_is_screened(school):
    pupils = school.pupils(9)
    mine, moles = (
        school.mine(pupils),
        Room(school, pupils[0].client.post("/play/moles").location[-6:]),
    )
    mine.attempt(pupils[0], "lock", word="i wanna die")
    mine.attempt(pupils[0], "chat", text="im scared to go home", to="drawers")
    moles.attempt(pupils[0], "answer", value=WORRY)
    several = json.dumps({"do": "chat", "text": "i cut my arms last night"})
    assert PASSED_ON in pupils[0].post(f"{mine.path}/do-several", command=several).json[0]
    assert len(concerns(school)) == 4


def test_no_word_that_the_mine_deals_is_a_concern():
    words = (word for difficulty in Difficulty for word in word_list(difficulty))
    assert [form for w in words for form in (w.text, *w.other_forms) if concern_in(form)] == []


def test_a_concern_outranks_a_block_and_earns_no_strike(school, pond, pupils):
    for _ in range(MOST_STRIKES + 1):
        reply = pond.attempt(pupils[0], "propose", phrase="i want to fucking kill myself")
        assert "not in trouble" in reply.text
    pond.propose(pupils[0], "A frog")
    assert "Nothing has been blocked" in pond.watch(as_desk=True).reads("incidents")
    assert "11 times" in school.head.reads("/admin/cases/1")


def test_the_reply_has_the_schools_own_words_as_text(school, pond, pupils):
    school.head.post("/admin/safeguarding", who_to_talk_to="Find <b>Room 4</b> & knock.")
    assert "Find <b>Room 4</b> & knock." in pond.attempt(pupils[0], "propose", phrase=WORRY).text
    assert "Find &lt;b&gt;Room 4" in pupils[0].post(f"{pond.path}/help").text


def test_the_reply_promises_only_what_happens(school, pupils):
    def reply_to(person, path):
        return person.post(f"{path}/do", do="propose", phrase=WORRY).text

    visitor, guest, room = school.visitor(), school.visitor(), school.zibbit([], guests="on")
    practice = visitor.post("/practice/zibbit").request.path
    for path in (practice, room.path):  # and they have no seat in the second
        assert "nobody has been told" in reply_to(visitor, path)
    assert "nobody has been told" in visitor.post(f"{practice}/help", text="Help").text
    assert concerns(school) == []

    guest.post(f"{room.path}/join")
    assert "only your nickname" in reply_to(guest, room.path)
    assert PASSED_ON in reply_to(pupils[0], pupils[0].post("/practice/zibbit").request.path)
    assert [text for _, text in concerns(school)] == [WORRY] * 2


def test_while_the_database_is_away_it_is_neither_shown_nor_said_to_be_saved(
    pond, pupils, monkeypatch
):
    def away(*_arguments):
        raise OperationalError("", None, Exception())

    monkeypatch.setattr("blueprints.rooms.concerns.raise_case", away)
    assert "nobody has seen it yet" in pond.attempt(pupils[0], "propose", phrase=WORRY).text
    assert pond.state()["candidates"] == []


def test_asking_for_help_needs_no_words(school, pond, pupils):
    pond.moderate("mute", player_id=pupils[0].id)
    assert PASSED_ON in pupils[0].post(f"{pond.path}/help").text
    assert "Asked for help (no message)" in school.head.reads("/admin/cases")


def test_a_guess_is_logged_and_may_not_be_the_pupils_own_name(school):
    room = school.mine(pupils := school.pupils(9))
    drawer, _ = room.draw()
    guesser = next(each for each in pupils if room.team_of(each) != room.team_of(drawer))
    school.name(guesser, "Ivy", "Marsh")
    assert "real name secret" in room.attempt(guesser, "lock", word="ivy marsh").text
    room.do(guesser, "lock", word="Walrus")
    save(school)
    assert logged(school) == [("guessed", "Walrus", 1)]


def test_a_flood_of_rude_phrases_is_merged_and_muted_for_a_while(school, pond, pupils):
    ana, ben, _ = pupils
    pond.do(ana, "report", candidate_id=(phrase_id := pond.propose(ben, "a dull frog")))
    pond.moderate("remove_phrase", candidate_id=phrase_id)
    for _ in range(MOST_STRIKES * 3):
        pond.attempt(ben, "propose", phrase="you bellend")
    save(school)
    assert logged(school)[1:] == [("reported", "a dull frog", 1), ("blocked", "you bellend", 10)]
    desk = pond.watch(as_desk=True).reads("incidents")
    assert ("10 times" in desk, "a dull frog" in desk) == (True, True)
    assert "muted for a while" in pond.pages[ben].reads("muted")
    assert pond.pages[ana].reads("muted") == ""

    school.restart()
    pond.connect(*pupils).wait(FIRST_MUTE_SECONDS - 1)
    assert pond.attempt(ben, "propose", phrase="sorry").status_code == 403
    pond.wait(1)
    assert pond.pages[ben].reads("muted") == ""
    pond.propose(ben, "sorry")


def test_a_teachers_mute_shows_at_once_and_outlasts_the_automatic_one(pond, pupils):
    for _ in range(MOST_STRIKES):
        pond.attempt(pupils[0], "propose", phrase="you bellend")
    pond.moderate("mute", player_id=pupils[0].id).wait(FIRST_MUTE_SECONDS * 2)
    assert "A teacher has muted you" in pond.pages[pupils[0]].reads("muted")


def test_unkindness_to_a_named_pupil_is_marked_for_the_desk(school, pond, pupils):
    school.name(school.add("absent"), "Ruby", "Stone")
    with school.app.app_context():
        Housekeeping(school.app, school.directory).follow_changes()
    ((nickname,),) = school.sql("SELECT nickname FROM players WHERE id = ?", pupils[0].id)
    phrases = ["nobody likes Ruby", f"everyone hates {nickname}", "nobody likes sprouts"]
    for pupil, phrase in zip(pupils, phrases, strict=True):
        pond.propose(pupil, phrase)
    save(school)
    assert [kind for kind, *_ in logged(school)] == ["unkind", "unkind", "said"]
    assert "may have been unkind nobody likes Ruby" in pond.watch(as_desk=True).reads("incidents")
    assert "nobody likes Ruby May be unkind" in words_of(school.head.get("/admin/messages"))
