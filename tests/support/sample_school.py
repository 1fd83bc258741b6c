"""A small school in mid-lesson, kept for each release. `run.py sample-school` makes this one's.

It is two files: the database as SQL, and what its people could see when it was made. The first
release's has only a Mine room and a Zibbit room.
"""

import json
import re
import sqlite3
import sys
import tempfile
import tomllib
from contextlib import closing
from datetime import datetime
from pathlib import Path

from installation import SOURCE
from installation.data_folder import DATABASE
from models.database import utc_now
from tests.support.mine_room import MineRoom
from tests.support.moles_table import only
from tests.support.server import Server
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom

RELEASES = SOURCE / "tests/migrations/releases"
CHAT = "is it a kite"
WORRY = "my dad hits me"
EXPORTS = ("answers", "houses", "pupils")  # which hold no times
CLOCKS = re.compile("_time$|^seconds_left$")


class SampleSchool:
    def __init__(self, version):
        self._sql = (RELEASES / f"{version}.sql").read_text("utf-8")
        self.seen = json.loads((RELEASES / f"{version}.json").read_text("utf-8"))

    def put_in(self, folder):
        """As if it had been made just now, or its rooms would be ended for being idle."""
        age = utc_now() - datetime.fromisoformat(self.seen["made_at"])
        sql = re.sub(
            r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6}",
            lambda time: (datetime.fromisoformat(time[0]) + age).isoformat(" ", "microseconds"),
            self._sql,
        )
        folder.mkdir(exist_ok=True)
        with closing(sqlite3.connect(folder / DATABASE)) as database:
            database.executescript(sql)
        return folder / DATABASE


def versions():
    return sorted(path.stem for path in RELEASES.glob("*.sql"))


def rows_by_table(path):
    """Of the tables that the file has, whether or not a model knows of them."""
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: set(database.execute(f"SELECT * FROM {table}")) for (table,) in tables}


def without_clocks(state):
    if isinstance(state, dict):
        return {k: without_clocks(v) for k, v in state.items() if not CLOCKS.search(k)}
    return [without_clocks(each) for each in state] if isinstance(state, list) else state


def only_what_was_there(now, then):
    """A later release may say more, but not less or otherwise."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: only_what_was_there(now[key], then[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(only_what_was_there, now, then))
    return now


def _beside_the_lesson(admin, pupils):
    """A class with a set, a paused sitting, friends, an event and a hat. Returns their JSON."""
    ana, ben = pupils[:2]
    class_path = re.search(r"/admin/classes/\d+", admin.post("/admin/classes", name="7A").url)[0]
    ids = re.findall(
        r'name="pupil" value="(\d+)"', admin.get(f"{class_path}/edit?search=pupil").text
    )
    assert admin.post(f"{class_path}/pupils", pupil=ids).ok
    assert admin.post("/admin/sets/new", name="French", pasted="snow\tneige").ok
    lesson = {"class": "7A", "set": "French"}
    assert admin.post("/admin/practice/new", due_on=utc_now().date(), **lesson).ok
    assert ana.post("/shop/buy", item_id="party-hat").ok

    moles = admin.open_room("moles", game_seconds=600, **only("basic"), **lesson)
    ana.join(moles)
    admin.do(moles, "start")
    until(lambda: ana.state(moles)["asking"])
    ana.do(moles, "answer", value="neige")
    admin.do(moles, "pause")
    friends = ana.enter("/friends/zibbit")
    ben.join(friends)
    ben.attempt(friends, "propose", phrase=WORRY)
    event = "/events/" + admin.post("/events", game="zibbit").url[-6:]
    assert all(each.post(f"{event}/join").ok for each in pupils)
    for step in ("start", "pause"):
        assert admin.post(f"{event}/do", do=step).ok
    rooms = (moles, friends, ana.get(f"{event}/state").json()["room"])
    paths = ["/shop/state", f"{event}/state", *(f"/rooms/{code}/state" for code in rooms)]
    seen = {path: without_clocks(ana.get(path).json()) for path in paths}
    return {"pupil": ana.username, "moles": moles, "event": event, "worry": WORRY, "json": seen}


def _play(server):
    """Up to the middle of a round of each game, with every kind of thing half done."""
    admin, pupils = server.staff("admin"), server.pupils(9)
    assert admin.post("/admin/points", to=pupils[0].username, amount=7, reason="Kindness").ok
    assert admin.post("/admin/words", name="Rivers", pasted="delta\nbank\nsource/spring").ok
    assert not server.visitor().post("/login", username="nobody", password="a wrong one").ok
    with closing(MineRoom(admin, pupils)) as mine, closing(ZibbitRoom(admin, pupils[:4])) as zibbit:
        mine.start()
        until(lambda: mine.play_round() and pupils[0].get("/shop/state").json()["emeralds"], 120)
        mine.play_round()
        beside = _beside_the_lesson(admin, pupils)
        mine.elect()
        mine.sketch("0,0 1600,900")
        guesser = mine.members(mine.guessing_teams()[0])[0]
        guesser.do(mine.code, "chat", text=CHAT, to="team")
        guesser.do(mine.code, "lock", word=mine.word)

        zibbit.start().write(pupils[0], "Once upon a frog")
        pupils[1].do(zibbit.code, "flag", word_id=zibbit.state()["story"][0]["word_id"])
        zibbit.propose(pupils[1], "there was")

        rooms = {"mine": (mine.code, pupils), "zibbit": (zibbit.code, pupils[:4])}
        seen = {
            game: {
                "code": code,
                "states": {each.username: without_clocks(each.state(code)) for each in players},
            }
            for game, (code, players) in rooms.items()
        }
        seen["mine"] |= {"guesser": guesser.username, "word": mine.word, "chat": CHAT}
        server.stop()
    points = [[*key, amount] for key, amount in server.exported_points().items()]
    seen["beside"] = beside | {"exports": {n: server.run("export", n).stdout for n in EXPORTS}}
    return {"made_at": str(utc_now()), "admin": admin.username, "points": points, **seen}


def main():
    version = tomllib.loads((SOURCE / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    if version in versions():
        sys.exit(f"Error: {version} has its sample school. Raise the version in pyproject.toml.")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        seen = _play(server)
        with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as database:
            sql = "\n".join(database.iterdump())
    (RELEASES / f"{version}.sql").write_text(f"{sql}\n", "utf-8")
    (RELEASES / f"{version}.json").write_text(f"{json.dumps(seen, indent=2)}\n", "utf-8")
    print(f"Commit the two new files in {RELEASES.relative_to(SOURCE)}.")


if __name__ == "__main__":
    main()
