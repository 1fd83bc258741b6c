"""The relays that Housecup is compared with. None has rules, sign-in or saving.

Each speaks WebSocket alone, without compression, which is its cheapest way.
"""

import json
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from bench.load.client import a_few_at_a_time
from bench.load.drawing import Pen, Wording
from bench.load.screen import Action, Screen
from bench.server import Server, running
from provision.node import node_environment

FOLDER = Path(__file__).parent


class _SocketIOScreen(Screen):
    """Packets are 0 to open, 2 and 3 to ping and pong, 40 to join and 42 for an event."""

    def __init__(self, room: str) -> None:
        super().__init__()
        self._room = room

    def receive(self, text: str) -> None:
        if text[0] == "0":
            self.send("40" + json.dumps({"room": self._room}))
        elif text == "2":
            self.send("3")
        else:
            super().receive(text)


async def _socketio_room(url: str, room: str, players: int, log: list[Action]) -> Pen:
    def event(step: str) -> str:
        return f'42["ink","{step}"]'

    screens = [_SocketIOScreen(room) for _ in range(players)]
    address = f"{url}/socket.io/?EIO=4&transport=websocket"
    await a_few_at_a_time(screen.open(address) for screen in screens)
    return Pen(screens[0], screens, log, Wording(event, event))


async def _ws_room(url: str, room: str, players: int, log: list[Action]) -> Pen:
    screens = [Screen() for _ in range(players)]
    await a_few_at_a_time(screen.open(f"{url}/{room}") for screen in screens)
    return Pen(screens[0], screens, log, Wording(str, str))


def _node(script: str) -> AbstractContextManager[Server]:
    return running(["node", script], {**node_environment(), "NODE_ENV": "production"}, FOLDER)


def _gunicorn(app: str) -> AbstractContextManager[Server]:
    options = ["--worker-class=gevent", "--worker-connections=2000", "--no-control-socket"]
    options += ["--bind=127.0.0.1:0", "--graceful-timeout=1"]
    return running([sys.executable, "-m", "gunicorn", *options, app], os.environ, FOLDER)


class Peer(NamedTuple):
    serving: Callable[[], AbstractContextManager[Server]]
    fill_room: Callable[[str, str, int, list[Action]], Awaitable[Pen]]


PEERS = {
    "socketio": Peer(lambda: _node("socketio.mjs"), _socketio_room),
    "flask_socketio": Peer(lambda: _gunicorn("flask_relay:app"), _socketio_room),
    "ws": Peer(lambda: _node("ws.mjs"), _ws_room),
}
