"""A school lives a year in Chromium, from its first run to a restore, by what is on its screens.

Ana and Ben have browsers. Their seven classmates are scripts, who sign in with the same cards.
On SQLite each screen is surveyed. On PostgreSQL, buttons and links are reached by Tab and Enter.
"""

import csv
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import Locator, expect

from tests.support import dated_server
from tests.support.browsing import PROJECTOR, drag, sign_in
from tests.support.dated_server import set_the_date
from tests.support.leaderboard import house_totals
from tests.support.mine_room import speed_up
from tests.support.screens import Survey
from tests.support.server import Server
from tests.support.waiting import until

pytestmark = pytest.mark.slow

CLASS = [
    *("Ana Lee", "Ben Okafor", "Cai Hughes", "Dev Patel", "Émile Roux"),
    *("Gus Reed", "Hana Sato", "Ivy Marsh", "Jo O’Brien"),
]
FRENCH = {"snow": "neige", "cloud": "nuage", "sun": "soleil", "rain": "pluie", "wind": "vent"}
WORRY = "my dad hits me"


def by_keyboard(control):
    element = control.element_handle()  # finding it by its role again costs far more than a Tab
    for _ in range(300):
        is_focused = element.evaluate("(each) => each.isConnected ? each.matches(':focus') : null")
        if is_focused:
            return control.press("Enter")
        if is_focused is None:
            element = control.element_handle()
        else:
            control.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def type_in(page, label, text):
    (box := page.get_by_label(label, exact=True)).fill(text)
    box.press("Enter")


def scores_on(page):
    return house_totals(page.content())


class Year:
    def __init__(self, server, browsers, look, use):
        self.server, self.browsers, self.look, self.use = server, browsers, look, use

    def press(self, page, name, **options):
        self.use(page.get_by_role("button", name=name, **options))

    def follow(self, page, *names):
        for name in names:
            self.use(page.get_by_role("link", name=name, exact=True))

    def open(self, path, **options):
        return self.browsers.open(self.server, path, **options)

    def exported(self, what):
        return list(csv.DictReader(self.server.run("export", what).stdout.splitlines()))

    def first_run(self):
        self.head = head = self.open(self.server.setup_path(), timezone_id="Europe/London")
        self.look("first-run", head)
        head.get_by_label("School").first.fill("Hillside")
        expect(head.get_by_label("Time zone")).to_have_value("Europe/London")
        sign_in(head, "head")

    def bring_in_a_class(self):
        head, step = self.head, self.head.locator("[aria-current=step]")
        expect(step).to_contain_text("Name your class")
        self.look("guide-class", head)
        type_in(head, "A new class’s name", "7A")
        head.get_by_label("Paste").fill("\n".join(CLASS))
        self.press(head, "Preview")
        self.press(head, "Import 9 pupils")
        expect(head.get_by_role("button", name="print their cards")).to_be_visible()
        self.follow(head, "Teach")
        expect(step).to_contain_text("Print their cards")
        self.look("guide-cards", head)
        self.press(head, "Print their cards")
        cards = head.locator(".sign-in-cards li")
        expect(cards).to_have_count(9)
        self.cards = {
            card.locator("h2").inner_text().split()[0]: card.locator(".typed").all_inner_texts()
            for card in cards.all()
        }
        self.look("cards", head)
        self.follow(head, "Then start a lesson")
        expect(step).to_contain_text("Press a game")
        self.look("guide-game", head)

        self.pupils = {name: self.script(name) for name in self.cards}
        self.pages = {name: self.laptop(name) for name in ("Ana", "Ben")}
        self.ana, self.ben = self.pages.values()
        self.others = [each for name, each in self.pupils.items() if name not in self.pages]

    def script(self, name):
        (username, password), client = self.cards[name], self.server.visitor()
        assert client.post("/login", username=username, password=password).ok
        return client

    def laptop(self, name):
        (username, password), page = self.cards[name], self.open("/login")
        page.get_by_label("Username").fill(username)
        type_in(page, "Password", password)
        expect(page.get_by_role("link", name="Choose your look")).to_be_visible()
        return page

    def tame_the_moles(self):
        """Every mole is then one plain question, and no game ends by itself."""
        self.follow(self.head, "Settings", "Games and Cup")
        self.look("games-and-cup", self.head)
        moles = self.head.get_by_role("group", name="Whack-a-mole")
        moles.get_by_text("More settings").click()
        for kind in ("Basic", "Helmet", "Red", "Bonus", "Golden"):
            moles.get_by_label(f"{kind} moles").fill("100" if kind == "Basic" else "0")
        type_in(moles, "Seconds in a game", "600")
        expect(self.head.get_by_text("Saved")).to_be_visible()

    def make_a_set(self):
        self.follow(self.head, "Teach", "Sets", "New set")
        self.head.get_by_label("Paste or type").fill("\n".join(map("\t".join, FRENCH.items())))
        expect(self.head.locator(".questions > li")).to_have_count(len(FRENCH))
        self.head.get_by_label("Name", exact=True).fill("Weather")
        self.press(self.head, "Save the set")
        expect(self.head.get_by_role("heading", level=1)).to_contain_text("Weather")
        self.set_url = self.head.url

    def lesson(self, game, settings):
        """Returns the scripts' sockets, once everybody is in and it has started."""
        head = self.head
        head.goto(self.set_url)
        self.follow(head, f"More settings for {game}")
        head.get_by_label("Class", exact=True).select_option("7A")
        head.get_by_text("More settings").click()
        for label, value in settings.items():
            head.get_by_label(label).fill(str(value))
        self.press(head, "Open the room")
        expect(head.locator(".room [data-phase]")).to_be_attached()
        self.code = head.url.partition("/rooms/")[2][:6]
        for page in self.pages.values():
            page.goto("/")
            self.look("home-with-a-lesson", page)
            self.press(page, "Join 7A")
        sockets = ExitStack()
        for pupil in self.others:
            pupil.join(self.code)
            sockets.enter_context(closing(pupil.socket(self.code))).heard("region-me")
        self.start(head)
        return sockets

    def start(self, host):
        phases = [page.locator(".room [data-phase]") for page in self.pages.values()]
        waiting = [each.get_attribute("data-phase") for each in phases]
        self.press(host, "Start", exact=True)
        for phase, before in zip(phases, waiting, strict=True):
            expect(phase).not_to_have_attribute("data-phase", before)

    def end_the_lesson(self, name):
        self.press(self.head, "End", exact=True)
        self.head.locator(":popover-open button").first.click()
        for page in (self.head, *self.pages.values()):
            expect(page.get_by_role("heading", level=1)).to_have_text("This game has ended")
        self.look(f"{name}-summary", self.head)
        self.look(f"{name}-ended", self.ana)

    def state(self, name="Ana"):
        return self.pupils[name].state(self.code)

    def dig(self):
        settings = {"Players in a team": 3, "Seconds to draw and guess": 600}
        settings |= {"Seconds to pick a drawer": 1, "Seconds to show the answers": 1}
        with self.lesson("Emerald Mine", settings):
            speed_up(self.server.staff(), self.code, rounds=5)
            until(lambda: self.play_a_round() and self.emeralds(), 300)
            self.end_the_lesson("mine")

    def emeralds(self):
        return self.pupils["Ana"].get("/shop/state").json()["emeralds"]

    def play_a_round(self):
        number = until(lambda: (state := self.state())["phase"] == "drawing" and state["round"])
        states = {name: self.state(name) for name in self.pupils}
        drawer, word = next((name, s["word"]) for name, s in states.items() if s["word"])
        assert word in FRENCH.values()
        if page := self.pages.get(drawer):
            expect(page.locator(".prompt .word")).to_contain_text(word)
            drag(page, [(300, 300), (800, 300), (800, 600)])
        else:
            self.pupils[drawer].do(self.code, "stroke", points="300,300 800,300 800,600")
        guessers = [n for n, s in states.items() if s["me"]["team_id"] != s["drawing_team_id"]]
        for name in sorted(guessers):  # the browsers first, while their teams still need them
            if page := self.pages.get(name):
                expect(page.locator("[data-task]")).to_have_attribute("data-task", "guess")
                self.look("mine-guessing", page)
                type_in(page, "Your guess", word)
                expect(page.locator(".locks, .final-guess").first).to_contain_text(word)
            else:
                self.pupils[name].attempt(self.code, "lock", word=word)
        return until(lambda: ((s := self.state())["round"], s["phase"]) != (number, "drawing"))

    def write(self):
        settings = {"Seconds for a story": 600, "Seconds until a phrase sinks": 600}
        with self.lesson("Zibbit!", settings):
            type_in(self.ana, "Your phrase", "It was all neige")
            self.ben.locator("button.pad").click()
            (candidate,) = self.state()["candidates"]
            for pupil in self.others:
                pupil.attempt(self.code, "vote", candidate_id=candidate["candidate_id"])
            expect(self.ben.locator("#region-challenges .used")).to_contain_text("neige")
            self.look("zibbit-writing", self.ben)
            type_in(self.ben, "Your phrase", WORRY)
            expect(self.ben.get_by_role("dialog", name="Are you OK?")).to_be_visible()
            self.press(self.ben, "OK", exact=True)
            expect(self.head.get_by_role("button", name="A case is waiting")).to_be_visible()
            assert WORRY not in self.ana.content() + self.head.content()
            self.end_the_lesson("zibbit")

    def answer(self, page):
        """One question of whack-a-mole, rightly. On a slow machine the first few may duck."""
        score, sign = page.locator(".score"), page.locator(".sign bdi")
        before = score.inner_text()

        def answer_the_next():
            turn, asked = sign.evaluate("(sign) => [sign.id, sign.textContent]")
            type_in(page, "Your answer", FRENCH[asked])
            expect(page.locator(f".sign bdi:not(#{turn})")).to_be_attached()
            return score.inner_text() != before

        until(answer_the_next, 120)

    def bop(self):
        with self.lesson("Whack-a-mole: type", {}):
            self.answer(self.ana)
            self.ben.locator(".sign bdi").wait_for()
            type_in(self.ben, "Your answer", "fromage")
            expect(self.ben.locator(".correction")).to_be_visible()
            self.look("moles-desk", self.head)
            self.end_the_lesson("moles")
        self.follow(self.head, "My classes")
        expect(self.head.get_by_text("Your first lesson")).to_have_count(0)
        self.follow(self.head, "Who needs help in 7A")
        expect(self.head.locator(".grid").first).to_contain_text("Ana Lee")
        self.look("who-needs-help", self.head)

    def have_lunch(self):
        ana, ben = self.ana, self.ben
        self.follow(ana, "Shop")
        self.press(ana, "Party hat")
        self.press(ana, "Buy it")
        expect(ana.locator("#item-party-hat")).to_contain_text("Wearing")
        for page in (ana, ben):
            page.goto("/")
        self.press(ana, "Play with friends: Zibbit!")
        type_in(ben, "Got a room code?", ana.locator("#friends .code").inner_text())
        expect(ben.locator('#region-friends [href$="#party-hat"]')).to_be_attached()
        self.start(ana)
        type_in(ben, "Your phrase", "A frog had lunch")
        ana.locator("button.pad").click()
        expect(ben.locator("#story")).to_contain_text("lunch")
        ana.locator("#open-friends").click()
        self.press(ana, "End…")
        self.press(ana, "End the game")
        expect(ben.get_by_role("button", name="Play again together")).to_be_visible()
        self.look("friends-ended", ben)

    def take_the_case(self):
        head = self.head
        self.follow(head, "Teach", "Read in private")
        head.get_by_role("link", name="Case 1").click()
        expect(head.get_by_role("main")).to_contain_text(WORRY)
        head.get_by_label("A note").fill("Spoke to him at break.")
        self.press(head, "Take this case")
        expect(head.get_by_role("heading", level=1)).to_contain_text("Taken by")

    def hold_an_event_into_monday(self):
        head = self.head
        set_the_date(self.server, "2031-09-07 23:50+01:00")
        corridor = self.open("/leaderboard/display?period=week", viewport=PROJECTOR)
        self.last_week = scores_on(corridor)
        assert sum(self.last_week.values()) > 0
        self.follow(head, "Teach", "Events", "Whack-a-mole")
        head.get_by_text("A question set").click()
        head.get_by_label("Question set", exact=True).select_option(value="Weather")
        self.press(head, "Open the event")
        code = head.locator(".code").inner_text()
        for page in self.pages.values():
            page.goto("/")
            type_in(page, "Got a room code?", code)
            expect(page.locator("#go-in")).to_be_visible()
        self.press(head, "Start", exact=True)
        self.answer(self.ana)

        set_the_date(self.server, "2031-09-08 00:00+01:00")  # in UTC it is still Sunday
        until(lambda: set(scores_on(corridor).values()) == {0})
        self.look("corridor-on-monday", corridor)
        self.answer(self.ana)
        head.locator("#ask-to-end").click()
        self.press(head, "End the event")
        self.press(head, "Pay the prizes")
        expect(head.get_by_text("The prizes are paid")).to_be_visible()
        self.look("event-ended", head)
        # First prize, and her game, which counts on the day that it ended.
        until(lambda: 100 < sum(won := scores_on(corridor).values()) == max(won) < 110)
        corridor.close()

    def hold_assembly(self):
        head = self.head
        self.follow(head, "Points", "Assembly")
        head.locator(".exhibits li", has_text="neige").get_by_role("button").first.click()
        head.get_by_label("What to reveal").select_option(
            index=2  # last week, after this term and this week
        )
        self.look("assembly", head)
        self.press(head, "Start the reveal")
        head.wait_for_url("**/reveal?*")
        while head.get_by_role("link", name="The certificate").is_hidden():
            head.keyboard.press("Space")
        shown = [f"{score:,.0f}" for score in self.last_week.values()]
        expect(head.locator(".placed strong")).to_have_text(shown)
        self.look("reveal", head)

    def start_a_term(self, name):
        head = self.head
        head.goto("/leaderboard")
        ended = scores_on(head)
        assert sum(ended.values()) > sum(self.last_week.values()) + 100
        head.goto("/admin/classes")
        self.follow(head, "Points", "Terms")
        type_in(head, "The new term’s name", name)
        expect(head.get_by_text(f"{name} has begun")).to_be_visible()
        self.follow(head, "Leaderboard")
        expect(head.locator(".houses strong")).to_have_text(["0"] * 4)
        self.look("new-term", head)
        return ended

    def come_back_after_the_summer(self):
        """The server was off. Ben has left, with his case still open, and Kit is new."""
        head = self.head
        self.server.stop()
        set_the_date(self.server, "2032-09-06 08:00+01:00")
        self.server.start()
        until(lambda: "The date is right" in head.goto("/admin/classes").text())
        self.look("after-the-summer", head)
        self.press(head, "The date is right")
        rows = [f"{name},8A" for name in [*CLASS, "Kit Stone"] if name != "Ben Okafor"]
        listed = "\n".join(["Name,Class", *rows]).encode()
        self.follow(head, "People", "Import")
        head.get_by_label("This is the whole school").check()
        upload = {"name": "school.csv", "mimeType": "text/csv", "buffer": listed}
        head.get_by_label("Choose a file").set_input_files(upload)
        head.locator("#apply").wait_for()
        self.look("new-year", head)
        self.press(head, "Import 9 pupils, and mark 1 as left")
        self.press(head, "print their cards")
        expect(head.locator(".sign-in-cards h2")).to_contain_text(["Kit Stone"])
        self.follow(head, "Then start a lesson", "Choose from the school’s classes")
        self.press(head, "I teach 8A")
        expect(head.locator("tr", has_text="8A")).to_contain_text("One of mine")
        self.ben.goto("/me")
        expect(self.ben.get_by_label("Password")).to_be_visible()
        self.ana.goto("/shop")
        expect(self.ana.locator("#item-party-hat")).to_contain_text("Wearing")
        statuses = Counter((row["class"], row["status"]) for row in self.exported("pupils"))
        assert statuses == {("8A", "current"): 9, ("7A", "left"): 1}

    def restore_after_a_mistake(self, backup):
        head, kinds = self.head, ("ledger", "pupils", "concerns", "answers")
        before = [self.exported(each) for each in kinds]
        assert all(before)
        assert self.server.run("backup", backup).returncode == 0
        self.follow(head, "People", "Leavers")
        head.get_by_label("Choose Ben Okafor").check()
        self.press(head, "Erase those ticked")
        expect(head.get_by_role("main")).to_contain_text("case that is not closed")
        self.press(head, "Erase for good")
        expect(head.get_by_text("Erased: 1")).to_be_visible()
        assert self.exported("concerns") == []

        restored = self.server.run("restore", backup)
        assert self.cards["Ben"][0] in restored.stdout + restored.stderr
        assert [self.exported(each) for each in kinds] == before
        head.goto("/admin/classes")
        self.press(head, "Start Zibbit! with 8A")
        self.ana.goto("/")
        self.press(self.ana, "Join 8A")
        expect(head.get_by_role("main").get_by_text("Not here yet from 8A (8)")).to_be_visible()


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_school_lives_a_year(database, tmp_path, browsers, request):
    survey, seen = Survey(), set()

    def look(name, page):
        if database == "sqlite" and name not in seen:
            seen.add(name)
            survey.check(f"year-{name}", page)

    workers = 1 if database == "sqlite" else 2
    server = Server(tmp_path, f"--workers={workers}", module=dated_server.__name__)
    if database == "postgresql":
        services = request.getfixturevalue("services")
        server.env |= {"DATABASE_URL": services.new_database(), "REDIS_URL": services.redis_url}
    set_the_date(server, "2031-09-05 09:00+01:00")  # a Friday
    with server:
        year = Year(server, browsers, look, Locator.click if database == "sqlite" else by_keyboard)
        year.first_run()
        year.bring_in_a_class()
        year.tame_the_moles()
        year.make_a_set()
        year.dig()
        year.write()
        year.bop()
        year.have_lunch()
        year.take_the_case()
        year.hold_an_event_into_monday()
        year.hold_assembly()
        autumn = year.start_a_term("Spring")
        year.come_back_after_the_summer()
        year.restore_after_a_mistake(tmp_path / "school.db")
        assert scores_on(year.open("/leaderboard?period=all")) == autumn
    browsers.excuse_outage()
    browsers.excuse("409")  # the page that asks before erasing
    assert not survey.faults, "\n".join(survey.faults)
