"""Which language a page, a room and a refusal are in."""

import re
from datetime import date, datetime

import pytest

from blueprints.shared.dates import day_in_words, local_time, long_date
from tests.support.forms import form_on, words_of
from tests.support.school_rooms import Room, ZibbitRoom
from text.messages import translated
from text.reading import read_in


def language_of(person, path, asked=""):
    page = person.get(path, headers={"Accept-Language": asked}, follow_redirects=True)
    return re.search(r'<html lang="(\w+)">', page.text)[1]


def choose(school, person, language):
    school.sql("UPDATE players SET language = ? WHERE id = ?", language, person.id)


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("", "fr"),
        ("de, *;q=0.1", "fr"),
        ("es-419, en;q=0.5", "es"),
        ("de, en-GB;q=0.4, es;q=0.3", "en"),
        ("es;q=0, est", "fr"),
    ],
)
def test_a_page_follows_the_browser_and_then_the_school(school, asked, expected):
    school.sql("UPDATE school SET language = 'fr'")
    assert language_of(school.visitor(), "/", asked) == expected
    assert language_of(school.visitor(), "/nowhere", asked) == expected


def test_an_accounts_choice_comes_first_and_is_left_behind_for_nobody(school):
    choose(school, pupil := school.pupils(1)[0], "es")
    assert language_of(pupil, "/", "fr") == "es"
    assert language_of(school.visitor(), "/") == "en"


def test_a_room_has_one_language_for_everybody_and_keeps_it_through_a_restart(school):
    ana, ben = school.pupils(2)
    choose(school, ana, "es")
    room = school.zibbit([ana, ben], language="fr")
    school.restart()
    room.connect(ana).moderate("pause")
    for person, page in [(ana, ""), (school.head, ""), (school.visitor(), "/projector")]:
        assert language_of(person, room.path + page, "es") == "fr"
    assert "En pause" in room.pages[ana].reads("paused")
    assert room.attempt(ana, "propose", phrase="un chat").text == "La partie est en pause."
    assert room.state()["game_status"] == "IN_PLAY"
    room.moderate("end")
    assert "Cette partie est terminée" in ana.reads(room.path)
    assert language_of(ana, "/") == "es"


def test_the_filter_is_the_rooms(school):
    ana, ben = school.pupils(2)
    french, english = (school.zibbit([ana, ben], language=code) for code in ("fr", "en"))
    assert french.attempt(ana, "propose", phrase="je suis en retard").status_code == 204
    assert english.attempt(ana, "propose", phrase="je suis en retard").status_code == 409
    assert french.attempt(ben, "propose", phrase="connard").status_code == 409
    french.attempt(ben, "propose", phrase="je veux me suicider")
    french.attempt(ana, "propose", phrase="my dad hits me")
    assert len(school.sql("SELECT id FROM cases")) == 2


def test_a_teachers_room_is_in_the_schools_language_and_a_pupils_is_in_their_own(school):
    school.sql("UPDATE school SET language = 'es'")
    ana, ben = school.pupils(2)
    for each in (ana, school.head):
        choose(school, each, "fr")
    friends = school.for_friends(ZibbitRoom, "zibbit", ana, ben)
    assert language_of(ana, school.zibbit([]).path) == "es"
    assert language_of(ben, friends.path) == "fr"
    assert language_of(ana, ana.client.post("/practice/mine").location) == "fr"
    assert language_of(ana, ana.client.post("/play/zibbit").location) == "es"

    friends.do(ana, "end")
    again = form_on(ben.get(friends.path), "/friends/zibbit").send(ben.client)
    assert language_of(ben, again.request.path) == "fr"


def test_a_lesson_is_run_again_in_its_language(school):
    room = school.zibbit([], language="es")
    form = form_on(school.head.get(f"/rooms/new/zibbit?like={room.code}"), "/rooms")
    assert form.fields["language"] == "es"


@pytest.mark.parametrize("path", ["/rooms", "/events", "/friends/mine", "/practice/mine"])
def test_an_unknown_language_opens_nothing(school, path):
    refused = school.head.post(path, game="mine", language="klingon")
    assert refused.status_code == 400
    assert "can be en, es or fr" in words_of(refused)
    assert not school.sql("SELECT id FROM rooms UNION SELECT id FROM events")


def test_an_event_and_its_rooms_share_a_language(school):
    pupils = school.pupils(3)
    event = school.event("zibbit", pupils, language="fr").do("start")
    (room,) = event.rooms(Room, pupils)
    assert {language_of(pupils[0], each.path) for each in (event, room)} == {"fr"}


def test_the_open_room_follows_a_change_of_the_schools_language(school):
    (pupil,) = school.pupils(1)
    pupil.client.post("/play/zibbit")
    school.sql("UPDATE school SET language = 'fr', revision = revision + 1")
    school.keep_house()
    assert language_of(pupil, pupil.client.post("/play/zibbit").location) == "fr"


def test_the_desks_commands_are_logged_for_any_reader_and_exported_in_english(school):
    room = school.zibbit(school.pupils(2), language="fr").moderate("set_door", locked="true")
    choose(school, school.head, "es")
    assert f"Sala {room.code}: cambiar el acceso, cerrada: sí" in school.head.reads("/admin/audit")
    assert f"Room {room.code}: set door, locked: yes" in school.head.get("/admin/audit.csv").text


@pytest.mark.parametrize(
    ("language", "day", "time"),
    [
        ("en", "Monday 7 December", "7 December 2026, 09:05"),
        ("es", "lunes 7 de diciembre", "7 de diciembre de 2026, 09:05"),
        ("fr", "lundi 7 décembre", "7 décembre 2026, 09:05"),
    ],
)
def test_dates_are_written_as_the_language_writes_them(app, language, day, time):
    with app.test_request_context(), read_in(language):
        assert translated(day_in_words(date(2026, 12, 7))) == day
        assert local_time(datetime.fromisoformat("2026-12-07 09:05")) == time


@pytest.mark.parametrize(
    ("language", "day", "written"),
    [("fr", 1, "1er mai 2027"), ("fr", 11, "11 mai 2027"), ("es", 1, "1 de mayo de 2027")],
)
def test_french_names_the_first_of_a_month(app, language, day, written):
    with app.test_request_context(), read_in(language):
        assert long_date(date(2027, 5, day)) == written
