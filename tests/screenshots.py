"""`python3 run.py screenshots`: plays each game for a moment, and saves the README's pictures."""

import tempfile
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from games.mine.sketches.sketchbook import plan_drawing
from installation import SOURCE
from provision.chromium import ensure_chromium
from tests.support.browsing import FLAGS, Browsers
from tests.support.fresh_app import fresh_app
from tests.support.mine_room import MineRoom
from tests.support.moles_table import only
from tests.support.school import School
from tests.support.server import Server
from tests.support.taught_class import teach
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom

FOLDER = SOURCE / "docs/screenshots"
PHRASES = [
    *("a soggy trumpet", "the headteacher's socks", "ninety-nine pancakes", "a map of the moon"),
    *("a very small dragon", "nothing at all", "my maths homework", "a door", "jelly", "a crown"),
]
CAPITALS = {
    "Peru": "Lima",
    "Kenya": "Nairobi",
    "Japan": "Tokyo",
    "Norway": "Oslo",
    "Egypt": "Cairo",
    "Canada": "Ottawa",
    "Spain": "Madrid",
    "Vietnam": "Hanoi",
}


def save(page, name):
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")


def mine(server, browsers, teacher, pupils):
    # Whichever comes up, its blanks suit the rocket that is drawn.
    teacher.post("/admin/words", name="Space", pasted="rocket\nplanet\ngalaxy").raise_for_status()
    room = MineRoom(teacher, pupils[:18], draw_seconds=75, word_list="Space").start()
    room.play_round()
    drawer = room.elect()
    for step in (step for stroke in plan_drawing("rocket", Random(2)) for step in stroke):
        drawer.do(room.code, "ink", step=step)
    teams = room.guessing_teams()
    room.submit(teams[1], "rocket")
    ana, ben, cai = room.members(teams[0])
    ben.do(room.code, "lock", word="rocket")
    cai.do(room.code, "lock", word="squid")
    ben.do(room.code, "chat", text="it has fins, it must be a rocket")
    cai.do(room.code, "chat", text="squids have fins too!")
    page = browsers.open(server, f"/rooms/{room.code}", ana)
    page.locator(".line").nth(1).wait_for()
    save(page, "emerald-mine")
    room.close()


def zibbit(server, browsers, teacher, pupils):
    room = ZibbitRoom(teacher, pupils[:12], game_seconds=120, decay_seconds=15).start()
    for author, phrase in enumerate(
        ["One foggy Tuesday a frog", "hopped into our classroom", "carrying"]
    ):
        room.write(pupils[author], phrase)
    ids = [room.propose(pupil, phrase) for pupil, phrase in zip(pupils, PHRASES, strict=False)]
    for voter, choice in [(0, 1), (2, 1), (3, 1), (5, 4), (6, 4), (7, 2)]:
        pupils[voter].do(room.code, "vote", candidate_id=ids[choice])
    page = browsers.open(server, f"/rooms/{room.code}", pupils[0])
    page.locator("button.pad").nth(9).wait_for()
    save(page, "zibbit")
    room.close()


def moles(server, browsers, teacher, pupils):
    pasted = "\n".join(map("\t".join, CAPITALS.items()))
    teacher.post("/admin/sets/new", name="Capitals", pasted=pasted).raise_for_status()
    code = teacher.open_room("moles", set="Capitals", style="choose", **only("basic"))
    pupils[0].join(code)
    page = browsers.open(server, f"/rooms/{code}", pupils[0])
    teacher.do(code, "start")
    for score in range(1, 8):
        right = CAPITALS[until(lambda: pupils[0].state(code)["asking"])]
        page.locator(".hole", has_text=right).click()
        expect(page.locator(".score")).to_have_text(str(score))
    expect(page.locator(".hole:has(.mole:not(.down, .bopped))")).to_have_count(4)
    save(page, "whack-a-mole")


def report(folder, taught, browsers):
    with Server(folder) as server:
        page = browsers.open(server, f"/admin/reports/classes/{taught.class_id}", taught.teacher)
        page.locator("main > .card").first.evaluate("(card) => card.scrollIntoView()")
        save(page, "who-needs-help")


def main():
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        (playing := Path(name, "playing")).mkdir()
        with fresh_app(Path(name, "data")) as app:
            taught = teach(School(app, patch), patch)
        with sync_playwright() as playwright, Server(playing) as server:
            chromium = playwright.chromium.launch(executable_path=ensure_chromium(), args=FLAGS)
            teacher, pupils = server.staff(), server.pupils(18)
            for number, pupil in enumerate(pupils):
                pupil.post("/shop/wear", item_id=f"head-{number % 12 + 1}").raise_for_status()
            for game in (mine, zibbit, moles):
                game(server, Browsers(chromium), teacher, pupils)
            report(Path(name), taught, Browsers(chromium))


if __name__ == "__main__":
    main()
