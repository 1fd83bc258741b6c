"""The pages, and each phase of each game, with full rooms and the longest names."""

import re
import sqlite3

import pytest
from playwright.sync_api import expect

from tests.support.screens import Survey


@pytest.fixture
def survey():
    survey = Survey()
    yield survey
    assert not survey.faults, "\n".join(survey.faults)


def with_the_longest_names(server, how_many):
    pupils, admin = server.pupils(how_many), server.staff("admin")
    with sqlite3.connect(server.folder / "data/housecup.db", timeout=30) as database:
        database.execute("UPDATE players SET nickname = 'Mammoth Wombat ' || (100 + id)")
        database.execute(
            "UPDATE players SET given_name = 'Maximiliana-Rose', family_name = 'Featherstonehaugh'"
        )
    houses = {f"house_names-{n}": f"Wolstenholme-Windermere{n}" for n in range(8)}
    name = "St Bartholomew and All Saints Church of England Primary"
    assert admin.post("/admin/school", name=name, time_zone="UTC", signup_is_open="y", **houses).ok
    return admin, pupils


def in_phase(survey, game, phase, pages):
    for role, page in pages.items():
        expect(page.locator("[data-phase]")).to_have_attribute("data-phase", phase)
        survey.check(f"{game}-{phase}-{role}", page, must_fit=True)


def opener(browsers, server):
    return lambda path, client=None: browsers.open(server, path, client, reduced_motion="reduce")


def test_the_mine_and_the_pages_that_it_fills(own_server, browsers, mine_room, survey):
    admin, pupils = with_the_longest_names(own_server, 99)
    room, visit = mine_room(admin, pupils, reveal_seconds=600), opener(browsers, own_server)
    base = f"/rooms/{room.code}"
    pages = {"desk": visit(base, admin), "projector": visit(f"{base}/projector")}
    waiting = visit(base, pupils[0])
    in_phase(survey, "mine", "waiting", {**pages, "player": waiting})
    waiting.close()

    room.start()
    drawer, team = room.members(room.drawing_team())[0], room.members(room.guessing_teams()[0])
    pages |= {"drawer": visit(base, drawer), "guesser": visit(base, team[0])}
    in_phase(survey, "mine", "electing", {role: pages[role] for role in ("drawer", "guesser")})
    room.elect(drawer)
    room.sketch("300,700 800,150 1300,700 300,700")
    team[1].do(room.code, "lock", word="a very long guess about a tent")
    team[1].do(room.code, "chat", text="is it a tent? " * 8, to="drawers")
    team[0].do(room.code, "report")
    pages["spectator"] = visit(f"{base}/watch")
    in_phase(survey, "mine", "drawing", pages)
    pages["desk"].get_by_role("button", name="Pupils").click()
    survey.check("mine-register", pages.pop("desk"), must_fit=True)
    for number, each in enumerate(room.guessing_teams()):
        room.submit(each, room.word if number % 2 else "w" * 30)
    in_phase(survey, "mine", "reveal", {role: pages[role] for role in ("guesser", "projector")})
    admin.do(room.code, "end")

    expect(pages["drawer"].locator(".gallery")).to_be_visible()
    page = visit(base, admin)
    staff_pages = re.findall(r'href="(/(?:admin|moles)/[^"]*)"', admin.get("/admin/").text)
    for path in [
        base,
        "/admin/people/5",
        "/admin/people/new",
        "/rooms/new/mine",
        *dict.fromkeys(staff_pages),
    ]:
        page.goto(path)
        survey.check("staff" + path.replace("/", "-").replace(room.code, "ended"), page)
    for path in ("/", "/me", "/mine/", "/leaderboard"):
        pages["drawer"].goto(path)
        survey.check("pupil" + path.replace("/", "-"), pages["drawer"])


def test_zibbit_whack_a_mole_and_the_public_pages(own_server, browsers, zibbit_room, survey):
    visit = opener(browsers, own_server)
    page = visit(own_server.setup_path())
    survey.check("setup", page)
    admin, pupils = with_the_longest_names(own_server, 30)
    room = zibbit_room(admin, pupils, game_seconds=25, break_seconds=600)
    base = f"/rooms/{room.code}"
    for path in ("/", "/login", "/signup", "/watch", "/moles/", "/leaderboard/display", "/nowhere"):
        page.goto(path)
        survey.check("public" + path.replace("/", "-"), page, must_fit="display" in path)
    browsers.excuse("404")

    page.goto(f"{base}/projector")
    pages = {"projector": page, "desk": visit(base, admin), "player": visit(base, pupils[0])}
    in_phase(survey, "zibbit", "waiting", pages)
    room.start().write(pupils[0], "Once upon a time a")
    for number, pupil in enumerate(pupils):
        room.propose(pupil, "extraordinarily " * (number % 4) + f"odd no{number}x")
    pupils[0].do(room.code, "flag", word_id=room.state()["story"][1]["word_id"])
    pupils[0].do(room.code, "vote", candidate_id=room.state()["candidates"][1]["candidate_id"])
    admin.do(room.code, "pause")
    in_phase(survey, "zibbit", "in_play", pages)
    admin.do(room.code, "resume")
    in_phase(survey, "zibbit", "cooldown", pages)
    pages["desk"].goto(f"/zibbit/rooms/{room.code}")
    survey.check("zibbit-stories", pages["desk"])
    pages["desk"].goto("/admin/people/2")
    pages["desk"].get_by_role("button", name="New password").click()
    survey.check("staff-card", pages["desk"])

    page = visit(base, own_server.pupils(1)[0])
    survey.check("door", page)
    for mode in ("Classic", "Maths"):
        page.goto("/moles/")
        page.get_by_role("button", name="Start").click()
        page.get_by_label(mode).check()
        survey.check(f"moles-info-{mode}", page)
        page.get_by_role("button", name="OK").click()
        game = page.url
        in_phase(survey, "moles", "playing", {mode: page})
    page.get_by_role("button", name="Exit").click()
    page.goto(game)
    survey.check("moles-result", page)
