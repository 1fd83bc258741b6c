"""Judging swings and answers."""

from games.contract import Refused
from games.moles.settings import Kind, Mode
from games.moles.state import Mole, Phase, State

POINTS = {Kind.BASIC: 1, Kind.HELMET: 3, Kind.RED: -2, Kind.BONUS: 0, Kind.GOLDEN: 10}
SWING_SECONDS = 0.25
LATE_SECONDS = 0.4  # a mole can be hit this long after it ducks, so slow Wi-Fi costs nothing
# The browser lets one swing wait its turn. A few more arrive at once after the network stalls.
MOST_BUNCHED_SWINGS = 4
QUICK_SECONDS = 5
RED_MEMORY_SECONDS = 5
DISABLED_SECONDS = 1


def swing(state: State, hole: int, mole_id: int | str | None, now: float) -> None:
    _require(state, Mode.CLASSIC, "In Maths mode, answer a mole's sum to bop it.")
    mole = next((mole for mole in state.moles if str(mole.id) == str(mole_id)), None)
    if mole is None and str(mole_id) in map(str, state.every_mole_id):
        return  # held up in the network for seconds, which is not the player's fault
    if mole is None or mole.hole != hole:
        _miss(state, hole, now)
    elif _is_within_reach(state, mole, now):
        _hit(state, mole, now)


def answer(state: State, value: int | str, now: float) -> None:
    _require(state, Mode.MATHS, "There are no sums in this game. Swing at the moles!")
    typed = str(value).strip()
    if not (typed.isascii() and typed.isdigit() and len(typed) <= 6):
        raise Refused("Type a number.")
    for mole in state.moles:
        for question in mole.questions:
            if question.answer == int(typed):
                if question is mole.question and _is_within_reach(state, mole, now):
                    _hit(state, mole, now)
                return
    _miss(state, None, now)


def _require(state: State, mode: Mode, refusal: str) -> None:
    if state.settings.mode is not mode:
        raise Refused(refusal)
    if state.phase is not Phase.PLAYING:
        raise Refused("Wait for the countdown!")


def _is_within_reach(state: State, mole: Mole, now: float) -> bool:
    return not mole.is_bopped and now <= min(mole.ducks_at, state.ends_at) + LATE_SECONDS


def _take_mallet(state: State, now: float) -> bool:
    """Whether this swing happens. Over any stretch of time, no more do than the mallet allows."""
    seconds = SWING_SECONDS / 2 if now < state.quick_until else SWING_SECONDS
    begins_at = max(now, state.mallet_busy_until)
    if now < state.disabled_until or begins_at - now > (MOST_BUNCHED_SWINGS - 1) * SWING_SECONDS:
        return False
    state.mallet_busy_until = begins_at + seconds
    return True


def _miss(state: State, hole: int | None, now: float) -> None:
    if now < state.ends_at and _take_mallet(state, now):
        state.misses += 1
        state.missed_hole = hole
        state.ends_at = max(now, state.ends_at - state.settings.miss_seconds)


def _hit(state: State, mole: Mole, now: float) -> None:
    if not _take_mallet(state, now):
        return
    mole.hits_left -= 1
    if not mole.is_bopped:
        return
    mole.is_up = False
    mole.ducks_at = min(mole.ducks_at, now)
    state.score = max(0, state.score + POINTS[mole.kind])
    if mole.kind is Kind.RED:
        if state.last_red_at is not None and now - state.last_red_at <= RED_MEMORY_SECONDS:
            state.disabled_until = now + DISABLED_SECONDS
        state.last_red_at = now
        return
    state.bopped += 1
    state.reactions.append(round(now - mole.shown_at, 3))
    if mole.kind is Kind.BONUS:
        state.quick_until = now + QUICK_SECONDS
