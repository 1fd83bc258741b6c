"""The application under a server that has none of our hooks."""

import pytest

from tests.support.server import Server
from tests.support.waiting import until

BARE_SERVER = """
from gevent import monkey

monkey.patch_all()
from gevent.pywsgi import WSGIServer

import app

server = WSGIServer(("127.0.0.1", 0), app.create_app(), environ={"SERVER_NAME": "127.0.0.1"})
server.start()
print(f"running at http://127.0.0.1:{server.server_port}")
server.serve_forever()
"""


@pytest.mark.slow
def test_housekeeping_ends_a_room_that_was_left_long_ago(school, tmp_path):
    room = school.zibbit([])
    school.zibbit([])  # used today, or it would be the clock that was doubted
    school.directory.stop()
    school.sql("UPDATE rooms SET active_at = '2020-01-01 00:00:00' WHERE id = ?", room.id)
    server = Server(tmp_path)
    server.env["HOUSECUP_DATA"] = str(school.app.extensions["installation"].folder)
    try:
        server.start(["-c", BARE_SERVER])
        until(lambda: school.sql("SELECT ended_at FROM rooms WHERE id = ?", room.id)[0][0])
        visitor = server.visitor()
        visitor.http.close()  # this server hangs up after a reply, without saying that it will
        assert "This game has ended" in visitor.get(room.path).text
    finally:
        server.kill()
    assert "Traceback" not in server.log
