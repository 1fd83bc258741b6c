"""A school lives through any order of events, and after each one its pages tell the truth.

Every figure equals the ledger's, and nothing done by somebody who has gone still counts.
"""

import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from games.mine.tunnel import SHARDS_PER_EMERALD
from tests.support.forms import words_of
from tests.support.fresh_app import fresh_app
from tests.support.leaderboard import house_totals
from tests.support.ledger import Ledger, rounded
from tests.support.moles_table import only, work_out
from tests.support.school import School
from tests.support.school_rooms import Room

CAPS_AND_WEIGHTS = {"mine": (12, 1), "zibbit": (4, 2), "moles": (3, 0.5)}
PUPILS = 10

games = st.sampled_from(["zibbit", "mine"])
pupils = st.integers(0, PUPILS - 1)
picks = st.integers(0, 1000)


def pick(choices, number):
    return choices[number % len(choices)] if choices else None


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1].replace(",", "")) if found else 0


class SchoolLife(RuleBasedStateMachine):
    """A step that makes no sense just now is sent anyway, as from a stale page."""

    def __init__(self, folder, has_happened):
        super().__init__()
        self.has_happened, self.closing = has_happened, ExitStack()
        patch = self.closing.enter_context(pytest.MonkeyPatch.context())
        patch.setattr("secrets.randbits", Random(0).getrandbits)
        self.school = School(self.closing.enter_context(fresh_app(folder)), patch)
        self.head, self.pupils = self.school.head, self.school.pupils(PUPILS)
        for game, (cap, weight) in CAPS_AND_WEIGHTS.items():
            self.head.post("/admin/games", **{f"{game}.daily_cap": cap, f"{game}.weight": weight})
        self.houses = dict(map(tuple, self.school.sql("SELECT id, name FROM houses")))
        self.rooms, self.ended, self.gone = {}, [], {}
        self.backers = defaultdict(set)  # of each phrase and each flagged word
        self.gone_before = set()
        self.authors, self.numbers, self.checked_rows = {}, count(1), 0
        self.open("zibbit")
        self.open("mine")
        # Something to void, flag and remove from the first step on.
        self.finish_a_story(0, removes=None)
        self.dawdle(60)
        self.write(1, set(), is_popular=True)

    def teardown(self):
        """Whatever chance has left out is done now, since any change of the code reshuffles it."""
        with self.closing:
            if "readmission" not in self.has_happened:
                self.end_and_open_another("zibbit", keep=True)
                self.remove("zibbit", 0)
                self.readmit("zibbit", 0)
            if "correction" not in self.has_happened:
                self.award(0, 1)
                self.void(0)
                self.check_payees()
            if "mine" not in self.has_happened:
                self.end_and_open_another("mine", keep=True)
                self.dig(4)
                self.end_and_open_another("mine", keep=True)
                self.every_figure_is_the_ledgers()

    def open(self, game):
        if game == "zibbit":
            room = self.school.zibbit(self.pupils, game_seconds=600)
            self.backers.clear()
        else:
            room = self.school.mine(self.pupils)
        self.rooms[game], self.gone[game] = room, set()

    def note_gone(self, game, pupil):
        self.gone[game].add(pupil)
        if game == "zibbit":
            for backers in self.backers.values():
                backers.discard(pupil)

    def back(self, pupil, do, **subject):
        if self.rooms["zibbit"].attempt(pupil, do, **subject).status_code == 204:
            self.backers[next(iter(subject.values()))].add(pupil)

    # What pupils do

    @rule(game=games, pupil=pupils)
    def join(self, game, pupil):
        room, pupil = self.rooms[game], self.pupils[pupil]
        if pupil not in room.present and pupil.client.post(f"{room.path}/join").status_code == 302:
            room.connect(pupil)
            self.gone[game].discard(pupil)

    @rule(game=games, pupil=pupils, seconds=st.sampled_from([11, 95]))
    def drop(self, game, pupil, seconds):
        if self.pupils[pupil] in (room := self.rooms[game]).present:
            room.drop(self.pupils[pupil])
            room.wait(seconds)

    @rule(game=games, pupil=pupils)
    def leave(self, game, pupil):
        self.rooms[game].attempt(self.pupils[pupil], "leave")
        self.note_gone(game, self.pupils[pupil])

    @rule(author=pupils, voters=st.sets(pupils, min_size=1, max_size=3), is_popular=st.booleans())
    def write(self, author, voters, is_popular):
        room, author = self.rooms["zibbit"], self.pupils[author]
        phrase = f"then {next(self.numbers)} frogs"
        if room.attempt(author, "propose", phrase=phrase).status_code == 204:
            candidate_id = room.state()["candidates"][-1]["candidate_id"]
            self.authors[candidate_id] = author
            for voter in self.pupils if is_popular else [self.pupils[n] for n in sorted(voters)]:
                self.back(voter, "vote", candidate_id=candidate_id)

    @rule(pupil=pupils)
    def flag_every_word(self, pupil):
        for word in self.rooms["zibbit"].state()["story"][:4]:
            self.back(self.pupils[pupil], "flag", word_id=word["word_id"])

    @rule(author=pupils, removes=st.none() | picks)
    def finish_a_story(self, author, removes):
        room = self.rooms["zibbit"]
        self.write(author, set(), is_popular=True)
        if room.state()["game_status"] == "IN_PLAY":
            self.dawdle(room.state()["game_end_utc_time"] - room.state()["server_utc_time"] + 0.1)
            if removes is not None:
                self.remove_a_word(removes)

    @rule(rounds=st.integers(1, 4))
    def dig(self, rounds):
        room = self.rooms["mine"]
        if room.state()["phase"] == "waiting":  # it rests after rounds in which nobody drew
            room.attempt(self.head, "start")
        for _ in range(rounds * 4):
            words = [(p, room.state(p)["word"]) for p in room.present]
            phase, seconds_left = map(room.state().get, ["phase", "seconds_left"])
            drawer, word = next(((p, word) for p, word in words if word), (None, None))
            if phase == "drawing" and drawer:
                room.attempt(drawer, "stroke", points="100,100 400,300")
                room.guess(word)
            self.dawdle((room.state()["seconds_left"] or seconds_left or 0) + 0.01)

    @rule(pupil=pupils, score=st.integers(1, 3))
    def bop_moles(self, pupil, score):
        self.school.play_moles(self.pupils[pupil], score)

    @rule(pupil=pupils, ending=st.sampled_from(["leave", "remove", "restart", "time"]))
    def sit_as_a_class(self, pupil, ending):
        room = self.school.open_room(Room, "moles", tables="7", minutes=0.1, **only("basic"))
        pupil, projector = self.pupils[pupil], room.join(*self.pupils).watch()
        room.moderate("start").wait(3.01)
        room.do(pupil, "answer", value=work_out(room.state(pupil)["asking"]))
        assert "1 right answer together" in projector.reads("race")
        if ending == "restart":
            self.restart()
        elif ending != "time":
            room.attempt(self.head if ending == "remove" else pupil, ending, player_id=pupil.id)
        room.state()  # which loads it again after a restart
        room.wait(7)
        assert (
            self.school.sql("SELECT player_id FROM points WHERE room_id = ?", room.id)[0][0]
            == pupil.id
        )
        self.ended.append(room)

    @rule(pupil=pupils, which=picks)
    def go_shopping(self, pupil, which):
        """The checks of every figure then show that spending changes none."""
        pupil = self.pupils[pupil]
        items = pupil.get("/shop/state").json["items"]
        cheap = pick([each for each in items if each["price"] == 1], which)
        pupil.post("/shop/buy", item_id=cheap["item_id"])
        shards = Ledger(self.school, CAPS_AND_WEIGHTS).total(player_id=pupil.id, game="mine")
        shop = pupil.get("/shop/state").json
        spent = sum(each["price"] for each in shop["items"] if each["owned"])
        assert shop["emeralds"] == max(0, shards // SHARDS_PER_EMERALD - spent)

    @rule(seconds=st.sampled_from([5, 60]))
    def dawdle(self, seconds):
        self.school.wait(seconds)
        for room in self.rooms.values():
            room.settle()

    # What staff do

    @rule(pupil=pupils, house_id=st.integers(0, 3))
    def change_house(self, pupil, house_id):
        self.school.move(self.pupils[pupil], house_id)

    @rule(game=games, pupil=pupils)
    def remove(self, game, pupil):
        self.rooms[game].moderate("remove", player_id=self.pupils[pupil].id)
        self.note_gone(game, self.pupils[pupil])

    @rule(game=games, which=picks)
    def readmit(self, game, which):
        if pupil := pick([p for p in self.pupils if p in self.gone[game]], which):
            self.rooms[game].moderate("readmit", player_id=pupil.id)
            self.join(game, self.pupils.index(pupil))
            assert pupil in self.rooms[game].present
            self.has_happened["readmission"] += 1

    @rule(which=picks)
    def remove_a_word(self, which):
        if word := pick(self.rooms["zibbit"].state()["story"], which):
            self.rooms["zibbit"].attempt(self.head, "remove_word", word_id=word["word_id"])

    @rule(pupil=pupils, amount=st.integers(1, 9))
    def award(self, pupil, amount):
        self.head.post(
            "/admin/points", to=self.pupils[pupil].username, amount=amount, reason="Kind"
        )

    @rule(which=picks)
    def void(self, which):
        if row := pick(self.school.sql("SELECT id FROM points ORDER BY id DESC"), which):
            self.head.post(f"/admin/points/{row['id']}/void", reason="A mistake")

    @rule(game=games, keep=st.booleans())
    def end_and_open_another(self, game, keep):
        self.ended.append(self.rooms[game].moderate("end", keep=str(keep).lower()))
        self.check_payees()
        self.open(game)

    @rule()
    def start_a_term(self):
        self.head.post("/admin/points/term", name=f"Term {next(self.numbers)}")

    @rule()
    def restart(self):
        present = {room: room.present for room in self.rooms.values()}
        self.school.restart()
        for room, people in present.items():
            room.connect(*people)
        self.dawdle(11)

    # What must hold

    @invariant()
    def those_who_have_gone_do_not_count(self):
        self.dawdle(0)
        room = self.rooms["zibbit"]
        state, present = room.state(), set(room.present)
        for word in state["story"]:
            assert word["flags"] == len(self.backers[word["word_id"]] & present)
        for phrase in state["candidates"]:
            assert phrase["votes"] == len(self.backers[phrase["candidate_id"]] & present)
            assert self.authors[phrase["candidate_id"]] not in self.gone["zibbit"]
        digging = {n for team in self.rooms["mine"].state()["teams"] for n in team["player_ids"]}
        assert digging.isdisjoint(pupil.id for pupil in self.gone["mine"])
        for game, room in self.rooms.items():
            assert self.gone[game].isdisjoint(room.present)
        self.check_payees()

    def check_payees(self):
        """Somebody who goes is paid what they are owed in that step, and nothing afterwards."""
        new = self.school.sql("SELECT * FROM points WHERE id > ?", self.checked_rows)
        for row in new:
            self.has_happened["correction" if row["voids_id"] else row["game"]] += 1
            if row["room_id"] == self.rooms["mine"].id and not row["voids_id"]:
                assert row["player_id"] not in self.gone_before
        self.checked_rows += len(new)
        self.gone_before = {pupil.id for pupil in self.gone["mine"]}

    @invariant()
    def every_figure_is_the_ledgers(self):
        self.dawdle(0)
        ledger = Ledger(self.school, CAPS_AND_WEIGHTS)
        assert min(ledger.of_awards("net"), default=0) >= 0
        self.check_leaderboards(ledger)
        self.check_exports(ledger)
        for room in [*self.rooms.values(), *self.ended[-1:]]:
            self.check_summary(ledger, room)
        self.check_live_pages(ledger)
        latest = ledger.rows[-1]["player_id"] if ledger.rows else None
        for pupil in self.pupils:
            if pupil.id in (latest, self.pupils[0].id):
                self.check_own_pages(ledger, pupil)

    def check_leaderboards(self, ledger):
        *earlier, now = [row["id"] for row in self.school.sql("SELECT id FROM terms ORDER BY id")]
        periods = {"all": {}, "term": {"term_id": now}} | {n: {"term_id": n} for n in earlier[-1:]}
        for period, which in periods.items():
            assert house_totals(self.head.get(f"/leaderboard?period={period}").text) == {
                name: rounded(ledger.cup(house_id=house_id, **which))
                for house_id, name in self.houses.items()
            }
        game = ledger.rows[-1]["game"] if ledger.rows else None
        if game in CAPS_AND_WEIGHTS:
            assert house_totals(self.head.get(f"/leaderboard?tab={game}&period=all").text) == {
                name: ledger.total(house_id=house_id, game=game)
                for house_id, name in self.houses.items()
            }

    def check_exports(self, ledger):
        ids = {pupil.username: pupil.id for pupil in self.pupils}
        totals = self.head.sheet("/admin/points/totals.csv")
        assert {(ids[row["username"]], row["game"]): int(row["points"]) for row in totals} == {
            (row["player_id"], row["game"]): ledger.total(
                player_id=row["player_id"], game=row["game"]
            )
            for row in ledger.rows
        }
        exported = self.head.sheet("/admin/points/ledger.csv")
        assert [int(row["points"]) for row in exported] == [row["amount"] for row in ledger.rows]

    def check_summary(self, ledger, room):
        due = {p.username: ledger.total(room_id=room.id, player_id=p.id) for p in self.pupils}
        sheet = self.head.sheet(f"{room.path}/pupils.csv")
        assert {row["username"]: int(row["points"]) for row in sheet} == due
        page = self.head.get(f"{room.path}/summary").text
        assert [int(n) for n in re.findall(r'"Points">(-?\d+)', page)] == list(due.values())
        podium = words_of(page).partition("House points")[2].partition("Who took part")[0]
        for house_id, name in self.houses.items():
            shown = figure(rf"{name} \d (\d+) point", podium)
            assert shown == ledger.total(room_id=room.id, house_id=house_id)

    def check_live_pages(self, ledger):
        for game, room in self.rooms.items():
            for pupil in room.present:
                me = room.pages[pupil].reads("me")
                shown = figure(r"(\d+) points?\b", me)
                if game == "mine":
                    emeralds, shards = re.search(r"Kept: (\d+) emeralds? (\d+) shard", me).groups()
                    shown = int(emeralds) * SHARDS_PER_EMERALD + int(shards)
                assert shown == ledger.total(room_id=room.id, player_id=pupil.id)

    def check_own_pages(self, ledger, pupil):
        page = pupil.reads("/me")
        bests = {"mine": "Best haul", "zibbit": "Most in one story", "moles": "Best game"}
        for game, label in bests.items():
            best = max(ledger.of_awards("net", player_id=pupil.id, game=game), default=0)
            assert figure(rf"{label}: (\d+)", page) == best
        assert figure(r"(\d+) points? for your words", page) == ledger.total(
            player_id=pupil.id, game="zibbit"
        )
        assert figure(r"(\d+) points? in all", page) == ledger.total(
            player_id=pupil.id, game="moles"
        )

        page, own = pupil.reads("/leaderboard?period=all"), ledger.cup(player_id=pupil.id)
        ahead = sum(ledger.cup(player_id=other.id) > own for other in self.pupils)
        assert figure(r"You are number (\d+)", page) == (ahead + 1 if own else 0)
        assert figure(r"with (\d+) point", page) == rounded(own)


@pytest.mark.slow
def test_whatever_happens_every_page_tells_the_truth(tmp_path_factory):
    has_happened = Counter()
    run_state_machine_as_test(
        lambda: SchoolLife(tmp_path_factory.mktemp("school"), has_happened),
        # A step takes real requests, so shrinking a failure would take many minutes.
        settings=settings(max_examples=5, stateful_step_count=25, phases=[Phase.generate]),
    )
    assert has_happened.keys() >= {*CAPS_AND_WEIGHTS, "correction", "readmission"}
