"""A local proxy that behaves like a school's network."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from random import Random


class Proxy:
    def __init__(self, server, delay=0.0, jitter=0.0):
        self._server = server
        self._delay, self._jitter, self._rng = delay, jitter, Random(1)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        _spawn(self._accept)

    def close(self):
        for sock in self._sockets:
            with sock, suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._server.port))
                self._sockets += [browser, server]
                for source, sink in ((browser, server), (server, browser)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    in_flight = SimpleQueue()
                    _spawn(self._take, source, in_flight)
                    _spawn(self._deliver, in_flight, sink)

    def _take(self, source, in_flight):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                delay = self._delay + self._rng.uniform(-self._jitter, self._jitter)
                in_flight.put((time.monotonic() + delay, data))
        in_flight.put(None)

    def _deliver(self, in_flight, sink):
        with suppress(OSError):
            for due, data in iter(in_flight.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


def _spawn(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
