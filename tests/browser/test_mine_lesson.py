"""Whole journeys through Emerald Mine, in Chromium."""

import re

from playwright.sync_api import expect

from tests.support.browsing import colour_at, drag, sign_in
from tests.support.client import PASSWORD
from tests.support.mine_room import speed_up
from tests.support.waiting import until


def task(page):
    return page.locator("[data-task]").get_attribute("data-task")


def play_round(pages, spectator, number):
    for page in pages:
        expect(page.locator("[data-round]")).to_have_attribute("data-round", str(number))
    electors = [page for page in pages if task(page) not in ("get_ready", "guess")]
    guessers = [page for page in pages if page not in electors]
    for page in electors:
        # A slow machine may let the election run out, which picks a drawer too.
        page.evaluate("document.querySelector('.candidates button:enabled')?.click()")
    drawer = until(lambda: next((page for page in electors if task(page) == "draw"), None))
    word = drawer.locator(".prompt .word").inner_text()

    drag(drawer, [(300, 300), (800, 300), (800, 600)])
    for page in (guessers[0], spectator):
        until(lambda: colour_at(page, 600, 300) == "#1b1b22")  # noqa: B023
    expect(spectator.locator(".prompt .word")).to_have_count(0)

    teams = {}
    for page in guessers:
        teams.setdefault(page.locator(".crew .team-name").inner_text(), []).append(page)
    for first, second, _ in teams.values():
        expect(first.get_by_label("Your guess")).to_be_focused()
        first.keyboard.type(word.upper() + "\n")
        second.locator(".locks button").click()
    expect(spectator.locator(".prompt")).to_have_text(f"It was {word}")
    expect(spectator.locator(".answers .right")).to_have_count(2)


def test_nine_pupils_play_the_open_room_and_find_their_shards_after_a_restart(own_server, browsers):
    pages, teacher = [], own_server.staff()
    for pupil in own_server.pupils(9):
        page = browsers.open(own_server, "/login")
        sign_in(page, pupil.username)
        page.get_by_role("button", name="Play Emerald Mine").click()
        pages.append(page)
        if len(pages) == 7:
            expect(page.locator(".prompt")).to_have_text("Waiting for 2 more players")
            spectator = browsers.open(own_server, "/watch")
            spectator.locator("li", has_text="Emerald Mine").get_by_role("link").click()

    speed_up(teacher, pages[0].url[-6:], rounds=2)
    for number in range(1, 6):
        play_round(pages, spectator, number)
        if spectator.locator(".level", has_text="Level 2").count() == 3:
            break
    expect(pages[0].locator(".purse")).not_to_contain_text(re.compile(r"0 emeralds\s+0 shards"))
    emeralds, shards = map(int, re.findall(r"\d+", pages[0].locator(".purse small").inner_text()))

    own_server.stop()
    expect(pages[0].locator("#offline")).to_be_visible()
    own_server.start()
    for page in (*pages, spectator):
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator(".level", has_text="Level 2")).to_have_count(3)
    browsers.excuse_outage()

    for page in pages:
        page.goto("/mine/")
        expect(page.locator(".note")).to_contain_text(f"with {emeralds * 10 + shards} shards")
        expect(page.locator("tbody tr")).to_have_count(9)


def test_a_teacher_goes_from_a_new_install_to_the_end_of_a_lesson(own_server, browsers):
    desk = browsers.open(own_server, own_server.setup_path(), timezone_id="Australia/Perth")
    expect(desk.get_by_label("Time zone")).to_have_value("Australia/Perth")
    desk.get_by_label("School's name").fill("Hillside")
    desk.get_by_label("House 1").fill("Oak")
    sign_in(desk, "head")
    desk.get_by_role("link", name="open a room").click()
    desk.get_by_role("link", name="Emerald Mine").click()
    desk.get_by_label("Players in a team").fill("3")
    desk.get_by_role("button", name="Open the room").click()
    code = desk.locator(".stage .code").inner_text()
    assert desk.locator(".stage img").evaluate("image => image.decode().then(() => true)")

    ana = browsers.open(own_server, "/")
    ana.get_by_label("Got a room code?").fill(code.lower())
    ana.keyboard.press("Enter")
    ana.get_by_role("link", name="Make an account").click()
    ana.get_by_label("Username").fill("ana")
    ana.get_by_label("Password").fill(PASSWORD)
    ana.get_by_label("Oak").check()
    ana.get_by_role("button", name="Let’s play").click()
    ana.get_by_role("button", name="Join the game").click()
    sockets = []
    for pupil in own_server.pupils(12):
        pupil.join(code)
        sockets.append(pupil.socket(code))

    desk.get_by_role("button", name="Arrange teams").click()
    for username in ("ana", "pupil1", "pupil2", "pupil3"):
        desk.get_by_label(f"Move {username} to").select_option(label="Garnet")
        expect(desk.locator("#roll-planned-2").get_by_text(username, exact=True)).to_be_visible()
    desk.get_by_role("button", name="Shuffle again").click()
    expect(desk.locator(".roll section", has_text="3 players")).to_have_count(3)
    desk.get_by_role("button", name="Start").click()
    team = ana.locator(".crew .team-name").inner_text()

    desk.get_by_role("button", name="Pause").click()
    expect(ana.locator(".paused")).to_be_visible()
    desk.get_by_role("button", name=f"Speed of {team}").click()
    desk.get_by_role("combobox", name="Multiplier").select_option("1.5")
    desk.get_by_role("button", name="Set").click()
    expect(ana.locator("[data-is-mine] .boost")).to_have_text("×1.5")
    desk.get_by_role("button", name="Resume").click()
    expect(ana.locator(".paused")).to_be_hidden()

    desk.get_by_role("button", name=f"Kick {team}").click()
    desk.get_by_role("button", name="Kick the team").click()
    expect(ana.get_by_role("alert")).to_contain_text("taken you out of this room")
    desk.get_by_role("button", name="Pupils").click()
    desk.get_by_role("button", name="Readmit ana").click()
    expect(desk.get_by_role("button", name="Readmit ana")).to_have_count(0)
    desk.get_by_role("button", name="Close").click()
    expect(ana.locator(".crew")).to_contain_text("2 more players")

    desk.get_by_role("button", name="End", exact=True).click()
    desk.get_by_role("button", name="End, and keep the shards").click()
    expect(ana.get_by_role("heading", level=1)).to_have_text("This game has ended")
    browsers.excuse("403")
    for socket in sockets:
        socket.close()
