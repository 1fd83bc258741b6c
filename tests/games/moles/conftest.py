import pytest

from tests.support.moles_table import MolesTable


@pytest.fixture
def table():
    return MolesTable.of("basic")
