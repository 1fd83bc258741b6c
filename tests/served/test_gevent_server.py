"""gevent's own server, which stands in where gunicorn cannot run."""

import signal

import pytest

from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture
def gevent_server(tmp_path):
    with Server(tmp_path, "--server", "gevent") as server:
        yield server


@pytest.mark.slow
def test_sockets_and_streams_are_freed_when_they_close_and_told_of_a_stop(
    gevent_server, zibbit_room
):
    admin, (ana, ben) = gevent_server.staff("admin"), gevent_server.pupils(2)
    room = zibbit_room(admin, [ana, ben]).start()
    leaving, staying = (admin.stream(f"/rooms/{room.code}/watch/events") for _ in range(2))
    room.sockets[ana].send("propose", phrase="onwards")
    for listener in (room.sockets[ben], leaving, staying):
        assert listener.heard("onwards")

    leaving.close()
    room.sockets[ben].close()
    until(lambda: "housecup_connections 2.0" in admin.get("/metrics").text)

    gevent_server.stop(signal.SIGINT)
    assert (gevent_server.process.returncode, room.sockets[ana].close_code()) == (0, 1012)
    until(lambda: staying.has_ended)
    staying.close()
    gevent_server.start()
    assert room.state()["candidates"][0]["phrase"] == "onwards"
