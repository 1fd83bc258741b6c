import pytest

from tests.support.zibbit_table import ZibbitTable


@pytest.fixture
def table():
    """Players 1 to 8 at the first moment of a story. It takes four to accept or to slice."""
    return ZibbitTable.playing(8)
