"""The game in game/, which follows release 0.1.0's adding-a-game.md and uses only its names."""

import re
from pathlib import Path

import pytest

from tests.support.added_game import school_with_game
from tests.support.school_rooms import Room

GAME = Path(__file__).with_name("game")


@pytest.fixture
def school(tmp_path, monkeypatch):
    with school_with_game(GAME, "motto", "FRONT", tmp_path, monkeypatch) as school:
        yield school


def test_it_is_opened_joined_played_paid_and_ended(school):
    (ana,), visitor = school.pupils(1), school.visitor()
    assert "Points for a motto" in school.head.reads("/rooms/new/motto")
    room = school.open_room(Room, "motto", points=7)
    assert "Motto" in ana.reads(room.path)
    room.join(ana)
    assert room.attempt(ana, "offer", text="Too soon").status_code == 409
    room.moderate("start").do(ana, "offer", text="Onwards and upwards")

    assert room.state(ana) == {"mottoes": ["Onwards and upwards"]}
    assert room.pages[ana].reads("mottoes") == "Onwards and upwards"
    assert room.watch().reads("prompt").startswith("A motto about")
    for role, person, path, own_words in [
        ("player", ana, "", "Your motto stays."),
        ("moderator", school.head, "", "No more mottoes"),
        ("spectator", visitor, "/watch", ""),
        ("projector", visitor, "/projector", room.code),
    ]:
        page = person.get(room.path + path).text
        assert f"Motto for the {role}" in page
        assert own_words in page
        regions = {"timer", "prompt", "mottoes", *(["me"] if person is ana else [])}
        assert regions <= set(re.findall(r'id="region-(\w+)"', page))

    room.moderate("end")
    assert "You earned 7 with: Onwards and upwards" in ana.reads(room.path)
    assert "My mottoes: Onwards and upwards" in ana.reads("/me")
    assert [tuple(row) for row in school.sql("SELECT game, amount FROM points")] == [("motto", 7)]
    assert "Onwards and upwards" in school.head.reads(f"/admin/messages?room={room.code}")
    for path in ("/watch", "/leaderboard?tab=motto", "/admin/", "/admin/games"):
        assert "Motto" in school.head.reads(path)


def test_its_own_pages_keep_their_links_and_permissions(school):
    (ana,), visitor = school.pupils(1), school.visitor()
    assert 'action="/play/motto"' in visitor.get("/").text
    assert 'id="next" href="/login?next=/play/motto"' in visitor.get("/motto/").text
    assert 'id="next" href="/me"' in ana.get("/motto/").text
    statuses = [each.get("/motto/notes").status_code for each in (visitor, ana, school.head)]
    assert statuses == [401, 403, 200]
    for button in ("/play/motto", "/practice/motto"):
        assert "Motto for the player" in ana.post(button).text


def test_what_it_keeps_does_not_expire(school):
    assert "motto" not in school.directory.games_whose_work_expires()
