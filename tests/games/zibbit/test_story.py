import pytest

from games.contract import Refused
from games.zibbit.commands import Flag, RemoveWord
from tests.support.table import RUDE


def flags(table):
    return [word["flags"] for word in table.json()["story"]]


def test_rule_a_word_flagged_by_enough_players_is_sliced_out(table):
    table.write(1, "very very silly")
    second = table.word_id(1)
    table.flag(1, 1, 2, 2, 3)
    assert flags(table) == [0, 3, 0]
    table.flag(1, 4)
    assert (table.story, flags(table)) == ("very silly", [0, 0])
    with pytest.raises(Refused, match="already gone"):
        table.do(5, Flag(second))


def test_rule_a_flag_can_be_taken_back(table):
    table.write(1, "frog")
    table.flag(0, 2, 3)
    assert table.seen(2)["me"].flagged_ids == (table.word_id(0),)
    table.unflag(0, 2)
    table.unflag(0, 2)
    assert (flags(table), table.seen(2)["me"].flagged_ids) == ([1], ())


def test_a_player_left_alone_cannot_slice_the_story_away(table):
    table.write(1, "frog")
    table.leave(*range(2, 9))
    with pytest.raises(Refused, match="another player"):
        table.flag(0, 1)


def test_a_moderator_removes_a_word_at_once(table):
    table.write(1, "one two")
    table.moderate(RemoveWord(table.word_id(0)))
    assert table.story == "two"


def test_a_rude_word_cannot_be_assembled_from_harmless_phrases(table):
    head, tail = RUDE[:4], RUDE[4:]
    waiting = table.propose(2, tail)
    table.write(1, f"a {head}")
    with pytest.raises(Refused, match="can't come next"):
        table.propose(3, f"{tail} too")
    table.vote(waiting, 3, 4, 5, 6)
    assert (table.story, table.afloat) == (f"a {head}", {})


def test_nor_by_slicing_out_what_lies_between(table):
    table.write(1, f"{RUDE[:4]} and {RUDE[4:]} end")
    table.flag(1, 1, 2, 3, 4)
    assert table.story == f"{RUDE[:4]} end"
