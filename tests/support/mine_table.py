from games.contract import Start
from games.mine.commands import Chat, Elect, Lock, Stroke
from games.mine.game import Mine
from games.mine.tunnel import ores
from tests.support.table import Table


class MineTable(Table):
    game_type = Mine

    @classmethod
    def electing(cls, players=9, team_size=3, **settings):
        table = cls(team_size=team_size, **settings)
        table.arrive(players)
        table.moderate(Start())
        return table

    @classmethod
    def drawing(cls, players=9, **settings):
        table = cls.electing(players, **settings)
        table.elect()
        table.sketch()
        return table

    @property
    def phase(self):
        return self.state.phase.value

    @property
    def teams(self):
        return list(self.state.teams.values())

    @property
    def word(self):
        return self.state.round.word.text

    @property
    def drawer(self):
        return self.state.round.drawer_id

    @property
    def drawing_team(self):
        return self.state.teams[self.state.round.team_id]

    @property
    def guessing_teams(self):
        return [team for team in self.teams if team.id != self.state.round.team_id]

    def guessing_team(self, index=0):
        return list(self.guessing_teams[index].player_ids)

    def crew(self, player):
        return self.seen(player)["team"]

    def chat_of(self, who):
        return [line.text for line in self.seen(who)["chat"].entries]

    def level_shards(self, level):
        return sum(ore.shards for ore in ores(self.state.dice.seed, level))

    def vote(self, voter, candidate):
        self.do(voter, Elect(candidate))

    def elect(self):
        while self.phase != "drawing":
            self.wait_for_deadline()

    def sketch(self):
        self.do(self.drawer, Stroke("10,10 200,200"))

    def lock(self, player, word):
        self.do(player, Lock(word))

    def say(self, player, text, to="team"):
        self.do(player, Chat(text, to))

    def submit(self, team, word):
        for member in self.state.present_members(team):
            if self.phase == "drawing" and self.crew(member.id).final_guess is None:
                self.lock(member.id, word)

    def finish_round(self, word=None):
        """Every guessing team submits this word, or else the right one."""
        for team in self.guessing_teams:
            self.submit(team, word or self.word)

    def next_round(self):
        number = self.state.round_number
        while self.state.round_number == number:
            self.wait_for_deadline()

    def play_round(self, word=None):
        self.elect()
        self.sketch()
        self.finish_round(word)
