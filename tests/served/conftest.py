import os

import pytest

from provision.local_services import Services
from provision.services import HOW_TO_GET_THEM, find_services
from tests.support import thrifty
from tests.support.server import Server


@pytest.fixture(scope="session")
def services():
    programs = find_services()
    if programs is None:
        assert not os.environ.get("CI"), HOW_TO_GET_THEM
        pytest.skip(HOW_TO_GET_THEM)
    services = Services(*programs)
    yield services
    services.close()


@pytest.fixture
def host(services, tmp_path):
    """Makes servers that share a new database and Redis, each as if on a machine of its own."""
    shared = {"DATABASE_URL": services.new_database(), "REDIS_URL": services.redis_url}
    servers = []

    def make(**env):
        (folder := tmp_path / f"host{len(servers)}").mkdir()
        servers.append(Server(folder, module=thrifty.__name__))
        servers[-1].env |= {**shared, "HOUSECUP_SECRET_KEY": "k" * 32, **env}
        return servers[-1]

    yield make
    for server in servers:
        if server.process:
            server.kill()
            assert "Traceback" not in server.log, server.log
