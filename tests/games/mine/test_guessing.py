import pytest
from msgspec.structs import replace

from games.contract import Refused
from games.mine.commands import Lock
from games.mine.guessing import majority
from games.mine.words import Word
from tests.support.mine_table import MineTable
from tests.support.table import RUDE


def result_of(table, player):
    return table.crew(player).result


def test_rule_once_51_percent_hold_a_word_it_is_the_one_final_guess(table):
    ana, ben, cai = table.guessing_team()
    table.lock(ana, "Ice cream")
    assert table.crew(cai).final_guess is None
    table.lock(ben, "ice-cream")

    assert table.crew(cai).final_guess == "ice cream"
    with pytest.raises(Refused, match="already submitted"):
        table.lock(cai, "cone")


@pytest.mark.parametrize(("members", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (30, 16)])
def test_51_percent_rounds_up(members, needed):
    assert majority(members) == needed


@pytest.mark.parametrize("spelling", [" ICE-cream ", "Íce  Créam", "ice’cream", "ice\u200bcream"])
def test_case_accents_spaces_hyphens_and_apostrophes_make_one_word(table, spelling):
    ana, ben, _ = table.guessing_team()
    table.lock(ana, "icecream")
    table.lock(ben, spelling)
    assert table.crew(ana).final_guess == "icecream"


def test_rule_a_member_may_change_their_word_at_any_time(table):
    ana, ben, cai = table.guessing_team()
    table.lock(ana, "cat")
    table.lock(ana, "dog")
    table.lock(ben, "cat")
    locks = [(lock.text, [h.id for h in lock.holders]) for lock in table.crew(cai).locks]
    assert locks == [("dog", [ana]), ("cat", [ben])]


def test_locking_a_word_twice_counts_once(table):
    ana, _, _ = table.guessing_team()
    table.lock(ana, "cat")
    table.lock(ana, "cat")
    assert table.crew(ana).final_guess is None


def test_the_majority_is_counted_again_when_a_member_leaves():
    table = MineTable.drawing(12, team_size=4)
    ana, ben, cai, _ = table.guessing_team()
    table.lock(ana, "cat")
    table.lock(ben, "cat")
    assert table.crew(ana).final_guess is None
    table.leave(cai)
    assert table.crew(ana).final_guess == "cat"


def test_rule_when_time_runs_out_a_team_submits_its_most_common_word():
    table = MineTable.drawing(15, team_size=5)
    ana, ben, cai, *_ = table.guessing_team()
    table.lock(ana, table.word)
    table.lock(ben, "blob")
    table.lock(cai, "blob")
    table.wait(75)
    assert result_of(table, ana).guess == "blob"


def test_a_tie_goes_to_the_word_that_reached_that_count_first():
    table = MineTable.drawing(15, team_size=5)
    ana, ben, cai, dev, _ = table.guessing_team()
    for player, word in [(ana, table.word), (ben, "blob"), (cai, "blob"), (dev, table.word)]:
        table.lock(player, word)
    table.wait(75)
    assert result_of(table, ana).guess == "blob"


def test_other_forms_count_as_right_but_are_not_pooled(table):
    table.state.round.word = Word("aeroplane", "Things that go", ("plane",))
    ana, ben, cai = table.guessing_team()
    table.lock(ana, "aeroplane")
    table.lock(ben, "plane")
    assert table.crew(ana).final_guess is None
    table.lock(cai, "Plane")
    table.wait(75)
    assert result_of(table, ana).is_right


def test_rivals_see_only_that_a_team_has_submitted():
    right, wrong = MineTable.drawing(), MineTable.drawing()
    team = right.guessing_teams[0]
    right.submit(team, right.word)
    wrong.submit(wrong.guessing_teams[0], "blob")

    assert right.seen()["submitted"].team_ids == (team.id,)
    assert right.seen() == wrong.seen()
    for player in right.state.players:
        if player not in team.player_ids:
            assert right.seen(player) == wrong.seen(player)


def test_guessers_see_the_length_and_at_half_time_the_category(table):
    table.state.round.word = Word("ice cream", "Food")
    ana, _, _ = table.guessing_team()
    table.lock(ana, "cone")
    table.wait(37.4)
    clue = table.seen(ana)["prompt"]
    assert (clue.shape, clue.category) == ((3, 5), None)
    table.wait(0.2)
    assert table.seen(ana)["prompt"] == replace(clue, category="Food")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("", "Type something"),
        (" \u200b\u202e ", "Type something"),
        ("?!", "Type a word"),
        ("x" * 31, "too long"),
        (RUDE, "can't be sent"),
    ],
)
def test_a_bad_guess_is_refused_with_its_reason(table, word, reason):
    with pytest.raises(Refused, match=reason):
        table.lock(table.guessing_team()[0], word)


def test_a_guess_for_a_past_round_is_refused(table):
    table.next_round()
    table.elect()
    with pytest.raises(Refused, match="round is over"):
        table.do(table.guessing_team()[0], Lock("cat", round=1))
