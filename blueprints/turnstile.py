"""Lets requests in a few at a time, so that a rush of them cannot hold up the rooms."""

import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent.lock import Semaphore

OPEN_SECONDS = 0.004
SHUT_SECONDS = 0.001  # any real wait has the event loop attend to every socket and timer first


class Turnstile:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._queue = Semaphore()
        self._shuts_at = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with self._queue:
            if time.monotonic() >= self._shuts_at:
                gevent.sleep(SHUT_SECONDS)
                self._shuts_at = time.monotonic() + OPEN_SECONDS
        return self._app(environ, start_response)
