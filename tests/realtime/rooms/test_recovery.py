"""Rooms whose rules fail, or whose snapshots are from another release or are damaged."""

import json
from datetime import timedelta

import gevent
import pytest

from games.contract import SPECTATOR, Refused
from games.zibbit import proposals
from games.zibbit.game import Zibbit
from models.database import utc_now
from realtime.delivery.long_polling import Poll
from realtime.housekeeping import Housekeeping
from tests.support.school_rooms import ZibbitRoom


@pytest.fixture
def open_room(school):
    """Saved, with Ana's first story paid, by a server that has stopped."""
    ana, ben = school.pupils(2)
    room = ZibbitRoom(school, ana.client.post("/play/zibbit").location[-6:]).join(ana, ben)
    room.write(ana, "one two three")
    room.finish_story()
    school.restart()
    room.ana = ana
    return room


def plays_in(person):
    page = person.post("/play/zibbit")
    assert "region-me" in page.text
    return page.request.path


def test_an_old_state_is_migrated(school, open_room, monkeypatch):
    snapshot = json.loads(school.sql("SELECT snapshot FROM rooms")[0][0])
    snapshot["state"]["tale"] = snapshot["state"].pop("words")
    school.sql("UPDATE rooms SET snapshot = ?", json.dumps(snapshot))

    def migrate(_game, saved, version):
        return {**saved, "words": saved["tale"]} if version == 2 else saved

    monkeypatch.setattr(Zibbit, "state_version", 4)
    monkeypatch.setattr(Zibbit, "migrate", migrate, raising=False)
    assert (plays_in(open_room.ana), open_room.story) == (open_room.path, "one two three")


@pytest.mark.parametrize(
    "damage",
    ["'{'", "json_set(snapshot, '$.state.words', 7)", "json_set(snapshot, '$.state_version', 9)"],
)
def test_a_state_that_cannot_be_read_ends_its_room_and_keeps_its_points(school, open_room, damage):
    school.sql(f"UPDATE rooms SET snapshot = {damage}")
    assert plays_in(open_room.ana) != open_room.path
    assert "Your words earned 3 points" in open_room.ana.reads(open_room.path)


def test_a_room_whose_rules_keep_failing_is_ended(school, open_room, monkeypatch):
    def fail(*_arguments):
        raise Refused("Not even this may spin.")

    monkeypatch.setattr(Zibbit, "advance", fail)
    for _ in range(3):
        room = open_room.handle
        open_room.wait(20)
        room.greenlet.join()
    assert "This game has ended" in open_room.ana.reads(open_room.path)


def test_housekeeping_goes_on_past_a_snapshot_that_cannot_be_decoded(school, monkeypatch):
    broken, _ = school.zibbit([]), school.zibbit([])
    school.restart()
    school.sql("UPDATE rooms SET active_at = ?", str(utc_now() - timedelta(days=5)))
    school.sql("UPDATE rooms SET snapshot = '{' WHERE id = ?", broken.id)
    school.zibbit([])
    housekeeping = gevent.spawn(Housekeeping(school.app, school.directory).run)
    with gevent.Timeout(30):
        while school.sql("SELECT count(ended_at) FROM rooms")[0][0] < 2 and not housekeeping.dead:
            gevent.sleep(0.01)
    assert not housekeeping.dead
    housekeeping.kill()


def test_a_state_that_the_rules_left_half_changed_is_never_saved(school, monkeypatch):
    ana, ben = school.pupils(2)
    room = school.zibbit([ana, ben])

    def fail_half_way(state, *_arguments):
        state.cooldowns["half changed"] = 0
        raise ZeroDivisionError

    monkeypatch.setattr(proposals, "propose", fail_half_way)
    room.do(ana, "join")
    with school.directory.store._saving:  # another room's save is under way
        saver = gevent.spawn(school.directory.check_rooms_are_mine)
        assert room.attempt(ana, "propose", phrase="hello").status_code == 503
    saver.get()
    assert "half changed" not in school.sql("SELECT snapshot FROM rooms")[0][0]


def test_a_long_poll_that_outlives_its_room_closes_quietly(school, monkeypatch):
    monkeypatch.setattr("realtime.delivery.long_polling.FORGET_SECONDS", 0.2)
    room, keepers = school.zibbit([]), []

    def spawn(*arguments):
        keepers.append(gevent.Greenlet.spawn(*arguments))

    room.handle  # noqa: B018 - loaded first, so that only the poll's greenlet is caught
    with monkeypatch.context() as patch:
        patch.setattr("gevent.spawn", spawn)
        assert room.handle.poll(Poll(SPECTATOR, "", "tab", 0))
    room.moderate("end")
    school.directory._rooms.clear()  # as the next save does
    gevent.joinall(keepers, raise_error=True)
    assert len(keepers) == 1
