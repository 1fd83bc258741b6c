"""`python3 run.py screenshots`: plays each game for a moment, and saves the README's pictures."""

import re
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from games.mine.sketches.sketchbook import plan_drawing
from installation import SOURCE
from provision.chromium import ensure_chromium
from tests.support.browsing import FLAGS, Browsers
from tests.support.mine_room import MineRoom
from tests.support.server import Server
from tests.support.zibbit_room import ZibbitRoom

FOLDER = SOURCE / "docs/screenshots"
PHRASES = [
    *("a soggy trumpet", "the headteacher's socks", "ninety-nine pancakes", "a map of the moon"),
    *("a very small dragon", "nothing at all", "my maths homework", "a door", "jelly", "a crown"),
]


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


def moles(server, browsers, _teacher, pupils):
    page = browsers.open(server, f"/rooms/{pupils[0].enter('/play/moles')}", pupils[0])
    up = page.locator(".hole:has(.mole:not(.red, .down, .bopped, [data-is-down]))")
    while not re.fullmatch(r"\d\d", page.locator(".score").inner_text()):
        up.first.dispatch_event("pointerdown", {"button": 0})
    up.nth(1).wait_for()
    save(page, "whack-a-mole")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            chromium = playwright.chromium.launch(executable_path=ensure_chromium(), args=FLAGS)
            people = server.staff(), server.pupils(18)
            for game in (mine, zibbit, moles):
                game(server, Browsers(chromium), *people)
        finally:
            server.kill()


if __name__ == "__main__":
    main()
