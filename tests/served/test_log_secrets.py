import socket
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import Server


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["gunicorn", "gevent"])
def test_a_request_that_fails_leaves_no_secret_link_in_the_log(tmp_path, kind):
    server = Server(tmp_path, "--server", kind).start()
    try:
        browser = server.visitor()
        with socket.create_connection(("127.0.0.1", server.port), 30) as sock:
            sock.sendall(b"GET /card/s3cret\r\n\r\n")
            sock.recv(99)
        with closing(sqlite3.connect(tmp_path / "data/housecup.db")) as database, database:
            database.execute("UPDATE school SET open_days = '['")  # every page now fails
        for path in ("/card/s3cret", "/setup/s3cret"):
            assert browser.get(path).status_code == 500
    finally:
        server.kill()
    assert "/card/" in server.log
    assert "s3cret" not in server.log
