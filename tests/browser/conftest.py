from pathlib import Path

import pytest

from tests.support import pseudo_language, thrifty
from tests.support.screens import Survey
from tests.support.server import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def page_of(server, browsers):
    def open_room_page(room, client, **options):
        return browsers.open(server, f"/rooms/{room.code}", client, **options)

    return open_room_page


@pytest.fixture
def own_server(tmp_path, request):
    """One whose screens are surveyed speaks the pseudo-language."""
    module = pseudo_language if "survey" in request.fixturenames else thrifty
    with Server(tmp_path, module=module.__name__) as server:
        yield server


@pytest.fixture
def survey(tmp_path):
    survey = Survey()
    yield survey
    if (database := tmp_path / "data/housecup.db").exists():
        survey.note_unmarked_text(database)
    assert not survey.faults, "\n".join(survey.faults)
