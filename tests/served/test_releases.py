"""Every release's sample school must open whole, and play on."""

import csv
import re
from contextlib import ExitStack, closing

import pytest

from tests.support.sample_school import SampleSchool, only_what_was_there, versions, without_clocks
from tests.support.server import Server
from tests.support.waiting import until


def check_it_is_whole_and_plays_on(server, seen):
    mine, zibbit = seen["mine"], seen["zibbit"]
    pupils = {name: server.visitor().sign_in(name) for name in mine["states"]}
    with ExitStack() as sockets:
        # As their pages would, or a slow run would find them absent. The guesser comes last, or
        # as the only one of their team who is there, they might answer for it.
        for room in (mine, zibbit):
            for name in sorted(room["states"], key=lambda name: name == mine["guesser"]):
                sockets.enter_context(closing(pupils[name].socket(room["code"]))).heard("region-me")
        check_what_was_stored(server, seen, pupils)
        finish_the_guess(mine, pupils)
        land_the_phrase(zibbit, pupils)


def check_what_was_stored(server, seen, pupils):
    assert server.exported_points() == {(name, game): n for name, game, n in seen["points"]}
    admin = server.visitor().sign_in(seen["admin"])
    assert "Kindness" in admin.get("/admin/points").text
    rivers = re.search(r'href="([^"]+)"><bdi>Rivers<', admin.get("/admin/words").text)[1]
    assert "source/spring" in admin.get(rivers).text
    for room in (seen["mine"], seen["zibbit"]):
        states = {name: without_clocks(pupils[name].state(room["code"])) for name in room["states"]}
        assert only_what_was_there(states, room["states"]) == room["states"]
    if "beside" in seen:
        check_what_was_beside_the_lesson(server, seen["beside"], admin, pupils)


def check_what_was_beside_the_lesson(server, seen, admin, pupils):
    for name, text in seen["exports"].items():
        now, then = (list(csv.DictReader(t.splitlines())) for t in (exported(server, name), text))
        assert only_what_was_there(now, then) == then
    assert seen["worry"] in exported(server, "concerns")
    pupil, moles = pupils[seen["pupil"]], seen["moles"]
    states = {path: without_clocks(pupil.get(path).json()) for path in seen["json"]}
    assert only_what_was_there(states, seen["json"]) == seen["json"]

    assert admin.post(f"{seen['event']}/do", do="resume").ok
    assert pupil.get(f"{seen['event']}/state").json()["status"] == "playing"
    admin.do(moles, "resume")
    until(lambda: pupil.state(moles)["asking"])
    pupil.do(moles, "answer", value="neige")
    assert pupil.state(moles)["score"] == 2


def exported(server, name):
    return server.run("export", name).stdout


def finish_the_guess(room, pupils):
    """One of the team had locked the word, so one more is enough."""
    code, guesser = room["code"], pupils[room["guesser"]]
    team_id = guesser.state(code)["me"]["team_id"]
    mate = next(
        pupils[name]
        for name, state in room["states"].items()
        if state["me"]["team_id"] == team_id and name != room["guesser"]
    )
    with closing(guesser.socket(code)) as socket, closing(mate.socket(code)) as mates_socket:
        assert socket.heard(room["chat"])
        assert socket.heard("=bAB") == "=bABAAAAZAOE", "the ink"
        mates_socket.heard("region-me")
        mate.do(code, "lock", word=room["word"])
        assert next(t for t in mate.state(code)["teams"] if t["team_id"] == team_id)["submitted"]


def land_the_phrase(room, pupils):
    code, players = room["code"], [pupils[name] for name in room["states"]]
    (candidate,) = players[0].state(code)["candidates"]
    for player in players:
        player.attempt(code, "vote", candidate_id=candidate["candidate_id"])
    story = " ".join(word["word"] for word in players[0].state(code)["story"])
    assert story.endswith(candidate["phrase"])


@pytest.mark.slow
@pytest.mark.parametrize("version", versions())
def test_a_releases_school_opens_whole_and_its_games_go_on(tmp_path, version):
    school = SampleSchool(version)
    school.put_in(tmp_path / "data")
    with Server(tmp_path) as server:
        check_it_is_whole_and_plays_on(server, school.seen)


@pytest.mark.slow
@pytest.mark.parametrize("version", versions())
def test_a_releases_school_moves_to_postgresql_whole(tmp_path, host, version):
    school, moved = SampleSchool(version), host()
    school.put_in(tmp_path / "data")
    assert Server(tmp_path).run("backup", tmp_path / "school.db").returncode == 0
    assert moved.run("restore", tmp_path / "school.db").returncode == 0
    check_it_is_whole_and_plays_on(moved.start(), school.seen)
    assert moved.visitor().sign_up("newcomer")
