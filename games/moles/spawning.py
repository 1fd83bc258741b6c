"""Moles popping up and ducking."""

from random import Random

from games.moles.commands import HOLES
from games.moles.settings import Kind, Mode, Settings
from games.moles.state import Mole, Question, State
from games.moles.sums import make_question

SECONDS_APART = {Mode.CLASSIC: (0.45, 0.85), Mode.MATHS: (1.4, 2.0)}
SECONDS_UP = {Mode.CLASSIC: 1.6, Mode.MATHS: 6.0}
LINGERING = {Kind.HELMET: 1.4, Kind.GOLDEN: 0.75}
HOLE_REST_SECONDS = 0.6
# An answer for a mole that left within this time is merely late, and so is not a miss.
MEMORY_SECONDS = 3


def pick_kind(settings: Settings, rng: Random) -> Kind:
    shares = settings.shares
    return rng.choices(list(shares), list(shares.values()))[0]


def spawn(state: State, now: float) -> None:
    settings, rng = state.settings, state.dice.roll()
    state.next_spawn_at = now + rng.uniform(*SECONDS_APART[settings.mode]) * settings.slowness
    state.moles = [mole for mole in state.moles if now < mole.ducks_at + MEMORY_SECONDS]
    busy = {mole.hole for mole in state.moles if now < mole.ducks_at + HOLE_REST_SECONDS}
    kind = pick_kind(settings, rng)
    hits = 2 if kind is Kind.HELMET else 1
    state.moles.append(
        Mole(
            id=rng.getrandbits(48),
            hole=rng.choice([hole for hole in HOLES if hole not in busy]),
            kind=kind,
            shown_at=now,
            ducks_at=now + SECONDS_UP[settings.mode] * LINGERING.get(kind, 1) * settings.slowness,
            hits_left=hits,
            questions=_questions(state, rng, hits) if settings.mode is Mode.MATHS else [],
        )
    )
    state.every_mole_id.append(state.moles[-1].id)


def _questions(state: State, rng: Random, count: int) -> list[Question]:
    others = [question for mole in state.moles for question in mole.questions]
    for _ in range(count):
        others.append(make_question(state.settings.sums, rng, {each.answer for each in others}))
    return others[-count:]


def duck(state: State, now: float) -> None:
    for mole in state.moles:
        if mole.ducks_at <= now:
            mole.is_up = False
