"""A year group plays an event of each game through a `kill -9`, and everything then agrees.

HOUSECUP_EVENT_PUPILS sets how many scripted pupils play beside those in browsers.
"""

import csv
import os
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import expect

from models.people.cards import card_hash
from models.school import EVEN_RULES
from tests.support.browsing import PROJECTOR
from tests.support.leaderboard import house_totals
from tests.support.ledger import rounded
from tests.support.moles_table import only
from tests.support.waiting import until

PUPILS = int(os.environ.get("HOUSECUP_EVENT_PUPILS", "33"))
SETTINGS = {
    "mine": {"election_seconds": 1, "reveal_seconds": 1, "draw_seconds": 600},
    "zibbit": {"game_seconds": 5, "break_seconds": 1, "votes_needed": 2},
    "moles": {"game_seconds": 5, "minutes": 60, **only("basic")},
}
_numbers = count()

pytestmark = pytest.mark.timeout(1000 + 5 * PUPILS)


def year_group(server, how_many):
    """In houses of 4, 3, 2 and 1 parts. They sign in by card, which hashes no password."""
    houses = [0, 1, 2, 0, 1, 3, 0, 2, 1, 0]
    rows = [(f"p{n}", f"Nickname {n}", houses[n % 10], card_hash(f"c{n}")) for n in range(how_many)]
    with (
        closing(sqlite3.connect(server.folder / "data/housecup.db", timeout=30)) as database,
        database,
    ):
        database.executemany(
            "INSERT INTO players (username, nickname, house_id, card_hash, role, session_key,"
            " created_at, has_slower_pace) VALUES (?, ?, ?, ?, 'PUPIL', 'k', datetime(), 0)",
            rows,
        )
    pupils = [server.visitor() for _ in rows]
    for number, pupil in enumerate(pupils):
        assert pupil.post(f"/card/c{number}").ok
    return pupils


def dig(code, pupils):
    if pupils[0].state(code)["phase"] == "drawing":
        words = ((pupil, pupil.state(code)["word"]) for pupil in pupils)
        if found := next((each for each in words if each[1]), None):
            found[0].attempt(code, "stroke", points="100,100 400,300")
            for pupil in pupils:
                pupil.attempt(code, "lock", word=found[1])


def write(code, pupils):
    author = pupils[(number := next(_numbers)) % len(pupils)]
    author.attempt(code, "propose", phrase=f"frog n{number}x")
    for candidate in author.state(code)["candidates"]:
        for voter in pupils[:3]:
            voter.attempt(code, "vote", candidate_id=candidate["candidate_id"])


def bop(code, pupils):
    for pupil in pupils:
        if (state := pupil.state(code))["phase"] == "over":
            pupil.attempt(code, "again")
        for mole in state["moles"][:1]:
            pupil.attempt(code, "swing", hole=mole["hole"], mole_id=mole["mole_id"])


class Playing:
    def __init__(self, server, teacher, pupils, game):
        self.server, self.teacher, self.pupils, self.game = server, teacher, pupils, game
        self.path = "/events/" + teacher.post("/events", game=game, **SETTINGS[game]).url[-6:]
        self.sockets = []

    def state(self, client=None):
        return (client or self.teacher).get(f"{self.path}/state").json()

    def connect(self):
        self.rooms = defaultdict(list)
        for pupil in self.pupils:
            self.rooms[code := self.state(pupil)["room"]].append(pupil)
            self.sockets.append(pupil.socket(code))

    def points(self):
        return sum(house["points"] for house in self.state()["houses"])

    def play_until_more_is_won(self):
        before, turn = self.points(), {"mine": dig, "zibbit": write, "moles": bop}[self.game]
        with ThreadPoolExecutor(len(self.rooms)) as pool:
            until(
                lambda: (
                    [*pool.map(turn, *zip(*self.rooms.items(), strict=True))]
                    and self.points() > before
                ),
                240,
                longest_rest=0.5,  # most turns only find that a clock is still running
            )
        for socket in self.sockets:
            socket.take()


def exported(server, *arguments):
    return list(csv.DictReader(server.run("export", *arguments).stdout.splitlines()))


def play_an_event(server, teacher, pupils, pages, game, look):
    """The last of the pupils are in the browsers too, and the first comes late."""
    event, (desk, projector, *players) = Playing(server, teacher, pupils, game), pages
    desk.goto(event.path)
    projector.goto(f"{event.path}/projector")
    for page in players:
        page.goto("/")
        page.get_by_label("Got a room code?").fill(event.path[-6:])
        page.keyboard.press("Enter")
        expect(page.locator("#go-in")).to_be_visible()
    for pupil in pupils[1:]:
        assert pupil.post(f"{event.path}/join").ok
    expect(projector.locator(".caption")).to_contain_text(f"{len(pupils) - 1} ready")
    look("event-waiting", players[0])
    desk.get_by_role("button", name="Start").click()
    until(lambda: event.state()["status"] == "playing")
    assert pupils[0].post(f"{event.path}/join").ok
    event.connect()
    assert len(event.rooms) > 1
    for page in players:
        expect(page.locator(".room [data-phase]")).to_be_attached()

    event.play_until_more_is_won()
    won = event.points()
    server.kill()
    server.start()
    assert event.points() >= won
    event.connect()
    event.play_until_more_is_won()
    expect(desk.locator(".event-rooms li")).to_have_count(len(event.rooms))
    look("event-desk", desk)
    look("event-projector", projector, must_fit=True)
    desk.locator("#ask-to-end").click()
    desk.get_by_role("button", name="End the event").click()
    desk.get_by_role("button", name="Pay the prizes").click()
    for page in players:
        expect(page.get_by_role("link", name="See the whole event")).to_be_visible()
    for socket in event.sockets:
        socket.close()
    return event


def test_an_event_of_each_game_survives_a_kill_and_every_figure_is_the_ledgers(
    own_server, browsers, survey
):
    server, teacher = own_server, own_server.staff()
    pupils = year_group(server, PUPILS + 2)
    desk, *_ = pages = [
        browsers.open(server, "/", teacher),
        browsers.open(server, "/", viewport=PROJECTOR),
        *(browsers.open(server, "/", pupil) for pupil in pupils[-2:]),
    ]
    on_roll = Counter(row["house"] for row in exported(server, "pupils"))
    for game in SETTINGS:
        look = survey.check if game == "mine" else lambda *_, **_options: None
        event = play_an_event(server, teacher, pupils, pages, game, look)
        ledger, won = exported(server, "ledger"), Counter()
        for row in ledger:
            won[row["house"]] += int(row["points"]) * (row["game"] == game)
        houses = event.state()["houses"]
        assert {h["house"]: (h["players"], h["points"]) for h in houses} == {
            house: (on_roll[house], won[house]) for house in on_roll
        }
        each = [f"{won[h['house']] / on_roll[h['house']]:.2f}" for h in houses]
        expect(pages[1].locator(".houses strong")).to_have_text(each)

        desk.get_by_role("link", name="Reveal at assembly…").click()
        if game != "moles":
            desk.get_by_role("button", name="Pick it").first.click()
        look("assembly", desk)
        desk.get_by_role("button", name="Start the reveal").click()
        desk.wait_for_url("**/reveal?*")
        shown = []
        while desk.get_by_role("link", name="The certificate").is_hidden():
            desk.keyboard.press("Space")
            shown.append(desk.locator(".placed:visible strong").all_inner_texts())
            assert shown[-1] == each[len(each) - len(shown[-1]) :]
        assert (shown[0], shown[-1]) == ([], each)
        look("reveal", desk, must_fit=True)
        desk.get_by_role("link", name="The certificate").click()
        expect(desk.locator(".certificate h1").first).to_have_text(houses[0]["house"])
        look("certificate", desk)
    browsers.excuse_outage()
    browsers.excuse("410")

    cup = Counter()
    with closing(sqlite3.connect(server.folder / "data/housecup.db")) as database:
        worth = dict(database.execute("SELECT id, worth FROM points"))
    for row in ledger:
        weight = EVEN_RULES[row["game"]].weight if row["game"] in EVEN_RULES else 1
        cup[row["house"]] += int(row["points"]) * weight * worth[int(row["row"])]
    board = house_totals(teacher.get("/leaderboard").text)
    assert board == {house: rounded(round(cup[house], 6)) for house in on_roll}
    assert {row["house"]: int(row["points"]) for row in exported(server, "houses")} == board
