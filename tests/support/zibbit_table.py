from games.contract import Keep
from games.zibbit.commands import Flag, Propose, Unflag, Vote
from games.zibbit.game import Zibbit
from tests.support.table import Table


class ZibbitTable(Table):
    game_type = Zibbit

    @classmethod
    def playing(cls, players, **settings):
        table = cls(hosted=False, **settings)
        table.arrive(players)
        return table

    def json(self):
        """With the epoch at the room's start, so that times read as seconds into the test."""
        return self.summary(utc_now=self.now)

    @property
    def status(self):
        return self.json()["game_status"]

    @property
    def story(self):
        return " ".join(word["word"] for word in self.json()["story"])

    @property
    def afloat(self):
        return {candidate["phrase"]: candidate for candidate in self.json()["candidates"]}

    @property
    def kept(self):
        return [effect for effect in self.effects if isinstance(effect, Keep)]

    def propose(self, player, phrase):
        self.do(player, Propose(phrase))
        return self.state.last_id

    def vote(self, proposal_id, *voters):
        for voter in voters:
            self.do(voter, Vote(proposal_id))

    def write(self, author, phrase):
        """Propose, and have others vote until it is accepted."""
        proposal_id = self.propose(author, phrase)
        for voter in self.state.players:
            if voter != author and proposal_id in self.state.proposals:
                self.vote(proposal_id, voter)

    def word_id(self, position):
        return int(self.json()["story"][position]["word_id"])

    def flag(self, position, *players):
        word_id = self.word_id(position)
        for player in players:
            self.do(player, Flag(word_id))

    def unflag(self, position, player):
        self.do(player, Unflag(self.word_id(position)))
