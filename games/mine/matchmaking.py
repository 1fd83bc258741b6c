"""Dealing the players who are waiting into teams."""

from math import ceil

from games.contract import Occasion, Refused, is_bot
from games.mine import house_teams
from games.mine.settings import (
    FEWEST_PLAYERS,
    FEWEST_TEAMS,
    LARGEST_TEAM,
    MOST_PLAYERS,
    MOST_TEAMS,
    SMALLEST_TEAM,
    Teams,
)
from games.mine.state import TEAM_NAMES, Player, State, Team
from text.messages import _

Lineup = dict[int, list[Player]]
"""The members of teams that are about to be formed, by slot."""


def _is_by_house(state: State) -> bool:
    return state.settings.teams is Teams.BY_HOUSE


def players_missing(state: State) -> int:
    """How many more must arrive before a round can be played."""
    teams_missing = FEWEST_TEAMS - len(state.present_teams())
    if _is_by_house(state):
        return house_teams.players_missing(state) if teams_missing > 0 else 0
    return max(0, teams_missing * SMALLEST_TEAM - len(state.waiting_players()))


def bots_wanted(state: State) -> int:
    """Enough to reach nine, or to complete the latecomers' team."""
    waiting = len(state.waiting_players())
    has_a_tunnel = len(state.teams) < MOST_TEAMS
    needs_a_team = waiting and has_a_tunnel and state.occasion is not Occasion.FRIENDS
    for_latecomers = SMALLEST_TEAM - waiting if needs_a_team else 0
    if _is_by_house(state):
        for_latecomers = house_teams.players_missing(state) if has_a_tunnel else 0
    return min(max(players_missing(state), for_latecomers), MOST_PLAYERS - len(state.players))


def bots_needed(state: State) -> int:
    """None for a room whose people have all gone, or have yet to reconnect."""
    is_anybody_here = any(p.is_present and not is_bot(p.id) for p in state.players.values())
    return bots_wanted(state) if is_anybody_here else 0


def deal(state: State) -> Lineup:
    """Even teams of about the room's size, with nobody left over if there is room for them."""
    waiting = state.waiting_players()
    taken = {team.slot for team in state.teams.values()}
    free_slots = [slot for slot in range(MOST_TEAMS) if slot not in taken]
    if _is_by_house(state):
        teams = house_teams.deal(state, _shuffled(state), len(free_slots)) if waiting else []
        return dict(zip(free_slots, teams, strict=False))
    wanted = max(
        len(waiting) // state.settings.team_size,
        ceil(len(waiting) / LARGEST_TEAM),
        FEWEST_TEAMS - len(state.present_teams()),
    )
    count = min(wanted, len(waiting) // SMALLEST_TEAM, len(free_slots))
    if not count:
        return {}
    dealt = _shuffled(state)[: count * LARGEST_TEAM]
    return {slot: dealt[index::count] for index, slot in enumerate(free_slots[:count])}


def _shuffled(state: State) -> list[Player]:
    """The people who are present come first, so that dealing spreads them out."""
    players = state.players_to_deal()
    state.dice.roll().shuffle(players)
    return sorted(players, key=lambda p: (not p.is_present, is_bot(p.id)))


def form_teams(state: State, lineup: Lineup) -> None:
    for slot, members in sorted(lineup.items()):
        state.teams_formed += 1
        founders = {player.id: player.nickname for player in members}
        team = Team(state.teams_formed, slot, list(founders), founders)
        houses = {player.house for player in members if not is_bot(player.id)}
        team.house = houses.pop() if _is_by_house(state) and len(houses) == 1 else None
        state.teams[team.id] = team
        for player in members:
            player.team_id = team.id
    for player in state.players.values():
        player.planned_team = None


def seat_latecomers(state: State) -> None:
    """A friend or a housemate joins the team with the fewest people, in place of any bot.

    Anybody else waits for a new team.
    """

    def open_to(player: Player) -> list[Team]:
        if _is_by_house(state):
            return house_teams.teams_open_to(state, player)
        teams = state.present_teams() if state.occasion is Occasion.FRIENDS else []
        return [t for t in teams if len(teams) >= FEWEST_TEAMS and t.people < LARGEST_TEAM]

    for player in state.waiting_players():
        team = min(open_to(player), key=lambda each: each.people, default=None)
        if team is None or is_bot(player.id):
            continue
        if bot_id := next(filter(is_bot, team.player_ids), None):
            team.player_ids.remove(bot_id)
            del state.players[bot_id], team.founders[bot_id]
        team.player_ids.append(player.id)
        team.founders[player.id], player.team_id = player.nickname, team.id


def form_first_teams(state: State) -> None:
    _require_enough_players(state)
    lineup = planned_lineup(state) or deal(state)
    if len(lineup) < FEWEST_TEAMS:
        raise Refused(_("The mine needs at least %(fewest)s teams.", fewest=FEWEST_TEAMS))
    for slot, members in sorted(lineup.items()):
        if not SMALLEST_TEAM <= len(members) <= LARGEST_TEAM:
            raise Refused(
                _(
                    "A team needs %(fewest)s to %(most)s players, and %(team)s has %(size)s.",
                    fewest=SMALLEST_TEAM,
                    most=LARGEST_TEAM,
                    team=TEAM_NAMES[slot],
                    size=len(members),
                )
            )
    form_teams(state, lineup)
    if state.occasion is Occasion.PRACTICE:
        # The one person was dealt first. They guess once, to see how it goes, and then draw.
        theirs, other, *rest = state.teams
        state.bag = [other, theirs, *rest]


def plan_teams(state: State) -> None:
    _require_no_teams(state)
    _require_enough_players(state)
    for player in state.players.values():
        player.planned_team = None
    _write_down(deal(state))


def move_player(state: State, player_id: int, slot: int) -> None:
    _require_no_teams(state)
    lineup = planned_lineup(state)
    if not lineup:
        raise Refused(_("Arrange the teams first."))
    if player_id not in state.players:
        raise Refused(_("That pupil has left the room."))
    _write_down(lineup)
    state.players[player_id].planned_team = slot


def planned_lineup(state: State) -> Lineup:
    """The moderator's plan, if any. Whoever arrived after it goes to the smallest team."""
    lineup: Lineup = {}
    waiting = state.players_to_deal()
    for player in waiting:
        if player.planned_team is not None:
            lineup.setdefault(player.planned_team, []).append(player)
    for player in waiting:
        if lineup and player.planned_team is None:
            housemates = [team for team in lineup.values() if team[0].house == player.house]
            teams = (_is_by_house(state) and housemates) or lineup.values()
            min(teams, key=len).append(player)
    return lineup


def _write_down(lineup: Lineup) -> None:
    for slot, members in lineup.items():
        for player in members:
            player.planned_team = slot


def _require_no_teams(state: State) -> None:
    if state.teams:
        raise Refused(_("Teams can't be changed once the game has started."))


def _require_enough_players(state: State) -> None:
    if (missing := players_missing(state)) and _is_by_house(state):
        raise Refused(
            _(
                "Each house needs a team of 3, and the mine 3 teams. It lacks %(missing)s.",
                missing=missing,
            )
        )
    if missing:
        raise Refused(
            _(
                "The mine needs %(fewest)s players. Waiting for %(missing)s more.",
                fewest=FEWEST_PLAYERS,
                missing=missing,
            )
        )
