from types import SimpleNamespace

import gevent
from gevent import socket

from blueprints.shared import request_queue


def test_a_socket_is_read_in_the_middle_of_a_rush_and_requests_keep_their_order(monkeypatch):
    served = []
    # Each request takes as long as the queue stays open.
    clock = SimpleNamespace(monotonic=lambda: len(served) * request_queue.OPEN_SECONDS * 1.1)
    monkeypatch.setattr(request_queue, "time", clock)
    near, far = socket.socketpair()

    def app(environ, _start_response):
        served.append(environ["number"])
        far.send(b"ink")

    with near, far:
        room = gevent.spawn(lambda: near.recv(3) and len(served))
        gate = request_queue.RequestQueue(app)
        gevent.joinall([gevent.spawn(gate, {"number": n}, None) for n in range(20)])
    assert served == list(range(20))
    assert room.get() <= 2


def test_a_rush_of_signing_in_does_not_hold_up_those_who_are_in():
    served = []
    queue = request_queue.RequestQueue(lambda environ, _start: served.append(environ["PATH_INFO"]))
    paths = ["/login"] * 50 + ["/rooms/CDGHMP/do"]
    with queue._queue:  # until all have arrived, however slow the machine is
        requests = [gevent.spawn(queue, {"PATH_INFO": path}, None) for path in paths]
        while not all(each.gr_frame for each in requests):
            gevent.sleep(0)
    gevent.joinall(requests)
    assert (served.index("/rooms/CDGHMP/do"), len(served)) == (1, 51)
