"""A class in an Emerald Mine room on a real server."""

from tests.support.waiting import until

# Long enough that no clock runs out by itself. Each phase but the reveal is ended by play.
UNHURRIED = {"election_seconds": 600, "draw_seconds": 600, "reveal_seconds": 1}


class MineRoom:
    def __init__(self, teacher, pupils, **settings):
        self.teacher = teacher
        self.code = teacher.open_room("mine", **{**UNHURRIED, "team_size": 3, **settings})
        self.pupils = {}
        self.sockets = {}
        for pupil in pupils:
            self.seat(pupil)

    def seat(self, pupil):
        pupil.join(self.code)
        self.pupils[pupil.state(self.code)["me"]["player_id"]] = pupil
        self.sockets[pupil] = pupil.socket(self.code)
        self.sockets[pupil].heard("region-me")

    def close(self):
        for socket in self.sockets.values():
            socket.close()

    def state(self):
        return self.teacher.state(self.code)

    def reach(self, phase):
        return until(lambda: (state := self.state())["phase"] == phase and state)

    def start(self):
        self.teacher.do(self.code, "start")
        return self

    def members(self, team):
        return [self.pupils[player_id] for player_id in team["player_ids"]]

    def drawing_team(self):
        state = self.state()
        return next(t for t in state["teams"] if t["team_id"] == state["drawing_team_id"])

    def guessing_teams(self):
        state = self.state()
        return [t for t in state["teams"] if t["team_id"] != state["drawing_team_id"]]

    def elect(self, drawer=None):
        """The drawing team votes as one, for the first member who may draw."""
        self.reach("electing")
        team = self.drawing_team()
        first, *others = self.members(team)
        standing = [each for each in team["player_ids"] if drawer in (None, self.pupils[each])]
        chosen = next(
            each for each in standing if first.attempt(self.code, "elect", player_id=each)
        )
        for voter in others:
            voter.do(self.code, "elect", player_id=chosen)
        self.drawer = self.pupils[chosen]
        self.word = self.drawer.state(self.code)["word"]
        return self.drawer

    def sketch(self, points="100,100 400,300"):
        self.drawer.do(self.code, "stroke", points=points)

    def submit(self, team, word):
        members = self.members(team)
        for member in members[: len(members) // 2 + 1]:
            self.sockets[member].send("lock", word=word)

    def play_round(self):
        """Everybody guesses right. Returns the state once the round has been dug."""
        self.elect()
        self.sketch()
        number = self.state()["round"]
        for team in self.guessing_teams():
            self.submit(team, self.word)
        return until(
            lambda: ((s := self.state())["round"], s["phase"]) != (number, "drawing") and s
        )


def speed_up(teacher, code, rounds):
    """So that a level takes two rounds, and not four."""
    for team in until(lambda: teacher.state(code)["teams"]):
        teacher.do(code, "boost", team_id=team["team_id"], factor=2, rounds=rounds)
