import signal

import pytest

from tests.support.waiting import until


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_stopped_server_resumes_the_round_with_its_ink_and_time(own_server, mine_room, how):
    room = mine_room(own_server.staff(), own_server.pupils(9)).start()
    drawer = room.elect()
    room.sketch("0,0 1600,900")
    before = drawer.state(room.code)

    own_server.stop(how)
    assert room.sockets[drawer].close_code() == 1012
    own_server.start()

    after = drawer.state(room.code)
    assert 0 < after.pop("seconds_left") <= before.pop("seconds_left")
    assert after == before
    room.sockets[drawer] = drawer.socket(room.code)
    assert room.sockets[drawer].heard("=bAB") == "=bABAAAAZAOE"


@pytest.mark.slow
def test_a_crash_keeps_every_shard_that_was_shown(own_server, mine_room):
    pupils = own_server.pupils(9)
    room = mine_room(own_server.staff(), pupils).start()
    until(lambda: room.play_round()["teams"][0]["level"] == 2)
    room.sockets[room.members(room.state()["teams"][0])[0]].heard("Level finished")

    own_server.kill()
    own_server.start()

    assert room.state()["teams"][0]["level"] == 2
    assert set(own_server.exported_points()) == {(pupil.username, "mine") for pupil in pupils}
