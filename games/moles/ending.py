"""Paying for a game, and marking one that no child could have played."""

from statistics import median

from msgspec import Struct

from games.contract import Award, Effect, Keep
from games.moles.settings import Mode
from games.moles.state import Phase, State

# Measured at the server, so a slow network only ever makes a reaction look more human.
QUICKEST_HUMAN_SECONDS = {Mode.CLASSIC: 0.2, Mode.MATHS: 0.5}
FEWEST_REACTIONS_TO_JUDGE = 5


class QuickGame(Struct, frozen=True):
    """For a moderator to look at. The points are paid all the same."""

    player_id: int
    mode: Mode
    score: int
    bopped: int
    median_reaction: float


def finish(state: State) -> list[Effect]:
    if state.phase is Phase.OVER:
        return []
    state.phase, state.moles = Phase.OVER, []
    if state.player_id is None or not state.score:
        return []
    effects: list[Effect] = [Award(state.player_id, state.score, "game")]
    if len(state.reactions) >= FEWEST_REACTIONS_TO_JUDGE:
        mode, reaction = state.settings.mode, median(state.reactions)
        if reaction < QUICKEST_HUMAN_SECONDS[mode]:
            marked = QuickGame(state.player_id, mode, state.score, state.bopped, reaction)
            effects.append(Keep(1, marked, (state.player_id,)))
    return effects
