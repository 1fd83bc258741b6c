"""What the console tells a teacher."""

import pytest
import segno

from blueprints import addresses
from commands import welcome
from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture
def console(own_app, monkeypatch, capsys):
    def start_on_networks(*own_addresses):
        for module in (addresses, welcome):
            monkeypatch.setattr(module, "network_addresses", lambda: list(own_addresses))
        own_app.config["SHOWS_QR"] = True
        welcome.print_welcome(own_app, ("0.0.0.0", 8000))
        return capsys.readouterr().out

    return start_on_networks


def dark_squares(text):
    """Each character is two squares, and its ink is the light ones."""
    rows = [line[2:] for line in text.splitlines() if "█" in line]
    halves = [[each not in light for each in row] for row in rows for light in ("█▀", "█▄")]
    return [row[4:-4] for row in halves[4 : len(rows[0]) - 4]]


def test_the_qr_code_is_of_the_address_and_other_networks_are_offered(console):
    text = console("192.0.2.7", "198.51.100.7")
    assert "running at http://192.0.2.7:8000" in text
    assert "http://198.51.100.7:8000" in text
    expected = segno.make("http://192.0.2.7:8000", micro=False).matrix
    assert dark_squares(text) == [list(map(bool, row)) for row in expected]


def test_a_computer_on_no_network_is_told_so(console):
    text = console()
    assert ("on no network" in text, "█" in text) == (True, False)


def test_one_flag_serves_the_local_network(tmp_path):
    own = addresses.network_addresses()
    with Server(tmp_path, "--lan") as server:
        assert f"running at http://{own[0] if own else '127.0.0.1'}:{server.port}" in server.log
        assert until(lambda: ("█" if own else "on no network") in server.log)
        assert server.visitor().get("/healthz").ok
