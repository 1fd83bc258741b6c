"""What happens as gunicorn starts and stops. gunicorn.conf.py names these."""

import fcntl
import resource
import sys
from contextlib import suppress
from typing import Any

from installation import Installation, StartupError
from provision import ProvisionError
from provision.browser_libraries import ensure_browser_libraries

MOST_OPEN_FILES = 65_536


def on_starting(arbiter: Any) -> None:
    """In the master, before any worker."""
    try:
        installation = Installation.from_environment()
        if arbiter.cfg.workers > 1 and not installation.redis_url:
            raise StartupError(
                "More than one worker needs DATABASE_URL (PostgreSQL) and REDIS_URL."
            )
        if not installation.is_on_postgresql:
            arbiter.serving_lock = _lock_data_folder(installation)
        ensure_browser_libraries()
    except (ProvisionError, StartupError) as error:
        sys.exit(f"Error: {error}")
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # each connection is an open file; the default is 1,024
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard_limit, MOST_OPEN_FILES), hard_limit))


def _lock_data_folder(installation: Installation) -> object:
    """lockf, because a worker does not inherit it: after a crash it is free at once."""

    lock = (installation.folder / "serving.lock").open("w")
    try:
        fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        raise StartupError(
            f"Another Housecup is already serving {installation.folder}. "
            "Stop it first; only on PostgreSQL with REDIS_URL can several run at once."
        ) from None
    return lock


def post_worker_init(worker: Any) -> None:
    import gevent

    from commands.welcome import print_welcome
    from realtime.housekeeping import Housekeeping

    def stop_rooms_with_worker() -> None:
        # gunicorn would wait for the open sockets, then cut them without a word or a save.
        while worker.alive:
            gevent.sleep(0.1)
        worker.wsgi.extensions["rooms"].stop()

    gevent.spawn(stop_rooms_with_worker)
    gevent.spawn(Housekeeping(worker.wsgi, worker.wsgi.extensions["rooms"]).run)
    # Each write to a socket lets a busy thread in, and by default waits 5 ms to get back.
    sys.setswitchinterval(0.0002)
    if worker.age == 1:
        print_welcome(worker.wsgi, worker.sockets[0].getsockname())


def worker_exit(_arbiter: Any, worker: Any) -> None:
    """Ctrl-C skips the graceful stop, and a worker with no sockets open exits before it is done."""
    if app := getattr(worker, "wsgi", None):
        app.extensions["rooms"].stop()
