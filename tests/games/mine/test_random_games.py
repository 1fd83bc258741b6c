"""Random games, with joins, drops and kicks, checked after every move."""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.contract import MODERATOR, PROJECTOR, SPECTATOR, End, Refused, Start, player_viewer
from games.mine.commands import Boost, KickTeam, Ready, VoidRound
from games.mine.words import Word
from realtime.rooms.match import Match
from tests.support.mine_table import MineTable


class RandomGame:
    def __init__(self, seed, players, team_size, hosted):
        self.rng = Random(seed)
        self.table = MineTable(seed=seed, hosted=hosted, team_size=team_size, seat_seconds=200)
        self.table.arrive(players)
        self.founders = {}  # team: its members when it was formed
        self.levels = {}
        self.offline = set()
        self.ever_dropped = set()
        self.due = set()  # (player, team, level): finished while they had never been away

    def move(self):
        table, rng = self.table, self.rng
        player = rng.choice([*table.state.players] or [0])
        team = rng.choice([*table.state.teams] or [0])
        moves = [
            (3, lambda: table.arrive(rng.randint(1, 3))),
            (3, lambda: self.drop(player)),
            (4, lambda: self.reconnect(rng.choice([*self.offline] or [player]))),
            (2, lambda: table.leave(player)),
            (1, lambda: table.moderate(KickTeam(team))),
            (1, lambda: table.moderate(VoidRound())),
            (2, lambda: table.moderate(Boost(team, 2, 5))),
            (3, lambda: table.moderate(Start())),
            (1, lambda: table.do(player, Ready())),
            (3, lambda: table.vote(player, player)),
            (3, lambda: table.lock(player, rng.choice(["aa", "bb"]))),
            (2, lambda: table.say(player, "!", rng.choice(["team", "drawers"]))),
            (15, lambda: table.phase == "drawing" and table.sketch()),
            (10, lambda: table.phase == "drawing" and table.finish_round()),
            (20, lambda: table.wait(rng.choice([0.5, 4, 9, 11]))),
            (1, lambda: table.wait(100)),
        ]
        with suppress(Refused):
            rng.choices([move for _, move in moves], [weight for weight, _ in moves])[0]()

    def drop(self, player):
        self.table.drop(player)
        self.offline.add(player)
        self.ever_dropped.add(player)

    def reconnect(self, player):
        self.offline.discard(player)
        self.table.reconnect(player)

    def check_teams(self):
        state = self.table.state
        assert len(state.players) <= 99
        assert len(state.teams) == len({team.slot for team in state.teams.values()}) <= 33
        for team in state.teams.values():
            founders = self.founders.setdefault(team.id, set(team.player_ids))
            assert 3 <= len(founders) <= 30
            assert team.player_ids
            assert set(team.player_ids) <= founders
        in_teams = {p: team.id for team in state.teams.values() for p in team.player_ids}
        assert in_teams == {p.id: p.team_id for p in state.players.values() if p.team_id}

    def check_shards(self):
        for team in self.table.teams:
            for level in range(self.levels.get(team.id, 1), team.level):
                self.due |= {(p, team.id, level) for p in set(team.player_ids) - self.ever_dropped}
            self.levels[team.id] = team.level
        paid = Counter()
        for award in self.table.awards:
            _, team_id, _, level = award.cause.split()
            paid[award.player_id, int(team_id), int(level)] += 1
            assert award.amount == self.table.level_shards(int(level))
            assert award.player_id in self.founders[int(team_id)]
            assert int(level) < self.levels[int(team_id)]
        assert set(paid.values()) <= {1}
        assert self.due <= set(paid)

    def check_secret(self):
        """With another word of the same length and category, only the drawer sees a difference."""
        table = self.table
        if table.phase not in ("electing", "drawing"):
            return
        word = table.state.round.word
        twin = Match(table.game, table.match.snapshot(), table.now, lambda: table.seconds)
        twin.state = msgspec.json.decode(msgspec.json.encode(table.state), type=type(table.state))
        twin.state.round.word = Word(" ".join("q" * n for n in word.shape), word.category)
        viewers = [SPECTATOR, MODERATOR, PROJECTOR, *map(player_viewer, table.state.players)]
        told = [v.player_id for v in viewers if twin.seen_by(v) != table.match.seen_by(v)]
        is_drawing = table.phase == "drawing" and table.drawer in table.state.players
        assert told == ([table.drawer] if is_drawing else [])

    def check_round_ends(self):
        table = self.table
        number = table.state.round_number
        table.wait(30 * (10 + 75) + 8)  # every member of the largest team could be elected in turn
        assert table.phase == "waiting" or table.state.round_number > number


@pytest.mark.slow
@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32),
    players=st.integers(6, 99),
    team_size=st.integers(3, 30),
    hosted=st.booleans(),
)
def test_teams_stay_in_bounds_shards_are_banked_once_and_the_word_never_leaks(
    seed, players, team_size, hosted
):
    game = RandomGame(seed, players, team_size, hosted)
    for _ in range(150):
        game.move()
        game.check_teams()
        game.check_shards()
        game.check_secret()
    game.check_round_ends()
    game.table.moderate(End(keep=False))
    game.check_teams()
    game.check_shards()


def test_random_games_go_deep_enough_to_mean_something():
    game = RandomGame(seed=3, players=30, team_size=4, hosted=False)
    for _ in range(400):
        game.move()
    assert game.table.state.round_number > 10
    assert len(game.table.awards) > 20
    assert game.table.match.room.barred
