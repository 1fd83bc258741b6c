"""A match as versioned JSON, and reading one that an earlier release saved."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from games.contract import Game, Occasion
from realtime.rooms.door import Door
from realtime.rooms.hosting import Played, carry_on
from realtime.rooms.state import RoomState

SNAPSHOT_VERSION = 1


class Unreadable(Exception):
    """This release cannot play on from the snapshot."""


class _Snapshot(Struct):
    version: int
    state_version: int
    room: Raw
    state: Raw


def first_snapshot(
    game: Game[Any],
    settings: Struct,
    seed: int,
    occasion: Occasion,
    door: Door,
    pace: float = 1,
    after: Played | None = None,
) -> str:
    # The bots' seed is not the game's, which would tell them the word.
    room = RoomState(occasion, bot_seed=f"{seed % 9973}", door=door, bot_pace=pace)
    room.is_gathering = occasion is Occasion.FRIENDS
    if after:
        carry_on(room, after)
    return encode(game, room, game.new(settings, seed, 0.0, occasion))


def encode(game: Game[Any], room: RoomState, state: object) -> str:
    parts = (Raw(msgspec.json.encode(part)) for part in (room, state))
    return msgspec.json.encode(_Snapshot(SNAPSHOT_VERSION, game.state_version, *parts)).decode()


def room_state_in(snapshot: str) -> RoomState:
    """Without the cost of reading the game's state."""
    saved = msgspec.json.decode(snapshot, type=_Snapshot)
    return msgspec.json.decode(saved.room, type=RoomState)


def decode(game: Game[Any], snapshot: str) -> tuple[RoomState, Any]:
    saved = msgspec.json.decode(snapshot, type=_Snapshot)
    if saved.version > SNAPSHOT_VERSION or saved.state_version > game.state_version:
        raise ValueError("A newer release saved it.")
    state = bytes(saved.state)
    for version in range(saved.state_version, game.state_version):
        state = msgspec.json.encode(game.migrate(msgspec.json.decode(state), version))
    room = msgspec.json.decode(saved.room, type=RoomState)
    return room, msgspec.json.decode(state, type=game.state_type)
