"""The Mine's audiences, and the view that each gets. Only this module lets the word out."""

from games.contract import EVERYONE, Audience, Look, Occasion, Role, View, Viewer, Views, is_bot
from games.mine import sidelines, views
from games.mine.chat import spectators_lines
from games.mine.election import candidates, tally
from games.mine.guessing import final_guess, guessing_teams, majority
from games.mine.matchmaking import planned_lineup, players_missing
from games.mine.rounds import is_deserted, round_in_play
from games.mine.settings import MOST_TEAMS, SMALLEST_TEAM, Teams
from games.mine.state import Ballot, Phase, Player, Round, State, Team
from games.mine.strata import buried, finds_between, stratum_of
from games.mine.tunnel import has_forfeited, ores
from games.mine.views import Hold, Task

DRAWER = "drawer"
BENCH = "bench"
CHEERS_SHOWN = 12

ByAudience = dict[Audience, View]


def _me(player_id: int) -> Audience:
    return ("player", player_id)


def _team(team_id: int) -> Audience:
    return ("team", team_id)


def audiences(state: State, viewer: Viewer) -> tuple[Audience, ...]:
    if viewer.role is not Role.PLAYER:
        return (viewer.role, EVERYONE)
    player = state.players[viewer.player_id]
    if player.team_id is None:
        return (_me(player.id), BENCH, EVERYONE)
    if state.round and state.round.drawer_id == player.id and _task(state, player) is Task.DRAW:
        return (_me(player.id), DRAWER, _team(player.team_id), EVERYONE)
    return (_me(player.id), _team(player.team_id), EVERYONE)


def all_views(state: State) -> Views:
    prompt, stage = _prompt_and_stage(state)
    is_waiting = state.phase is Phase.WAITING
    teams, chosen = state.teams.values(), state.settings.question_set
    return {
        "timer": {EVERYONE: _timer(state)},
        "prompt": prompt,
        "stage": stage,
        "queue": {EVERYONE: views.Queue(_people(state.waiting_players()))} if is_waiting else {},
        "tunnels": {EVERYONE: views.Tunnels(tuple(_tunnel(state, team) for team in teams))},
        "submitted": _submitted(state),
        "cheers": _cheers(state),
        "team": {BENCH: _bench(state), **{_team(team.id): _crew(state, team) for team in teams}},
        "me": {_me(player.id): _private(state, player) for player in state.players.values()},
        "chat": {
            Role.SPECTATOR: views.PublicChat(spectators_lines(state)),
            Role.MODERATOR: views.StaffChat(tuple(state.chat)),
            **{_team(team.id): views.TeamChat(tuple(team.chat)) for team in teams},
        },
        "chat-notice": {
            Role.SPECTATOR: views.ChatNotice(state.settings.spectator_chat),
            **({} if state.chat_is_on else {EVERYONE: views.ChatOff()}),
        },
        "roll": {Role.MODERATOR: _roll(state)},
        "desk": {Role.MODERATOR: _desk(state)},
        "left-out": {Role.MODERATOR: chosen.left_out} if chosen and not state.round else {},
    }


def _people(players: list[Player]) -> tuple[views.Person, ...]:
    return tuple(views.Person(p.id, p.nickname, p.is_present, p.look) for p in players)


def _current_round(state: State) -> Round | None:
    return None if state.phase is Phase.WAITING else state.round


def _timer(state: State) -> views.Timer:
    round_ = _current_round(state)
    return views.Timer(
        phase=state.phase,
        round=state.round_number,
        drawing_team_id=round_.team_id if round_ else None,
        began_at=state.phase_began_at,
        ends_at=state.phase_ends_at,
        is_last_call=bool(round_ and round_.is_last_call and state.phase is Phase.DRAWING),
    )


def _prompt_and_stage(state: State) -> tuple[ByAudience, ByAudience]:
    round_ = _current_round(state)
    if round_ is None:
        hold, missing = _hold(state), players_missing(state)
        lobby = views.Lobby(
            hold,
            missing,
            bool(state.teams),
            len(state.waiting_players()),
            state.settings.teams is Teams.BY_HOUSE,
        )
        return {EVERYONE: views.Waiting(hold, missing)}, {EVERYONE: lobby}

    word, slot, drawing_team = round_.word, round_.team_slot, _team(round_.team_id)
    if state.phase is Phase.ELECTING:
        return (
            {
                drawing_team: views.Choosing(slot, word.category),
                EVERYONE: views.Choosing(slot, None),
            },
            {drawing_team: _election(state, round_), EVERYONE: views.Interval(slot)},
        )
    if state.phase is Phase.DRAWING:
        drawer, seated = round_.drawer_nickname, state.players.get(round_.drawer_id or 0)
        look = seated.look if seated else None
        hint = word.category if round_.category_is_shown else None
        prompts: ByAudience = {
            DRAWER: views.Secret(word.text, word.category, word.prompt),
            drawing_team: views.Clue(slot, drawer, look, word.shape, word.category),
            EVERYONE: views.Clue(slot, drawer, look, word.shape, hint),
        }
        return prompts, {DRAWER: views.Cue(word.text, round_.wipes, word.prompt)}
    solution = views.Solution(word.text, word.prompt) if round_.drawer_id else views.Solution(None)
    return (
        {EVERYONE: solution},
        {EVERYONE: views.Answers(round_.void, tuple(round_.results), len(round_.cheers))},
    )


def _cheers(state: State) -> ByAudience:
    if state.phase is not Phase.DRAWING or not state.round:
        return {}
    latest = state.round.cheers[-CHEERS_SHOWN:]
    seen = (views.CheerSeen(c.id, c.sticker, state.players[c.player_id].look) for c in latest)
    return {EVERYONE: views.Cheers(tuple(seen))}


def _hold(state: State) -> Hold:
    if state.occasion is Occasion.FRIENDS and not state.teams:
        return Hold.HOST
    if players_missing(state):
        return Hold.PLAYERS
    if state.teams:
        return Hold.DESERTED if is_deserted(state) else Hold.PLAYERS
    return Hold.COUNTDOWN if state.occasion is Occasion.OPEN else Hold.START


def _election(state: State, round_: Round) -> views.Election:
    votes = tally(state, round_)
    standing = {player.id for player in candidates(state, round_.team_id, round_.number)}
    members = _people(state.members(state.teams[round_.team_id]))
    return views.Election(
        round_.word.category,
        tuple(views.Candidate(m, votes[m.id], m.id in standing) for m in members),
    )


def _tunnel(state: State, team: Team) -> views.Tunnel:
    return views.Tunnel(
        team_id=team.id,
        team_slot=team.slot,
        player_ids=tuple(team.player_ids),
        is_present=bool(state.present_members(team)),
        level=team.level,
        distance=team.distance,
        carried_shards=team.carried_shards,
        stratum=stratum_of(team.level),
        ores=ores(state.dice.seed, team.level),
        buried=buried(state.dice.seed, team.level),
        driver=driver(state, team),
        house=views.House(*team.house) if team.house else None,
        boost=team.boost,
        boost_rounds=team.boost_rounds,
    )


def driver(state: State, team: Team) -> Look:
    """A team's people take a round each, so that everybody's drill is seen."""
    drivers = [each for each in team.player_ids if not is_bot(each)] or team.player_ids
    return state.players[drivers[state.round_number % len(drivers)]].look if drivers else Look()


def _submitted(state: State) -> ByAudience:
    round_ = _current_round(state)
    if round_ is None:
        return {}
    guessers = {team.id for team in guessing_teams(state, round_)}
    done = tuple(t.id for t in state.teams.values() if final_guess(round_, t) is not None)
    return {EVERYONE: views.Submitted(round_.team_id, done, len(guessers.union(done)))}


def _bench(state: State) -> views.Bench:
    return views.Bench(
        has_teams=bool(state.teams),
        players_missing=max(0, SMALLEST_TEAM - len(state.waiting_players())),
        has_room_for_a_team=len(state.teams) < MOST_TEAMS,
        may_join_a_team=state.occasion is Occasion.FRIENDS
        or state.settings.teams is Teams.BY_HOUSE,
    )


def _crew(state: State, team: Team) -> views.Crew:
    round_ = _current_round(state)
    ballot = (round_ and round_.ballots.get(team.id)) or Ballot()
    present = state.present_members(team)
    locks = (
        views.LockedWord(pool.text, _people([p for p in present if ballot.locks.get(p.id) == word]))
        for word, pool in ballot.pools.items()
    )
    result = next((r for r in (round_.results if round_ else ()) if r.team_id == team.id), None)
    return views.Crew(
        team_slot=team.slot,
        members=_people(state.members(team)),
        is_guessing=bool(round_ and state.phase is Phase.DRAWING and round_.team_id != team.id),
        locks=tuple(lock for lock in locks if lock.holders),
        majority=majority(len(present)),
        final_guess=ballot.final_guess,
        result=result,
        finds=finds_between(state.dice.seed, result.dug_from, result.dug_to) if result else (),
        stratum=stratum_of(team.level),
    )


def _task(state: State, player: Player) -> Task:
    round_ = round_in_play(state)
    if player.team_id is None:
        return Task.WAIT
    if round_ is None:
        return Task.REST
    is_drawing_team = player.team_id == round_.team_id
    if state.phase is Phase.ELECTING:
        return Task.ELECT if is_drawing_team else Task.GET_READY
    if is_drawing_team:
        return Task.DRAW if player.id == round_.drawer_id else Task.CHEER
    return Task.GUESS if final_guess(round_, state.team_of(player)) is None else Task.SUBMITTED


def _private(state: State, player: Player) -> views.Me:
    team = None if player.team_id is None else state.teams[player.team_id]
    task, round_ = _task(state, player), _current_round(state)
    forecast = round_.forecasts.get(player.id) if round_ else None
    return views.Me(
        player_id=player.id,
        nickname=player.nickname,
        team_id=player.team_id,
        task=task,
        vote=state.round.votes.get(player.id) if state.round and task is Task.ELECT else None,
        has_forfeited=team is not None and has_forfeited(player, team),
        missed_the_haul=team is not None and _missed_the_haul(state, player, team),
        banked=player.banked,
        reports_made=player.reports_made,
        look=player.look,
        stratum=stratum_of(team.level) if team else None,
        cheers_left=sidelines.cheers_left(round_, player.id) if round_ else 0,
        forecast=forecast,
        forecast_was_right=bool(round_ and forecast and forecast is sidelines.how_it_went(round_)),
    )


def _missed_the_haul(state: State, player: Player, team: Team) -> bool:
    if player.forfeited_level != team.level - 1 or not (round_ := _current_round(state)):
        return False
    return any(each.team_id == team.id and each.shards_banked for each in round_.results)


def _roll(state: State) -> views.Roll:
    plan = sorted(planned_lineup(state).items())
    planned = [views.DeskTeam(None, slot, _people(members)) for slot, members in plan]
    formed = [
        views.DeskTeam(t.id, t.slot, _people(state.members(t)), t.boost, t.boost_rounds)
        for t in state.teams.values()
    ]
    return views.Roll(tuple(formed or planned), () if planned else _people(state.players_to_deal()))


def _desk(state: State) -> views.Desk:
    in_play = round_in_play(state)
    can_start = state.phase is Phase.WAITING and _hold(state) is not Hold.PLAYERS
    return views.Desk(
        can_start=can_start,
        can_plan=can_start and state.occasion is Occasion.CLASS and not state.teams,
        has_plan=bool(planned_lineup(state)),
        has_begun=bool(state.teams),
        round_to_void=in_play.number if in_play else None,
        chat_is_on=state.chat_is_on,
        spectator_chat=state.settings.spectator_chat,
    )
