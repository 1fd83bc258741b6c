import gc
import os
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from provision.chromium import ensure_chromium
from provision.made_files import ensure_made_files
from server.quick_start import loading_for_good
from tests.support import thrifty
from tests.support.browsing import FLAGS, Browsers
from tests.support.fresh_app import fresh_app
from tests.support.mine_room import MineRoom
from tests.support.ordering import longest_first
from tests.support.school import School
from tests.support.server import Server
from tests.support.zibbit_room import ZibbitRoom

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)


def pytest_sessionstart():
    ensure_made_files()


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The collector took a seventh of the time, mostly in going over modules and tests."""
    with loading_for_good():
        collected = yield
    gc.set_threshold(50_000)
    return collected


def pytest_itemcollected(item):
    if {"server", "own_server", "host"} & set(item.fixturenames):  # starting one takes seconds
        item.add_marker(pytest.mark.slow)


@pytest.hookimpl(trylast=True)  # once every test is marked, and the unwanted are left out
def pytest_collection_modifyitems(items):
    items[:] = longest_first(items, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))


@pytest.fixture(scope="session", autouse=True)
def _thrift(tmp_path_factory):
    templates = {thrifty.TEMPLATES_VARIABLE: str(tmp_path_factory.mktemp("templates"))}
    with (
        patch("models.people.passwords._hasher", thrifty.cheap_hasher()),
        patch.dict(os.environ, templates),
    ):
        yield


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """In this process, for tests that store nothing."""
    with fresh_app(tmp_path_factory.mktemp("app")) as app:
        yield app


@pytest.fixture
def own_app(tmp_path):
    with fresh_app(tmp_path) as app:
        yield app


@pytest.fixture
def school(own_app, monkeypatch):
    return School(own_app, monkeypatch)


def _serve(folder):
    with Server(folder, module=thrifty.__name__) as server:
        yield server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, for tests that keep to a room of their own."""
    yield from _serve(tmp_path_factory.mktemp("server"))


@pytest.fixture
def own_server(tmp_path):
    """For tests that restart it, or that need a new install."""
    yield from _serve(tmp_path)


@pytest.fixture(scope="session")
def teacher(server):
    return server.staff()


@pytest.fixture(scope="session")
def pupils(server):
    return server.pupils(100)


def _room_opener(room_type):
    rooms = []

    def open_room(teacher, pupils, **settings):
        rooms.append(room_type(teacher, pupils, **settings))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.close()


@pytest.fixture
def mine_room():
    yield from _room_opener(MineRoom)


@pytest.fixture
def zibbit_room():
    yield from _room_opener(ZibbitRoom)


@pytest.fixture(scope="module")
def chromium():
    # Not for the whole session: Playwright keeps an event loop running, which gevent would share.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=ensure_chromium(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def browsers(chromium):
    browsers = Browsers(chromium)
    yield browsers
    complaints = list(browsers.complaints)
    browsers.close()
    assert complaints == []
