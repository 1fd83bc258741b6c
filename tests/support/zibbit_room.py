"""A class in a Zibbit room on a real server."""


class ZibbitRoom:
    def __init__(self, teacher, pupils, **settings):
        self.teacher = teacher
        unhurried = {"game_seconds": 600, "decay_seconds": 600}
        self.code = teacher.open_room("zibbit", **{**unhurried, **settings})
        self.sockets = {}
        for pupil in pupils:
            pupil.join(self.code)
            self.sockets[pupil] = pupil.socket(self.code)
            self.sockets[pupil].heard("region-me")

    def close(self):
        for socket in self.sockets.values():
            socket.close()

    def start(self):
        self.teacher.do(self.code, "start")
        return self

    def state(self):
        return self.teacher.state(self.code)

    def story(self):
        return " ".join(word["word"] for word in self.state()["story"])

    def propose(self, pupil, phrase):
        pupil.do(self.code, "propose", phrase=phrase)
        return self.state()["candidates"][-1]["candidate_id"]

    def write(self, author, phrase):
        candidate_id = self.propose(author, phrase)
        for voter in self.sockets:
            voter.attempt(self.code, "vote", candidate_id=candidate_id)
