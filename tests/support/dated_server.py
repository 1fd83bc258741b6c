"""Run as a program, this is Housecup on a date that a test sets.

Only the calendar moves. Rooms keep their own clocks, which count seconds of play.
"""

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from gevent import events

from tests.support import thrifty

FILE = "CALENDAR_FILE"  # holds the seconds to add, for every process of the server


def set_the_date(server, moment):
    """For a server whose `module` is this one, before it starts or while it runs."""
    server.env[FILE] = str(server.folder / "calendar")
    ahead = datetime.fromisoformat(moment) - datetime.now(UTC)
    (written := server.folder / "calendar.new").write_text(str(ahead.total_seconds()))
    written.replace(server.env[FILE])


class _Shifted(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.now(tz) + timedelta(seconds=float(Path(os.environ[FILE]).read_text()))


def _shift_the_calendar():
    from models.database import base

    base.datetime = _Shifted


def _shift_once_patched(event):
    """A worker must not import the models before gevent has patched it."""
    if isinstance(event, events.GeventDidPatchAllEvent):
        _shift_the_calendar()


if __name__ == "__main__":
    if "serve" in sys.argv:
        events.subscribers.append(_shift_once_patched)
    else:
        _shift_the_calendar()
    thrifty.main()
