"""What the console tells a teacher."""

import ifaddr
import pytest
import segno

from installation import network
from server import welcome
from tests.support.server import Server
from tests.support.waiting import until


@pytest.fixture
def console(own_app, monkeypatch, capsys):
    def start_on_networks(*own_addresses):
        for module in (network, welcome):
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


@pytest.mark.slow
def test_one_flag_serves_the_local_network(tmp_path):
    own = network.network_addresses()
    with Server(tmp_path, "--lan") as server:
        assert f"running at http://{own[0] if own else '127.0.0.1'}:{server.port}" in server.log
        assert until(lambda: ("█" if own else "on no network") in server.log)
        assert server.visitor().get("/healthz").ok


def test_a_real_adapter_is_preferred_to_dockers_or_a_vpns(monkeypatch):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])
        for name, address, prefix in [
            ("docker0", "172.17.0.1", 16),
            ("tun0", "10.8.0.2", 24),
            ("office", "10.9.0.2", 32),
            ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
            ("wlp3s0", "192.0.2.7", 24),
        ]
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.reachable_host("0.0.0.0") == "192.0.2.7"
    assert len(network.network_addresses()) == len(adapters)


@pytest.mark.slow
def test_the_address_can_be_chosen_and_the_flag_outranks_the_variable(tmp_path):
    server = Server(tmp_path, "--lan", "--address", "192.0.2.99")
    server.env["HOUSECUP_ADDRESS"] = "games.school.example"
    with server:
        address, admin = f"192.0.2.99:{server.port}", server.staff("admin")
        assert f"running at http://{address}" in server.log
        assert address in admin.get(f"/rooms/{admin.open_room()}").text
        server.pupils(1)
        assert address in admin.post("/admin/people/2/card").text


def test_the_variable_chooses_the_address_too(console, monkeypatch):
    monkeypatch.setenv("HOUSECUP_ADDRESS", "games.school.example")
    text = console("192.0.2.7", "198.51.100.7")
    assert "running at http://games.school.example:8000" in text
    assert "198.51.100.7" not in text
