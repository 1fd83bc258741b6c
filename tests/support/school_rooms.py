"""The rooms and events of a `School`, driven through their routes, with their live pages."""

import re

import gevent

from games.contract import MODERATOR, SPECTATOR, player_viewer
from models.rooms.records import find_room
from realtime.delivery.connection import Connection
from tests.support.forms import words_of


class Page:
    """A live page: the latest HTML of each region."""

    def __init__(self, handle, viewer):
        self.regions, self.is_open, self.ink = {}, True, None
        self._handle = handle
        self._connection = Connection(viewer, str, self._hear, self._hang_up)
        handle.attach(self._connection)

    def _hear(self, message):
        if message.startswith("="):
            self.ink = message[1:]
        parts = re.split(r'<div id="region-([\w-]+)" hx-swap-oob="(\w+)">', message)[1:]
        for name, swap, html in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            self.regions[name] = (self.regions[name] if swap == "beforeend" else "") + html

    def _hang_up(self, _close_code):
        self.is_open = False

    def reads(self, region):
        return words_of(self.regions.get(region, ""))

    def close(self):
        self.is_open = False
        self._handle.detach(self._connection)


class Room:
    def __init__(self, school, code):
        self.school, self.code, self.path = school, code, f"/rooms/{code}"
        self.teacher = school.head
        self.pages = {}
        with school.app.app_context():
            self.id = find_room(code).id

    @property
    def handle(self):
        return self.school.directory.room(self.id)

    def settle(self):
        """Do what is due, and bring every page up to date."""
        if room := self.school.directory.running(self.id):
            room._inbox.tell(lambda: None)
            while room._inbox._jobs or (room.is_running and room.unsaved.is_urgent):
                gevent.sleep(0.001)
            gevent.idle()

    def join(self, *people):
        for person in people:
            joined = person.client.post(f"{self.path}/join")
            assert joined.status_code == 302, words_of(joined)
        return self.connect(*people)

    def connect(self, *people):
        for person in people:
            self.pages[person] = Page(self.handle, player_viewer(person.id))
        self.settle()
        return self

    def drop(self, *people):
        for person in people:
            self.pages.pop(person).close()
        self.settle()

    def watch(self, as_desk=False):
        page = Page(self.handle, MODERATOR if as_desk else SPECTATOR)
        self.settle()
        return page

    def attempt(self, person, do, **fields):
        response = person.post(f"{self.path}/do", do=do, **fields)
        self.settle()
        return response

    def do(self, person, do, **fields):
        response = self.attempt(person, do, **fields)
        assert response.status_code == 204, response.text

    def moderate(self, do, **fields):
        self.do(self.teacher, do, **fields)
        return self

    def state(self, person=None):
        return (person or self.teacher).get(f"{self.path}/state").json

    def wait(self, seconds):
        self.school.wait(seconds)
        self.settle()

    @property
    def present(self):
        return [person for person, page in self.pages.items() if page.is_open]


class ZibbitRoom(Room):
    @property
    def story(self):
        return " ".join(word["word"] for word in self.state()["story"])

    def word_id(self, position):
        return self.state()["story"][position]["word_id"]

    def propose(self, author, phrase):
        self.do(author, "propose", phrase=phrase)
        return self.state()["candidates"][-1]["candidate_id"]

    def write(self, author, phrase):
        candidate_id = self.propose(author, phrase)
        for voter in self.present:
            self.attempt(voter, "vote", candidate_id=candidate_id)

    def finish_story(self):
        state = self.state()
        self.wait(state["game_end_utc_time"] - state["server_utc_time"] + 0.01)


class MineRoom(Room):
    def team_of(self, person):
        return next(team for team in self.state()["teams"] if person.id in team["player_ids"])

    def next_phase(self):
        self.wait(self.state()["seconds_left"] + 0.01)

    def draw(self):
        """On to the first stroke of a drawing. Returns the drawer and the word."""
        while (state := self.state())["phase"] != "drawing":
            self.next_phase()
        team = next(each for each in state["teams"] if each["team_id"] == state["drawing_team_id"])
        members = [person for person in self.present if person.id in team["player_ids"]]
        drawer, word = next((p, word) for p in members if (word := self.state(p)["word"]))
        self.do(drawer, "stroke", points="100,100 400,300")
        return drawer, word

    def guess(self, word):
        for person in self.present:
            self.attempt(person, "lock", word=word)

    def play_round(self):
        self.guess(self.draw()[1])

    def finish_level(self, person):
        level = self.team_of(person)["level"]
        while self.team_of(person)["level"] == level:
            self.play_round()


class Event:
    def __init__(self, school, code):
        self.school, self.code, self.path = school, code, f"/events/{code}"

    def join(self, *people):
        for person in people:
            joined = person.client.post(f"{self.path}/join")
            assert joined.status_code == 302, words_of(joined)
        return self

    def attempt(self, step):
        return self.school.head.post(f"{self.path}/do", do=step)

    def do(self, step):
        assert (response := self.attempt(step)).status_code == 204, response.text
        return self

    def state(self, person=None):
        return (person or self.school.visitor()).get(f"{self.path}/state").json

    def rooms(self, kind, people):
        """Each with its pupils connected."""
        by_code = {}
        for person in people:
            by_code.setdefault(self.state(person)["room"], []).append(person)
        return [kind(self.school, code).connect(*theirs) for code, theirs in by_code.items()]
