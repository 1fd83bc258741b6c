"""The room directory of a process that shares its rooms with others."""

from contextlib import suppress
from typing import Any

import gevent
from redis import RedisError
from sqlalchemy.exc import OperationalError

from games.contract import Refused
from models.database import Writer
from models.rooms.leases import Lease, leases_of, release_rooms, renew_leases
from models.rooms.records import RoomRecord
from realtime.cluster.host import Host
from realtime.cluster.links import Link, Links
from realtime.cluster.protocol import Answer, Close, Frame, PeerMessage, Reset
from realtime.cluster.remote_room import OpenRequests, RemoteRoom
from realtime.rooms.directory import RoomDirectory
from realtime.rooms.handle import RoomHandle
from realtime.rooms.room import Room

LEASE_SECONDS = 4
RENEW_SECONDS = 1


class RedisUnreachable(Exception):
    pass


class SharedDirectory(RoomDirectory):
    lease_seconds = LEASE_SECONDS

    def __init__(self, redis_url: str, writer: Writer, *arguments: Any) -> None:
        super().__init__(writer, *arguments)
        self._writer = writer
        self._host = Host(self._room_at_epoch)
        self._open_requests = OpenRequests()
        try:
            self._links = Links(redis_url, self.process_id, self._deliver, self._on_break)
        except (RedisError, ValueError) as error:
            raise RedisUnreachable(str(error)) from None
        gevent.spawn(self._keep_leases)

    @property
    def is_cut_off(self) -> bool:
        return not self._links.has_redis

    def room(self, room_id: int) -> RoomHandle:
        if room := self.running(room_id):
            return room
        lease = self._writer.run_alongside(leases_of, [room_id]).get(room_id)
        if lease and lease.owner != self.process_id:
            return self._elsewhere(room_id, lease)
        return super().room(room_id)

    def _start(self, record: RoomRecord) -> RoomHandle:
        if record.owner == self.process_id:
            return super()._start(record)
        return self._elsewhere(record.id, Lease(record.game, record.owner or "", record.epoch))

    def _elsewhere(self, room_id: int, lease: Lease) -> RemoteRoom:
        game = type(self.game(lease.game))
        return RemoteRoom(self._open_requests, self._links, lease.owner, game, room_id, lease.epoch)

    def stop(self) -> None:
        self._open_requests.cut_off(self._open_requests.rooms())
        super().stop()
        with suppress(OperationalError):  # then the leases run out instead
            self._writer.run_alongside(release_rooms, self.process_id)

    def _room_at_epoch(self, room_id: int, epoch: int) -> Room | None:
        room = self.running(room_id)
        return room if room and room.unsaved.epoch == epoch else None

    def _deliver(self, link: Link, message: PeerMessage) -> None:
        if isinstance(message, Answer | Frame | Close):
            self._open_requests.receive(message)
        elif not isinstance(message, Reset):
            self._host.receive(link, message)

    def _on_break(self, link: Link) -> None:
        self._host.forget(link)
        self._open_requests.cut_off(
            {room for room in self._open_requests.rooms() if room.owner == link.peer}
        )

    def _keep_leases(self) -> None:
        while not self.is_stopping:
            with suppress(OperationalError):  # saving reports it, and rooms wait for it
                self._renew_mine()
                self._follow_others()
            gevent.sleep(RENEW_SECONDS)

    def _renew_mine(self) -> None:
        mine = {key: room for key, room in self._rooms.items() if room.is_running}
        if mine:
            kept = self._writer.run_alongside(renew_leases, self.process_id, [*mine], LEASE_SECONDS)
            for room_id, room in mine.items():
                if kept.get(room_id) != room.unsaved.epoch:
                    room.stop(save=False)

    def _follow_others(self) -> None:
        """When a room's owner has died or frozen, take the room and have its browsers reconnect."""
        if not (rooms := self._open_requests.rooms()):
            return
        leases = self._writer.run_alongside(leases_of, {room.room_id for room in rooms})
        stale = {r for r in rooms if r.room_id not in leases or leases[r.room_id].epoch != r.epoch}
        self._open_requests.cut_off(stale)
        for room_id in {room.room_id for room in stale}:
            with suppress(Refused):
                self.room(room_id)
