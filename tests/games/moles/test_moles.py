from collections import Counter
from random import Random

import pytest

from games.contract import Refused
from games.moles.settings import Mode, Settings, Sums
from games.moles.spawning import pick_kind
from tests.support.moles_table import MolesTable, work_out


def test_rule_a_countdown_then_thirty_seconds_then_the_points_are_paid_once():
    table = MolesTable(hosted=False)
    table.arrive()
    assert (table.summary()["phase"], table.seconds_left) == ("countdown", 30)
    with pytest.raises(Refused, match="countdown"):
        table.swing({"hole": 0})
    table.wait(3)
    table.swing(table.next_mole("golden"))
    table.swing(table.moles[0])
    score = table.score

    table.wait(32.9 - table.now)
    assert (table.summary()["phase"], table.paid) == ("playing", {})
    table.wait(60)
    assert table.summary() == {"phase": "over", "score": score, "seconds_left": 0, "moles": []}
    assert [(award.player_id, award.amount) for award in table.awards] == [(1, score)]


def test_rule_a_hit_gains_points_and_a_miss_loses_time(table):
    (mole,) = table.moles
    table.swing(mole)
    assert (table.score, table.seconds_left) == (1, 30)
    table.swing({"hole": (mole["hole"] + 1) % 9})
    assert (table.score, table.seconds_left) == (1, 29)


def test_rule_taking_part_earns_nothing_and_a_mole_that_gets_away_costs_nothing(table):
    table.wait(10)
    assert table.seconds_left == 20
    table.wait(30)
    assert table.effects == []


def test_an_abandoned_game_keeps_what_it_had_earned(table):
    table.swing(table.moles[0])
    table.leave(1)
    assert (table.paid, table.match.has_ended) == ({1: 1}, True)


def test_rule_a_helmet_needs_two_hits_and_pays_three_on_the_second():
    table = MolesTable.of("helmet")
    (mole,) = table.moles
    table.swing(mole)
    assert (table.score, table.moles) == (0, [mole])
    table.swing(mole)
    table.swing(mole)
    assert (table.score, table.moles, table.seconds_left) == (3, [], 30)


def test_rule_a_golden_mole_is_ten_and_a_red_one_minus_two_down_to_zero(table):
    table.swing(table.next_mole("red"))
    assert table.score == 0
    table.wait(6)
    table.swing(table.next_mole("golden"))
    table.swing(table.next_mole("red"))
    assert table.score == 8


@pytest.mark.parametrize(("seconds_apart", "is_disabled"), [(4, True), (5.1, False)])
def test_rule_too_many_red_moles_disable_the_mallet_for_a_second(table, seconds_apart, is_disabled):
    table.swing(table.next_mole("red"))
    table.wait(seconds_apart)
    table.swing(table.next_mole("red"))
    jammed_at = table.now
    mole = table.next_mole()
    table.wait(jammed_at + 0.99 - table.now)
    table.swing(mole)
    assert table.score == (0 if is_disabled else 1)
    table.wait(0.02)
    table.swing(mole)
    assert table.score == 1


@pytest.mark.parametrize(("kind", "swings"), [("basic", 3 + 16), ("bonus", 4 + 32)])
def test_rule_a_bonus_mole_pays_nothing_and_doubles_the_mallets_speed(kind, swings):
    table = MolesTable.of(kind, miss_seconds=0)
    table.swing(table.moles[0])
    assert table.score == (kind == "basic")
    for _ in range(401):
        table.swing({"hole": 0})
        table.wait(0.01)
    assert table.state.misses == pytest.approx(swings, abs=1)
    assert table.seen(1)["me"].quick_until == (8 if kind == "bonus" else 0)


def test_rule_100000_seeded_spawns_match_the_shares():
    rng = Random(1)
    counts = Counter(pick_kind(Settings(), rng).value for _ in range(100_000))
    shares = {"basic": 66, "helmet": 18, "red": 10, "bonus": 4, "golden": 2}
    assert counts == {kind: pytest.approx(share * 1000, abs=400) for kind, share in shares.items()}


def test_shares_must_add_up():
    with pytest.raises(ValueError, match="these make 101"):
        Settings(golden_share=3)


def test_rule_answering_a_moles_sum_hits_it_and_a_wrong_answer_is_a_miss():
    table = MolesTable.of("helmet", mode=Mode.MATHS)
    first = work_out(table.moles[0]["question"])
    table.answer(f" {first} ")
    table.answer(first)
    assert (table.score, table.seconds_left) == (0, 30)
    table.answer(work_out(table.moles[0]["question"]))
    table.answer(999)
    assert (table.score, table.seconds_left) == (3, 29)
    with pytest.raises(Refused, match="Type a number"):
        table.answer("²")
    with pytest.raises(Refused, match="Maths mode"):
        table.swing({"hole": 0})


@pytest.mark.parametrize(
    ("sums", "signs"), [*zip(Sums, [{"+"}, {"−"}, {"×"}, {"+", "−", "×"}], strict=True)]
)
def test_moles_that_are_up_together_share_neither_a_hole_nor_an_answer(sums, signs):
    table = MolesTable.of("helmet", mode=Mode.MATHS, sums=sums, game_seconds=300)
    seen = set()
    while moles := table.moles:
        assert len({m["hole"] for m in moles}) == len({work_out(m["question"]) for m in moles})
        assert len({m["hole"] for m in moles}) == len(moles)
        assert all(work_out(mole["question"]) > 0 for mole in moles)
        seen |= {mole["question"].split()[1] for mole in moles}
        table.wait(0.5)
    assert seen == signs


def test_at_a_slower_pace_there_are_as_many_moles_and_each_stays_twice_as_long():
    usual, slower = MolesTable.of("basic"), MolesTable.of("basic", game_seconds=60, slowness=2)
    assert slower.state.moles[0].ducks_at - slower.now == pytest.approx(3.2)
    for table in (usual, slower):
        table.wait(100)
    assert slower.state.every_mole_id == usual.state.every_mole_id
