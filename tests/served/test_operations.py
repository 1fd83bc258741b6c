"""Limits, junk, a full disk, metrics and leaks, against the real server."""

import os
import re
import resource
import socket
from functools import partial
from random import Random

import pytest
from msgspec import inspect

from blueprints.catalogue import CATALOGUE
from realtime.rooms.parsing import ROOM_COMMANDS
from tests.support.client import PASSWORD, Client
from tests.support.server import Server
from tests.support.waiting import until

JUNK = [
    *("", " ", "0", "1", "2", "-1", "1.5", "1e400", "nan", "9" * 40, "true", "null", "[]", "{}"),
    *("\x00", "\r\n", "%", "' OR 1=1 --", "<script>", "{{7*7}}", "🐸" * 300, "\u202e", "x" * 9000),
]
JUNK_THAT_NAMES_NOBODY = [each for each in JUNK if not each.isdigit()]
CONNECTIONS = int(os.environ.get("HOUSECUP_CONNECTIONS", "500"))


def metrics(admin, query=""):
    lines = re.findall(r"(?m)^(\w+) (\S+)$", admin.get(f"/metrics{query}").text)
    return {name: float(value) for name, value in lines}


@pytest.mark.slow
def test_metrics_are_for_administrators_and_the_token_alone_and_logs_hold_no_secrets(
    tmp_path, zibbit_room
):
    server = Server(tmp_path)
    server.env["HOUSECUP_METRICS_TOKEN"] = "sesame"
    server.start()
    try:
        teacher, (ana, ben), public = server.staff(), server.pupils(2), Client(server.url)
        zibbit_room(teacher, [ana, ben]).start().write(ana, "private words")
        assert {client.get("/metrics").status_code for client in (public, ana, teacher)} == {403}
        assert public.get("/metrics", headers={"Authorization": "Bearer sésame"}).status_code == 403
        public.http.headers["Authorization"] = "Bearer sesame"
        assert (metrics(public)["housecup_rooms"], metrics(public)["housecup_connections"]) == (
            1,
            2,
        )
    finally:
        server.kill()
    assert not re.search(f"{PASSWORD}|private words", server.log)


def test_a_seventh_tab_replaces_the_oldest_and_the_room_carries_on(zibbit_room, teacher, pupils):
    room = zibbit_room(teacher, pupils[:2]).start()
    tabs = [pupils[0].socket(room.code) for _ in range(6)]
    assert room.sockets[pupils[0]].close_code() == 4409
    assert room.sockets[pupils[0]].heard("too many tabs")
    room.write(pupils[1], "onwards")
    for tab in tabs:
        assert tab.heard("onwards")
        tab.close()


def test_a_poll_whose_answer_was_lost_gets_it_again(server, zibbit_room, teacher, pupils):
    room, public = zibbit_room(teacher, pupils[:2]), Client(server.url)
    path = f"/rooms/{room.code}/watch/events?poll=a&had="
    first = until(lambda: len(answer := public.get(path + "0").json()) > 1 and answer)
    assert public.get(path + "1").json()[0] == first[1]
    assert [public.get(path + had).status_code for had in ("0", "99")] == [409, 409]


@pytest.mark.slow
def test_a_full_disk_pauses_play_with_a_message_and_it_recovers(own_server, zibbit_room):
    ana, ben = own_server.pupils(2)
    room = zibbit_room(own_server.staff(), [ana, ben]).start()
    room.write(ana, "before")
    (worker,), unlimited = own_server.workers(), resource.RLIM_INFINITY
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (2000, unlimited))

    assert room.sockets[ana].heard(">The server can't save")
    refusal = ana.attempt(room.code, "propose", phrase="during")
    assert (refusal.status_code, "play has paused" in refusal.text) == (503, True)
    assert (
        Client(own_server.url).post("/signup", username="x", password=PASSWORD).status_code == 503
    )
    assert ana.get("/healthz").status_code == 503

    resource.prlimit(worker, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    until(lambda: ana.get(f"/rooms/{room.code}/state").ok)
    room.write(ben, "after")
    assert room.story() == "before after"


@pytest.mark.slow
def test_junk_on_every_command_gives_no_500_and_no_dead_room(own_server, mine_room, zibbit_room):
    admin, pupils, rng = own_server.staff("admin"), own_server.pupils(9), Random(1)
    mine, zibbit = mine_room(admin, pupils).start(), zibbit_room(admin, pupils[:3]).start()
    ana = mine.elect()
    ana.join(zibbit.code)
    codes = {"mine": mine.code, "zibbit": zibbit.code, "moles": ana.enter("/play/moles")}
    statuses = {}

    for game, code in codes.items():
        sender = ana.socket(code)
        for command in map(
            inspect.type_info, (*CATALOGUE[game].game.command_types, *ROOM_COMMANDS)
        ):
            # A small number is a real player or team, and the sender must keep her seat.
            junk = JUNK_THAT_NAMES_NOBODY if command.tag in ("kick_team", "remove") else JUNK
            for _ in range(12 if command.fields and command.tag != "end" else 0):
                fields = {f.name: rng.choice(junk) for f in command.fields if rng.random() < 0.8}
                client = admin if command.cls.staff_only else ana
                statuses[game, str(fields)[:99]] = client.attempt(
                    code, command.tag, **fields
                ).status_code
                if game != "moles":
                    sender.send(
                        command.tag,
                        **{
                            name: rng.choice([None, [], 2**70, v[:99]])
                            for name, v in fields.items()
                        },
                    )
        sender.close()

    assert {case: status for case, status in statuses.items() if status >= 500} == {}
    assert len(statuses) > 100
    assert metrics(admin)["housecup_room_faults_total"] == 0
    assert (mine.state()["round"], zibbit.state()["game_status"]) >= (1, "IN_PLAY")


@pytest.mark.slow
@pytest.mark.timeout(900 + CONNECTIONS // 5)
def test_after_rooms_and_connections_come_and_go_nothing_is_left_behind(own_server):
    """HOUSECUP_CONNECTIONS sets how many. There is a room for every ten."""
    admin, (ana,) = own_server.staff("admin"), own_server.pupils(1)
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    upgrade += f"Sec-WebSocket-Key: {'A' * 22}==\r\nCookie: housecup={ana.cookie}\r\n"

    def come_and_go(rooms):
        for number in range(rooms):
            code = admin.open_room(["mine", "zibbit"][number % 2])
            ana.join(code)
            for path, headers in [("ws", upgrade), ("watch/events", "")] * 5:
                with socket.create_connection(("127.0.0.1", own_server.port), 30) as sock:
                    sock.sendall(
                        f"GET /rooms/{code}/{path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n".encode()
                    )
                    assert any(b"@" in part for part in iter(partial(sock.recv, 1 << 16), b""))
            admin.do(code, "end")
        until(lambda: metrics(admin)["housecup_rooms"] == 0)
        return metrics(admin, "?greenlets")

    before, after = come_and_go(20), come_and_go(CONNECTIONS // 10)
    names = ("housecup_greenlets", "process_open_fds", "process_resident_memory_bytes")
    print({name: (before[name], after[name]) for name in names})
    for name, slack in zip(names, (3, 5, 12e6), strict=True):
        assert after[name] <= before[name] + slack, name
