"""The ledger's filters and exports, terms, and what points are worth in the Cup."""

import html
import re
import sqlite3
from collections import Counter
from contextlib import closing

import msgspec
import pytest

from installation.upgrade import upgrade_file
from models.school import EVEN_RULES, CupRule
from tests.support.forms import agree
from tests.support.leaderboard import house_totals
from tests.support.moles_table import only, work_out
from tests.support.school_rooms import Room


@pytest.fixture
def two_terms(school):
    """Ana moves from Tide to Ember, and Ben is in class 7A."""
    ana, ben = school.add("ana", house="Tide"), school.add("ben", house="Ember")
    school.make_class("7A", [ben])
    school.give_shards(ana, 1)
    school.head.post("/admin/points/term", name="Spring")
    school.give_shards(ana, 2)
    school.move(ana, 0)
    school.give_shards(ana, 4)
    school.give_shards(ben, 8)
    school.head.post("/admin/points", to="Tide", amount=16, reason="Singing")
    school.head.post("/admin/points", to="ben", amount=32, reason="Kind")
    return school


@pytest.mark.parametrize(
    ("query", "period", "by_house"),
    [
        ("", "Spring", {"Tide": 18, "Ember": 44}),
        ("term=all", "All time", {"Tide": 19, "Ember": 44}),
        ("term=1&pupil=ana", None, {"Tide": 1}),
        ("term=spring&house=Tide", "Spring", {"Tide": 18}),
        ("class=7A&game=award", "Spring", {"Ember": 32}),
        ("pupil=ana&game=mine", "Spring", {"Tide": 2, "Ember": 4}),
        ("pupil=ana&class=7A", "Spring", {}),
    ],
)
def test_the_rows_their_sums_and_both_exports_agree(two_terms, query, period, by_house):
    head = two_terms.head
    page = head.get(f"/admin/points?{query}").text
    assert sum(map(int, re.findall(r'data-label="Points">(\d+)', page))) == sum(by_house.values())
    sums = re.findall(r'data-label="(?:Emerald Mine|Awards)">(\d+)', page)
    assert sum(map(int, sums)) == sum(by_house.values())
    for name in ("totals", "ledger"):
        link, exported = re.search(rf'href="([^"]*/{name}.csv[^"]*)"', page)[1], Counter()
        for row in head.sheet(html.unescape(link)):
            exported[row["house"]] += int(row["points"])
            assert period in (row["term"], None, "All time")
        assert exported == by_house


def test_the_cup_on_the_page_and_in_its_export_is_the_leaderboards(two_terms):
    head = two_terms.head
    head.post("/admin/games", **{"mine.weight": 2.5})
    for term, period in [("1", "1"), ("2", "term"), ("all", "all")]:
        board = house_totals(head.get(f"/leaderboard?period={period}").text)
        sheet = head.sheet(f"/admin/points/houses.csv?term={term}")
        assert {row["house"]: int(row["points"]) for row in sheet} == board
        shown = re.findall(r'"House Cup"><b>(\d+)', head.get(f"/admin/points?term={term}").text)
        assert list(map(int, shown)) == list(board.values())


def test_an_award_that_no_house_gains_from_says_so(school):
    school.add("ana", house="Tide")
    for name, is_lost in [("head", True), ("ana", False)]:
        reply = school.head.post("/admin/points", to=name, amount=5, reason="Kind")
        assert ("No house gains" in reply.text) == is_lost


def test_a_term_can_be_renamed_and_while_it_is_empty_removed(two_terms):
    head = two_terms.head
    head.post("/admin/points/term", name="Oops")
    assert "The term now is Spring" in head.post("/admin/points/terms/3/remove").text
    assert house_totals(head.get("/leaderboard").text)["Ember"] == 44
    assert "only be renamed" in head.post("/admin/points/terms/2/remove").text
    head.post("/admin/points/terms/1/name", name="Autumn")
    assert "Autumn" in head.reads("/leaderboard")


def test_a_new_school_has_the_even_rules_and_any_other_is_only_offered_them(school, tmp_path):
    upgrade_file(path := tmp_path / "new.db")
    with closing(sqlite3.connect(path)) as database:
        stored = msgspec.json.decode(database.execute("SELECT cup_rules FROM school").fetchone()[0])
    assert {game: CupRule(**rule) for game, rule in stored.items()} == EVEN_RULES

    school.give_shards(school.add("ana", house="Tide"), 10)
    assert "make the games pay alike" in school.head.reads("/admin/games")
    asked = school.head.post("/admin/games/even")
    assert house_totals(school.head.get("/leaderboard").text)["Tide"] == 10
    assert "make the games pay alike" not in agree(school.head.client, asked).text
    assert house_totals(school.head.get("/leaderboard").text)["Tide"] == 80


def test_answers_count_for_more_and_a_void_or_a_merge_moves_just_that_much(school):
    school.head.post("/admin/games", **{"moles.answers_weight": 10})
    ana, twin = school.pupils(2, house="Tide")
    room = school.open_room(Room, "moles", tables="7", **only("basic")).join(twin)
    room.moderate("start").wait(3.01)
    room.do(twin, "answer", value=work_out(room.state(twin)["asking"]))
    room.moderate("end")
    answers_id = school.last_points_of(twin)
    school.play_moles(ana, 2)
    agree(school.head.client, school.head.post(f"/admin/people/{ana.id}/merge", duplicate=twin.id))
    assert house_totals(ana.get("/leaderboard?tab=moles").text)["Tide"] == 3
    assert "with 12 points" in ana.reads("/leaderboard")
    school.void(answers_id)
    assert house_totals(ana.get("/leaderboard").text)["Tide"] == 2


def test_two_accounts_that_vote_for_each_other_add_little_and_staff_see_it(school):
    agree(school.head.client, school.head.post("/admin/games/even"))
    pair = school.pupils(2, house="Tide")
    room = school.zibbit(pair)
    for number in range(7):
        room.write(pair[0], f"word {number} and three more")
    room.finish_story()
    assert house_totals(pair[0].get("/leaderboard").text)["Tide"] == 14  # 15 × 9 × 2 ÷ 20
    for path in ("/moles/marked", "/admin/messages"):
        assert pair[0].username in (page := school.head.reads(path))
        assert "Words in story 1: 35. Players who voted for them: 1. Paid for: 15." in page
