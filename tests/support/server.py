"""A real Housecup on a free loopback port, with its own data folder."""

import os
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

from sqlalchemy import NullPool, create_engine
from sqlalchemy.orm import Session

from installation import SOURCE
from installation.data_folder import DATABASE, sqlite_url
from models.database.engines import NO_CHECKPOINTS
from models.database.schema import whole_schema
from models.people.nicknames import random_nickname
from models.people.players import Rank, add_player
from models.safety.audit import ROLE_NAMES, StaffAction, do_and_log
from tests.support.client import PASSWORD, Client
from tests.support.thrifty import cheap_hasher
from tests.support.waiting import until
from text.messages import _

# Without bytecode, each of the many starts would compile the whole source again.
NOT_INHERITED = ("DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")


class Server:
    scheme = "http"

    def __init__(self, folder, *flags, installed=None, module="commands"):
        """`installed` is a `housecup` command to run in place of the checkout's `module`."""
        self.folder = folder
        self._flags = flags
        self._program = [installed] if installed else [sys.executable, "-m", module]
        self.source = folder if installed else SOURCE
        self._is_for_tests = module.startswith("tests.")
        self.port = 0
        self.process = None
        self.env = {**os.environ, "HOUSECUP_DATA": str(folder / "data"), "PYTHONUNBUFFERED": "1"}
        self.env = {k: v for k, v in self.env.items() if k not in NOT_INHERITED}
        if installed:
            self.env.pop("PYTHONPATH", None)  # run.py points it at the checkout
        self._log = folder / "server.log"
        self._numbers = count(1)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_error):
        self.kill()
        assert "Traceback" not in self.log, self.log

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def start(self, command=None):
        serve = [*self._program, "serve", "--port", str(self.port), *self._flags]
        with self._log.open("a") as log:
            already_logged = len(self.log)
            self.process = subprocess.Popen(
                [sys.executable, *command] if command else serve,
                cwd=self.source,
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"running at http://[\d.]+:(\d+)", self.log[already_logged:])

        self.port = int(until(announced, 90)[1])
        return self

    def workers(self):
        pid = self.process.pid
        return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]

    def setup_path(self):
        return until(lambda: re.search(r"/setup/\S+", self.log))[0]

    def stop(self, how=signal.SIGTERM):
        send = os.killpg if how == signal.SIGINT else os.kill  # Ctrl-C reaches the workers too
        send(self.process.pid, how)
        self.process.wait(30)

    def kill(self):
        """The master and its worker at once, as a power cut would."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(30)

    def run(self, *arguments, stdin=""):
        return subprocess.run(
            [*self._program, *arguments],
            cwd=self.source,
            env=self.env,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=90,
        )

    def visitor(self):
        return Client(self.url)

    def staff(self, role="moderator"):
        username = f"{role}{next(self._numbers)}"
        if self._is_for_tests and "DATABASE_URL" not in self.env:
            _add_account(Path(self.env["HOUSECUP_DATA"]) / DATABASE, username, Rank(role))
        else:
            arguments = ("user", "add", username, "--role", role, "--password-stdin")
            added = self.run(*arguments, stdin=PASSWORD)
            assert added.returncode == 0, added.stderr
        return self.visitor().sign_in(username)

    def pupils(self, how_many, **fields):
        """They sign up all at once, from one address, as a class does."""
        usernames = [f"pupil{next(self._numbers)}" for _ in range(how_many)]
        with ThreadPoolExecutor(how_many) as pool:
            return list(pool.map(lambda name: self.visitor().sign_up(name, **fields), usernames))

    def exported_points(self):
        lines = self.run("export", "points").stdout.splitlines()
        assert lines[0] == "username,house,game,points"
        rows = (line.split(",") for line in lines[1:])
        return {(username, game): int(points) for username, _, game, points in rows}


def _add_account(database, username, role):
    """What `user add` does, without the second that it takes to start."""
    whole_schema()
    account = (username, cheap_hasher().hash(PASSWORD), role, None, random_nickname)
    action = _("Added an account (%(role)s)", role=ROLE_NAMES[role])
    done = StaffAction(None, _("%(action)s, on the command line", action=action), None, "")
    engine = create_engine(sqlite_url(database), poolclass=NullPool, connect_args={"timeout": 30})
    with Session(engine) as session, session.begin():
        for statement in (f"PRAGMA {NO_CHECKPOINTS}", "BEGIN IMMEDIATE"):
            session.connection().exec_driver_sql(statement)
        do_and_log(session, lambda session: add_player(session, *account), done)


def fails_in_one_line(done, cause):
    return done.returncode != 0 and len(done.stderr.splitlines()) == 1 and cause in done.stderr
