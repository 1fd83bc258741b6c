import pytest

from tests.support.mine_table import MineTable


@pytest.fixture
def table():
    """Three teams of three, at the first moment of the first drawing, with ink on the board."""
    return MineTable.drawing()
