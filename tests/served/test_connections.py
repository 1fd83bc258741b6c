"""Sockets and streams, from real clients to the real server."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Client
from tests.support.waiting import until


@pytest.fixture
def room(mine_room, teacher, pupils):
    return mine_room(teacher, pupils[:9])


def status_of_handshake(client, code, **options):
    with pytest.raises(InvalidStatus) as refusal:
        client.socket(code, **options)
    return refusal.value.response.status_code


def raw_request(server, client, path, *headers, version="1.1"):
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    sock.settimeout(30)
    sock.connect(("127.0.0.1", server.port))
    lines = [f"GET {path} HTTP/{version}", "Host: x", f"Cookie: housecup={client.cookie}", *headers]
    sock.sendall("\r\n".join([*lines, "", ""]).encode())
    return sock


UPGRADE = ("Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13")
KEY = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="


def test_a_socket_needs_a_sign_in_a_seat_and_our_own_origin(server, room, pupils):
    assert status_of_handshake(Client(server.url), room.code) == 401
    assert status_of_handshake(pupils[50], room.code) == 403
    for origin in ("http://other.example", "http://127.0.0.1:1", "null", "http://["):
        assert status_of_handshake(pupils[0], room.code, origin=origin) == 403
    ours = pupils[0].socket(room.code, origin=server.url)
    assert ours.heard("region-me")
    assert "Sec-WebSocket-Extensions" not in ours.connection.response.headers
    ours.close()


def test_a_broken_handshake_is_a_plain_400(server, room, pupils):
    with raw_request(server, pupils[0], f"/rooms/{room.code}/ws", *UPGRADE) as sock:
        assert sock.recv(12) == b"HTTP/1.1 400"


def test_junk_on_a_socket_is_refused_and_the_socket_lives_on(room, pupils):
    ana = room.sockets[pupils[0]]
    for junk in ("{", b"\xff\x00", '{"do": "start"}'):
        ana.connection.send(junk)
    until(lambda: len(ana.refusals()) == 3)
    assert ana.refusals()[-1] == "Only a teacher can do that."
    assert ana.connection.ping().wait(30)


def test_an_oversized_message_or_a_flood_closes_only_that_socket(room, pupils):
    ana, ben, cai = (room.sockets[pupil] for pupil in pupils[:3])
    ana.send("chat", text="x" * 20_000)
    for _ in range(200):
        ben.connection.send("junk")
    assert (ana.close_code(), ben.close_code()) == (1009, 4429)
    room.start()
    assert cai.heard('data-phase="electing"')


def test_a_refused_post_has_a_status_and_a_reason(server, room, pupils):
    for client, fields, status, reason in [
        (Client(server.url), {"do": "leave"}, 401, "Sign in"),
        (pupils[0], {"do": "dance"}, 400, "didn't understand"),
        (pupils[0], {"do": "kick_team", "team_id": 1}, 403, "Only a teacher"),
        (pupils[50], {"do": "lock", "word": "cat"}, 403, "don't have a seat"),
        (pupils[0], {"do": "lock", "word": "cat"}, 409, "Wait for the drawing"),
    ]:
        response = client.attempt(room.code, **fields)
        assert (response.status_code, reason in response.text) == (status, True)
        assert response.headers["Content-Type"].startswith("text/plain")


def test_an_event_stream_makes_me_present_and_closing_it_makes_me_absent(
    mine_room, teacher, pupils
):
    room = mine_room(teacher, pupils[:8], disconnect_seconds=1)
    pupils[8].join(room.code)
    witness = room.sockets[pupils[0]]
    witness.heard("Waiting for 1 more player", after=len(witness.messages) - 1)

    seen = len(witness.messages)
    stream = pupils[8].stream(f"/rooms/{room.code}/events")
    assert stream.heard("region-me")
    witness.heard("Waiting for the teacher", after=seen)

    seen = len(witness.messages)
    stream.close()
    assert witness.heard("Waiting for 1 more player", after=seen)


def test_a_proxy_that_speaks_http_1_0_gets_events_without_chunks(server, room):
    path = f"/rooms/{room.code}/watch/events"
    with raw_request(server, Client(server.url), path, version="1.0") as sock:
        lines = sock.makefile("rb")
        until(lambda: lines.readline() == b": open\n")
        assert lines.readline() == b"\n"
        assert lines.readline().startswith(b"data: @")


def test_ending_the_game_tells_every_page_and_closes_it(server, room, pupils):
    spectator = Client(server.url).stream(f"/rooms/{room.code}/watch/events")
    spectator.heard("region-prompt")
    room.teacher.do(room.code, "end")
    assert room.sockets[pupils[0]].close_code() == 4410
    until(lambda: spectator.has_ended)
    assert spectator.messages[-1] == room.sockets[pupils[0]].messages[-1] == ">"


@pytest.mark.slow
def test_a_reader_that_stops_reading_delays_nobody_and_is_dropped(server, room):
    drawer = room.start().elect()
    victim, witness = room.members(room.guessing_teams()[0])[:2]
    line = " ".join(["800,450"] * 11_000)
    with raw_request(server, victim, f"/rooms/{room.code}/ws", *UPGRADE, KEY) as stalled:
        for _ in range(140):  # 6 MB, more than the kernel and the backlog hold together
            drawer.do(room.code, "stroke", points=line)
            drawer.do(room.code, "ink", step="u")
        until(lambda: room.sockets[witness].messages.count("~u") == 140)
        received = sum(map(len, iter(lambda: stalled.recv(1 << 16), b"")))
    assert 0 < received < 140 * 44_000
