"""Whack-a-mole, as the room engine sees it."""

from collections.abc import Collection, Mapping
from typing import Any

from games import contract
from games.contract import (
    EVERYONE,
    Actor,
    Audience,
    Command,
    Effect,
    Game,
    Occasion,
    Refused,
    Viewer,
    Views,
)
from games.dice import Dice
from games.moles import mallet, spawning, views
from games.moles.commands import Answer, Swing
from games.moles.ending import finish
from games.moles.settings import Settings
from games.moles.state import Phase, State

COUNTDOWN_SECONDS = 3
PAGE_LOAD_SECONDS = 3  # allowed for before the countdown, unless the page connects sooner


class Moles(Game[State]):
    name = "moles"
    title = "Whack-a-mole"
    settings_type = Settings
    state_type = State
    paced_settings = ("game_seconds", "slowness")
    command_types = (Swing, Answer)
    is_solo = True

    def new(self, settings: Settings, seed: int, now: float, occasion: Occasion) -> State:
        state = State(settings, Dice(seed), 0, 0)
        _start_at(state, now + PAGE_LOAD_SECONDS + COUNTDOWN_SECONDS)
        return state

    def apply(self, state: State, actor: Actor, command: Command, now: float) -> list[Effect]:
        match command:
            case Swing(hole=hole, mole_id=mole_id):
                mallet.swing(state, hole, mole_id, now)
            case Answer(value=value):
                mallet.answer(state, value, now)
            case contract.Join():
                if state.player_id not in (None, actor.id):
                    raise Refused("That is somebody else's game. Start your own!")
                state.player_id = actor.id
            case contract.Connect() if state.phase is Phase.COUNTDOWN and not state.has_connected:
                state.has_connected = True
                _start_at(state, now + COUNTDOWN_SECONDS)
            case contract.Leave() if actor.id == state.player_id:
                return finish(state)
            case contract.End():
                return finish(state)
        return []

    def deadline(self, state: State) -> float | None:
        if state.phase is not Phase.PLAYING:
            return state.starts_at if state.phase is Phase.COUNTDOWN else None
        spawns = [state.next_spawn_at] if state.next_spawn_at < state.ends_at else []
        ducks = [mole.ducks_at for mole in state.moles if mole.is_up]
        return min([*spawns, *ducks, state.ends_at + mallet.LATE_SECONDS])

    def advance(self, state: State, now: float) -> list[Effect]:
        if now >= state.ends_at + mallet.LATE_SECONDS:
            return finish(state)
        state.phase = Phase.PLAYING
        spawning.duck(state, now)
        if state.next_spawn_at <= now < state.ends_at:
            spawning.spawn(state, now)
        return []

    def is_finished(self, state: State) -> bool:
        return state.phase is Phase.OVER

    def seated(self, state: State) -> Collection[int]:
        return () if state.player_id is None else (state.player_id,)

    def views(self, state: State) -> Views:
        return views.all_views(state)

    def audiences(self, state: State, viewer: Viewer) -> tuple[Audience, ...]:
        return (EVERYONE,)

    def summary(self, seen: Mapping[str, Any], now: float, utc_now: float) -> dict[str, Any]:
        timer = seen["timer"]
        seconds_left = max(0, timer.ends_at - max(now, timer.starts_at))
        return {
            "phase": timer.phase.value,
            "score": seen["prompt"].points,
            "seconds_left": 0 if timer.phase is Phase.OVER else round(seconds_left, 2),
            "moles": [
                {
                    "mole_id": hole.mole_id,
                    "hole": hole.hole,
                    "kind": hole.kind.value,
                    "question": hole.question,
                }
                for hole in seen.values()
                if isinstance(hole, views.Hole) and hole.is_up
            ],
        }


def _start_at(state: State, time: float) -> None:
    state.starts_at = state.next_spawn_at = time
    state.ends_at = time + state.settings.game_seconds
