import pytest

from games.contract import Refused
from games.mine.board import COLOURS, MOST_INK, SIZES, Board, stroke_step
from games.mine.commands import Stroke

LINE = stroke_step("0,0 1600,900", 0, 1)
FILL = "fEABAB"


def board_after(*steps):
    board = Board()
    for step in steps:
        board.draw(step)
    return board


def test_there_are_at_least_16_named_colours_and_4_sizes():
    assert len(set(COLOURS.values())) >= 16
    assert len(set(SIZES.values())) >= 4


def test_a_point_is_four_characters():
    assert LINE == "bAB" + "AAAA" + "ZAOE"


def test_a_stroke_sent_in_batches_is_one_mark_to_undo():
    board = board_after(FILL, LINE, "mABAB", "mACAC")
    assert board.whole().text == f"={FILL} {LINE}ABABACAC"
    board.draw("u")
    assert board.whole().text == f"={FILL}"


def test_a_clear_can_be_undone():
    board = board_after(LINE, "c")
    assert not board.has_ink
    board.draw("u")
    assert (board.marks, board.ink_used) == ([LINE], 2)


def test_clearing_again_and_again_keeps_the_board_small():
    assert board_after(*[LINE, "c"] * 500).marks == [LINE, "c"]


def test_the_eraser_alone_is_not_ink():
    assert not board_after(stroke_step("5,5", 1, 3)).was_drawn_on


def test_at_the_ink_limit_the_first_stroke_stays_and_the_drawer_is_told():
    board = board_after(LINE, "bAB" + "ABAB" * (MOST_INK - 2))
    for step in ("mABAB", LINE, FILL):
        with pytest.raises(Refused, match="run out of ink"):
            board.draw(step)
    assert board.marks[0] == LINE

    board.draw("u")
    assert board.draw(FILL).text == f"~{FILL}"


@pytest.mark.parametrize(
    "step",
    ["", "b", "bAB", "bABAAA", "b_BAAAA", "bAZAAAA", "bABZBAA", "fAAAOF", "mAAAA", "u", "c\n"],
)
def test_a_bad_step_is_refused(step):
    with pytest.raises(Refused):
        Board().draw(step)


@pytest.mark.parametrize("points", ["", "1", "1,2,3", "a,b", "-1,5", "1601,5", "5,901", "nan,inf"])
def test_bad_points_are_refused_with_an_example(points):
    with pytest.raises(Refused, match="Points look like"):
        stroke_step(points, 0, 0)


def test_only_the_drawer_draws(table):
    for player in set(table.state.players) - {table.drawer}:
        with pytest.raises(Refused, match="isn't your turn"):
            table.do(player, Stroke("5,5"))
