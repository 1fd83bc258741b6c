"""This process's rooms, as other processes reach them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import gevent
import msgspec

from games.contract import Actor, Refused, Viewer
from realtime.cluster.letters import Answer, Attach, Call, Close, Detach, Post
from realtime.cluster.links import Link
from realtime.connection import Connection, Goodbye
from realtime.mailboxes import Poll
from realtime.messages import refusal_message
from realtime.parsing import trusted_command
from realtime.refusals import Unavailable
from realtime.room import Room


class Host:
    def __init__(self, find_room: Callable[[int, int], Room | None]) -> None:
        self._find_room = find_room
        self._visitors: dict[tuple[Link, int], tuple[Room, Connection]] = {}

    def receive(self, link: Link, letter: Call | Attach | Post | Detach) -> None:
        """It never waits. Letters for one connection reach its room in the order they were sent."""
        match letter:
            case Call():
                gevent.spawn(self._answer, link, letter)
            case Attach():
                self._attach(link, letter)
            case Post() if visitor := self._visitors.get((link, letter.connection)):
                room, connection = visitor
                try:
                    command = trusted_command(room.game_type, letter.command)
                    room.post(letter.actor, command, connection)
                except Refused as reason:
                    connection.send(refusal_message(reason))
            case Detach():
                self._detach((link, letter.connection))

    def forget(self, link: Link) -> None:
        for key in [key for key in self._visitors if key[0] is link]:
            self._detach(key)

    def _attach(self, link: Link, letter: Attach) -> None:
        def close(goodbye: Goodbye) -> None:
            link.send(Close(letter.connection, goodbye))

        room = self._find_room(letter.room_id, letter.epoch)
        if room is None:
            close(Goodbye.RESTARTING)
            return
        write = partial(link.send_frame, letter.connection)
        connection = Connection(letter.viewer, str.encode, write, close, letter.session_id)
        self._visitors[link, letter.connection] = (room, connection)
        room.attach(connection)

    def _detach(self, key: tuple[Link, int]) -> None:
        if visitor := self._visitors.pop(key, None):
            room, connection = visitor
            room.detach(connection)

    def _answer(self, link: Link, call: Call) -> None:
        try:
            room = self._find_room(call.room_id, call.epoch)
            if room is None:
                raise Unavailable
            link.send(Answer(call.number, _perform(room, call)))
        except Refused as reason:
            link.send(Answer(call.number, refusal=(type(reason).__name__, str(reason))))


def _perform(room: Room, call: Call) -> Any:
    match call.method, call.arguments:
        case "submit", [actor, command]:
            room.submit(msgspec.convert(actor, Actor), trusted_command(room.game_type, command))
        case "seat_of", [player_id]:
            return room.seat_of(player_id)
        case "door", []:
            return room.door()
        case "summary", [viewer]:
            return room.summary(msgspec.convert(viewer, Viewer))
        case "poll", [poll]:
            return room.poll(msgspec.convert(poll, Poll))
    return None
