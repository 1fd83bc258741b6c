"""A whole school in this process: real pages, rooms and database, and a clock that tests move."""

import csv
import secrets
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

from flask_login import login_user

from app import _room_directory
from models.database import utc_now, write
from models.people.nicknames import random_nickname
from models.people.players import Rank, add_player
from models.points.ledger import Payment, pay
from realtime.housekeeping import Housekeeping
from realtime.rooms.match import Match
from tests.support.forms import form_on, words_of
from tests.support.pages import visit
from tests.support.school_rooms import Event, MineRoom, Room, ZibbitRoom

QUICK_STORIES = {"game_seconds": 100, "break_seconds": 50, "decay_seconds": 600}


class Person:
    def __init__(self, school, client, player=None):
        self.school, self.client = school, client
        self.id, self.username = (player.id, player.username) if player else (None, None)
        self.get = client.get

    def post(self, path, /, **fields):
        return self.client.post(path, data=fields, follow_redirects=True)

    def reads(self, path):
        response = self.get(path, follow_redirects=True)
        assert response.status_code == 200, words_of(response)
        return words_of(response)

    def sheet(self, path):
        return list(csv.DictReader(self.get(path).text.removeprefix("\ufeff").splitlines()))


def _at_least_a_nap(match, exactly=Match.seconds_to_deadline):
    """While the clock stands still, a room would spin on a deadline a rounding error away."""
    seconds = exactly(match)
    return seconds and max(seconds, 0.02)


class School:
    def __init__(self, app, monkeypatch):
        self.app, self.seconds = app, 0.0
        clock = SimpleNamespace(monotonic=lambda: self.seconds, time=time.time)
        monkeypatch.setattr("realtime.rooms.directory.time", clock)
        monkeypatch.setattr("realtime.rooms.showing.FLUSH_SECONDS", 0)
        monkeypatch.setattr("realtime.rooms.showing.ASIDE_SECONDS", 0)
        monkeypatch.setattr(Match, "seconds_to_deadline", _at_least_a_nap)
        self.head = self.add("head", "admin")
        self._pupils = 0

    @property
    def directory(self):
        return self.app.extensions["rooms"]

    def add(self, username, role="pupil", house=None):
        """Signed in, without the cost of a password."""
        client = visit(self.app)
        with self.app.test_request_context() as context:
            player = write(add_player, username, "", Rank(role), house, random_nickname)
            login_user(player)
            signed_in = dict(context.session)
        with client.session_transaction() as session:
            session.update(signed_in)
        return Person(self, client, player)

    def pupils(self, how_many, house=None):
        first, self._pupils = self._pupils, self._pupils + how_many
        return [self.add(f"pupil{n}", house=house) for n in range(first, self._pupils)]

    def make_class(self, name, pupils=(), teachers=()):
        """Or add to it. It is the form of each pupil who has none. Returns its id."""
        self.sql("INSERT OR IGNORE INTO classes (name) VALUES (?)", name)
        class_id = self.sql("SELECT id FROM classes WHERE name = ?", name)[0][0]
        for pupil in pupils:
            for is_form in (True, False):
                self.sql(
                    "INSERT OR IGNORE INTO class_pupils VALUES (?, ?, ?)",
                    class_id,
                    pupil.id,
                    is_form,
                )
        for teacher in teachers:
            teaching = "INSERT OR IGNORE INTO class_teachers VALUES (?, ?, ?)"
            self.sql(teaching, class_id, teacher.id, f"{utc_now():%F %T.%f}")
        return class_id

    def name(self, person, given_name, family_name):
        naming = "UPDATE players SET given_name = ?, family_name = ? WHERE id = ?"
        self.sql(naming, given_name, family_name, person.id)

    def visitor(self):
        return Person(self, visit(self.app))

    def open_room(self, kind, game, **settings):
        return kind(self, self.head.post("/rooms", game=game, **settings).request.path[-6:])

    def zibbit(self, pupils, **settings):
        room = self.open_room(ZibbitRoom, "zibbit", **{**QUICK_STORIES, **settings})
        return room.join(*pupils).moderate("start") if pupils else room

    def mine(self, pupils, **settings):
        room = self.open_room(MineRoom, "mine", **{"team_size": 3, **settings})
        return room.join(*pupils).moderate("start")

    def event(self, game, pupils, **settings):
        return Event(self, self.head.post("/events", game=game, **settings).request.path[-6:]).join(
            *pupils
        )

    def keep_house(self):
        with self.app.app_context():
            housekeeping = Housekeeping(self.app, self.directory)
            housekeeping.follow_changes()
            housekeeping.look_after_events()

    def for_friends(self, kind, game, host, *friends, **settings):
        opened = host.client.post(f"/friends/{game}", data=settings)
        assert opened.status_code == 302, words_of(opened)
        return kind(self, opened.location[-6:]).connect(host).join(*friends)

    def give_shards(self, person, shards):
        with self.app.app_context():
            write(pay, "mine", None, [Payment(person.id, shards, secrets.token_hex())])

    def play_moles(self, person, score):
        """Returns the ended game. Every mole is a basic one, so any score can be had."""
        shares = dict.fromkeys(["helmet", "red", "bonus", "golden"], 0) | {"basic": 100}
        settings = {f"moles.{kind}_share": share for kind, share in shares.items()}
        self.head.post("/admin/games", **settings, **{"moles.game_seconds": 100})
        room = Room(self, person.client.post("/play/moles").location[-6:]).connect(person)
        room.wait(3)
        while (state := room.state(person))["score"] < score:
            for mole in state["moles"][:1]:
                room.do(person, "swing", hole=mole["hole"], mole_id=mole["mole_id"])
            room.wait(0.7)
        room.do(person, "leave")
        return room

    def wait(self, seconds):
        self.seconds += seconds

    def restart(self):
        self.directory.stop()
        self.app.extensions["rooms"] = _room_directory(self.app)

    def sql(self, statement, *values):
        """Apart from the models, so that it can check them."""
        path = self.app.extensions["installation"].folder / "housecup.db"
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.row_factory = sqlite3.Row
            return database.execute(statement, values).fetchall()

    def void(self, points_id):
        voided = self.head.post(f"/admin/points/{points_id}/void", reason="A mistake")
        assert voided.status_code == 200, words_of(voided)

    def erase(self, person):
        path = f"/admin/people/{person.id}/erase"
        assert self.head.post(path).status_code == 200

    def last_points_of(self, person):
        return self.sql("SELECT max(id) FROM points WHERE player_id = ?", person.id)[0][0]

    def move(self, person, house_id):
        form = form_on(self.head.get(f"/admin/people/{person.id}"))
        assert form.send(self.head.client, house_id=house_id).status_code == 200
