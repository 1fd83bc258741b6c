"""Dealing teams that are each of one house. Pupils with no house count as one more."""

from math import ceil

from games.contract import is_bot
from games.mine.settings import FEWEST_TEAMS, LARGEST_TEAM, SMALLEST_TEAM
from games.mine.state import Player, State, Team


def house_id(of: Player | Team) -> int | None:
    return of.house[0] if of.house else None


def teams_open_to(state: State, player: Player) -> list[Team]:
    """Those of their house that have a person in them, and a place."""
    theirs = (team for team in state.teams.values() if house_id(team) == house_id(player))
    return [team for team in theirs if 0 < team.people < LARGEST_TEAM]


def _houses(state: State, players: list[Player]) -> list[list[Player]]:
    """Those who need a new team, by house. A house with nobody present needs none yet."""
    houses: dict[int | None, list[Player]] = {}
    for player in players:
        if not is_bot(player.id) and not teams_open_to(state, player):
            houses.setdefault(house_id(player), []).append(player)
    return [each for each in houses.values() if any(player.is_present for player in each)]


def players_missing(state: State) -> int:
    """To complete each small house's team, and then to make three teams in all."""
    houses = _houses(state, state.players_to_deal())
    short = sum(max(0, SMALLEST_TEAM - len(each)) for each in houses)
    possible = len(state.present_teams()) + sum(max(1, len(h) // SMALLEST_TEAM) for h in houses)
    bots = sum(is_bot(player.id) for player in state.waiting_players())
    return max(0, short + max(0, FEWEST_TEAMS - possible) * SMALLEST_TEAM - bots)


def deal(state: State, shuffled: list[Player], most: int) -> list[list[Player]]:
    """A house of under three waits, unless there are bots to make it up."""
    bots, size = [each for each in shuffled if is_bot(each.id)], state.settings.team_size
    houses = []
    for house in _houses(state, shuffled):
        if (short := max(0, SMALLEST_TEAM - len(house))) <= len(bots):
            houses.append(house + [bots.pop() for _ in range(short)])
    houses += [bots] * (len(bots) >= SMALLEST_TEAM)
    counts = [max(len(h) // size, ceil(len(h) / LARGEST_TEAM)) for h in houses]
    for at, house in enumerate(houses):  # smaller teams than were asked for, if it takes that
        more = max(0, FEWEST_TEAMS - len(state.present_teams()) - sum(counts))
        counts[at] = min(counts[at] + more, len(house) // SMALLEST_TEAM)
    teams = [h[index::n] for h, n in zip(houses, counts, strict=True) for index in range(n)]
    return teams[:most]
