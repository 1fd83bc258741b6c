"""What each region of the page shows. Only its one player is ever let into the room."""

from games.contract import EVERYONE, View, Views
from games.moles.commands import HOLES
from games.moles.mallet import POINTS, SWING_SECONDS
from games.moles.settings import Kind, Mode, Sums
from games.moles.state import Mole, Phase, State

_EMPTY_HOLES: Views = {f"hole-{hole}": {} for hole in HOLES}


class Timer(View, frozen=True):
    phase: Phase
    mode: Mode
    starts_at: float
    ends_at: float
    game_seconds: float


class Score(View, frozen=True):
    points: int
    bopped: int
    misses: int
    sums: Sums


class Mallet(View, frozen=True):
    swing_seconds: float
    quick_until: float
    disabled_until: float


class Miss(View, frozen=True):
    number: int
    hole: int | None
    seconds: float


class Hole(View, frozen=True):
    hole: int
    mole_id: int
    kind: Kind
    points: int
    hits_left: int
    question: str | None
    ducks_at: float
    is_up: bool


def all_views(state: State) -> Views:
    settings = state.settings
    timer = Timer(state.phase, settings.mode, state.starts_at, state.ends_at, settings.game_seconds)
    miss = Miss(state.misses, state.missed_hole, settings.miss_seconds)
    views: Views = {
        "timer": {EVERYONE: timer},
        "prompt": {EVERYONE: Score(state.score, state.bopped, state.misses, settings.sums)},
        "me": {EVERYONE: Mallet(SWING_SECONDS, state.quick_until, state.disabled_until)},
        "miss": {EVERYONE: miss} if state.misses else {},
        **_EMPTY_HOLES,
    }
    for mole in state.moles:  # the latest in a hole is the one shown
        views[f"hole-{mole.hole}"] = {EVERYONE: _hole(mole)}
    return views


def _hole(mole: Mole) -> Hole:
    return Hole(
        hole=mole.hole,
        mole_id=mole.id,
        kind=mole.kind,
        points=POINTS[mole.kind],
        hits_left=mole.hits_left,
        question=mole.question.text if mole.question else None,
        ducks_at=mole.ducks_at,
        is_up=mole.is_up,
    )
