"""The Mine's badges, and who has won one in a round."""

from games.contract import Badge, Effect, Feat
from games.mine.state import Result, Round, State
from text.messages import _

QUICK_SHARE = 0.2  # of the time to draw, so that a slower pace allows longer
FEWEST_TEAMS_OF_PEOPLE = 2
DEEP_LEVEL = 8

QUICK_THINKER = Badge(
    "quick-thinker",
    _("Quick Thinker"),
    _("Think of the right word, and get your team to send it in the first fifth of the time."),
)
CLEAR_ARTIST = Badge(
    "clear-artist",
    _("Clear Artist"),
    _("Draw so that every team gets it, with people in two or more."),
)
DEEP_DIGGER = Badge("deep-digger", _("Deep Digger"), _("Dig down to the Lost City, at level 8."))
BADGES = (QUICK_THINKER, CLEAR_ARTIST, DEEP_DIGGER)


def feats(state: State, round_: Round) -> list[Effect]:
    """Call this once the round is scored, while the drawing phase is still the current one."""
    won = [Feat(each, QUICK_THINKER) for r in round_.results for each in _quick(state, round_, r)]
    won += [Feat(each, DEEP_DIGGER) for r in round_.results for each in _deep(state, r)]
    guessers = [result for result in round_.results if not result.drew]
    of_people = sum(state.teams[result.team_id].people > 0 for result in guessers)
    was_clear = of_people >= FEWEST_TEAMS_OF_PEOPLE and all(r.is_right for r in guessers)
    if was_clear and round_.drawer_id in state.players:
        won.append(Feat(round_.drawer_id, CLEAR_ARTIST))
    return [*won]


def _quick(state: State, round_: Round, result: Result) -> list[int]:
    if not result.is_right:
        return []
    ballot = round_.ballots[result.team_id]
    if ballot.submitted_at - state.phase_began_at > state.settings.draw_seconds * QUICK_SHARE:
        return []
    typists = {pool.typist_id for pool in ballot.pools.values() if pool.text == result.guess}
    return [each for each in state.teams[result.team_id].player_ids if each in typists]


def _deep(state: State, result: Result) -> list[int]:
    if not result.dug_from[0] < DEEP_LEVEL <= result.dug_to[0]:
        return []
    return [player.id for player in state.present_members(state.teams[result.team_id])]
