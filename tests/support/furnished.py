"""A school with something real behind every address, for the tests that visit them all."""

import json
import re
from datetime import timedelta
from itertools import count

from flask_login import login_user
from gevent import socket

from blueprints.accounts.first_run import setup_token
from models.database import db, utc_now
from models.people.cards import card_hash
from models.people.players import Player
from tests.support.school_rooms import Room

PATH_PART = re.compile(r"<(?:\w+:)?(\w+)>")
CARD = "a-card"


def routes(app):
    return [
        (method, rule)
        for rule in sorted(app.url_map.iter_rules(), key=str)
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
    ]


class _AnyPasswordWillDo:
    def hash(self, _password):
        return "a hash"

    def verify(self, _hash, _password):
        return True


class Furnished:
    def __init__(self, school, monkeypatch):
        monkeypatch.setattr("models.people.passwords._hasher", _AnyPasswordWillDo())
        monkeypatch.setattr("blueprints.accounts.first_run.has_admin", lambda _session: False)
        for wait in ("WAIT_SECONDS", "GATHER_SECONDS", "FORGET_SECONDS"):
            monkeypatch.setattr(f"realtime.delivery.long_polling.{wait}", 0)
        self.school, self.app = school, school.app
        self.numbers, self.next_week = count(), str(utc_now().date() + timedelta(days=7))
        self.pupils = school.pupils(9)
        school.sql("UPDATE players SET password_hash = 'a hash'")
        self.rooms = {
            "mine": school.mine(self.pupils, guests="on"),
            "zibbit": school.zibbit(self.pupils, guests="on"),
        }
        self.rooms["mine"].play_round()
        self.rooms["zibbit"].write(self.pupils[0], "Once upon a time")
        self.rooms["zibbit"].finish_story()
        reported = self.rooms["zibbit"].word_id(0)
        self.rooms["zibbit"].do(self.pupils[1], "report", word_id=reported)
        self.rooms["zibbit"].attempt(self.pupils[2], "propose", phrase="my dad hits me")
        self._client = self.app.test_client(use_cookies=False)
        self._token = school.head.client.environ_base["HTTP_X_CSRFTOKEN"]
        with school.head.client.session_transaction() as session:
            self._signed_out = {"csrf_token": session["csrf_token"]}

    def cookie(self, player_id=None):
        """Of a new sign-in, so that no request depends on what an earlier one did to the last."""
        with self.app.test_request_context() as context:
            if player_id:
                login_user(db.session.get(Player, player_id))
            signer = self.app.session_interface.get_signing_serializer(self.app)
            return signer.dumps({**self._signed_out, **context.session})

    def guest_in(self, room):
        assert self.school.visitor().client.post(f"{room.path}/join").status_code == 302
        return self.school.sql("SELECT max(id) FROM players")[0][0]

    def room_of(self, game, person, **choices):
        """A class room, or this person's own game."""
        if game in self.rooms:
            return self.rooms[game]
        started = person.client.post(f"/play/{game}", data={"afresh": "on", **choices})
        return Room(self.school, started.location[-6:])

    def parts(self, rule, game="mine"):
        """What each part of the path stands for. Whatever a request can use up is renewed."""
        game = next((name for name in self.rooms if rule.rule.startswith(f"/{name}/")), game)
        makers = {
            "assignment_id": lambda: self.practice_for("7P"),
            "code": lambda: self.room_of(game, self.school.head).code,
            "case_id": lambda: self.school.sql("SELECT min(id) FROM cases")[0][0],
            "class_id": lambda: self.school.make_class("7A", self.pupils),
            "game": lambda: game,
            "name": lambda: "mine/cover.svg",
            "number": lambda: 99,
            "player_id": self._card_holder,
            "points_id": self._points,
            "set_id": self._set,
            "token": self._setup_token if rule.rule.startswith("/setup") else self._card,
            "term_id": self._empty_term,
            "version": lambda: "1",
            "work_id": lambda: self.school.sql("SELECT min(id) FROM keepsakes")[0][0],
        }
        if rule.rule.startswith("/events/"):
            makers["code"] = self._ended_event if rule.rule.endswith("/prizes") else self._event
        elif rule.rule == "/events":
            self._ended_event()  # which ends the unstarted, since a host may have only so many
        return {name: str(makers[name]()) for name in rule.arguments}

    def practice_for(self, class_name):
        """The head is put in the class, since it is they who visit every address."""
        class_id, head = self.school.make_class(class_name), self.school.head
        self.school.sql("INSERT OR IGNORE INTO class_pupils VALUES (?, ?, 0)", class_id, head.id)
        self.school.sql("DELETE FROM assignments WHERE class_id = ?", class_id)
        giving = "INSERT INTO assignments VALUES (NULL, ?, NULL, 'Sevens', ?, datetime(), ?)"
        self.school.sql(giving, class_id, '{"mode": "maths", "tables": "7"}', self.next_week)
        return self.school.sql("SELECT id FROM assignments WHERE class_id = ?", class_id)[0][0]

    def leaver(self):
        found = self.school.sql("SELECT id FROM players WHERE username = 'leaver'")
        leaver_id = found[0][0] if found else self.school.add("leaver").id
        self.school.sql("UPDATE players SET left_at = created_at WHERE id = ?", leaver_id)
        return leaver_id

    def _empty_term(self):
        self.school.sql("INSERT OR IGNORE INTO terms (id, name) VALUES (0, 'Long ago')")
        return 0

    def _event(self):
        live = "SELECT code FROM events WHERE ended_at IS NULL"
        if not self.school.sql(live):
            self.school.event("zibbit", self.pupils).do("start")
        return self.school.sql(live)[0][0]

    def _ended_event(self):
        """Nobody entered it, since by now the pupils may have been signed out."""
        self.school.sql(
            "UPDATE events SET status = 'ENDED', ended_at = created_at WHERE status = 'GATHERING'"
        )
        ended = "SELECT code FROM events WHERE ended_at IS NOT NULL"
        if not self.school.sql(ended):
            self.school.event("zibbit", []).do("end")
        return self.school.sql(ended)[0][0]

    def _card_holder(self):
        self.school.sql("UPDATE players SET left_at = NULL WHERE username = 'holder'")
        found = self.school.sql("SELECT id FROM players WHERE username = 'holder'")
        return found[0][0] if found else self.school.add("holder").id

    def _card(self):
        statement = "UPDATE players SET card_hash = ? WHERE id = ?"
        self.school.sql(statement, card_hash(CARD), self._card_holder())
        return CARD

    def _points(self):
        award = {"to": self.pupils[0].username, "amount": 1, "reason": "Tidy"}
        self.school.head.client.post("/admin/points", data=award)
        return self.school.last_points_of(self.pupils[0])

    def _set(self):
        """The first of the starter sets, with two questions whose keys are known."""
        pairs = [{"prompt": key, "answers": ["un"], "wrong": [], "key": key} for key in "ab"]
        renewing = "UPDATE question_sets SET questions = ?, size = 2 WHERE id = 1"
        self.school.sql(renewing, json.dumps(pairs))
        return 1

    def _setup_token(self):
        with self.app.app_context():
            return setup_token()

    def send(self, method, path, cookie, *, is_socket=False, environ=(), **options):
        """The response, read to its end unless it is a live view, which has none."""
        environ = {
            "HTTP_COOKIE": f"housecup={cookie}",
            "HTTP_X_CSRFTOKEN": self._token,
            **dict(environ),
        }
        ours, theirs = socket.socketpair()
        with ours, theirs:
            response = self._client.open(
                path,
                method=method,
                base_url="ws://localhost" if is_socket else None,
                environ_overrides={"gunicorn.socket": ours, **environ},
                **options,
            )
            is_live = method == "GET" and response.mimetype == "text/event-stream"
            body = b"" if is_live else response.get_data()
            response.close()
            response.set_data(body)
        return response


def path_of(rule, parts):
    return PATH_PART.sub(lambda part: parts[part[1]], rule.rule)
