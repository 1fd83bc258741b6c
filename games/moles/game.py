"""Whack-a-mole's `Game` class, which passes each command to the rule that handles it."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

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
    Role,
    View,
    Viewer,
    Views,
)
from games.dice import Dice
from games.moles import answering, asking, badges, gardens, mallet, sitting, views
from games.moles.audiences import all_views, own_views
from games.moles.commands import Again, Answer, Swing
from games.moles.settings import Mode, Settings
from games.moles.state import Garden, Phase, State
from text.messages import _


class Moles(Game[State]):
    name = "moles"
    title = _("Whack-a-mole")
    settings_type = Settings
    state_type = State
    state_version = 2
    paced_settings = ("game_seconds", "slowness")
    command_types = (Swing, Answer, Again)
    has_open_room = False
    shows_house_points = True
    has_question_modes = True
    is_timed = True
    friends_settings: ClassVar = {"minutes": 3}
    badges = badges.BADGES

    def new(self, settings: Settings, seed: int, now: float, occasion: Occasion) -> State:
        is_practice = occasion is Occasion.PRACTICE
        is_alone = is_practice or occasion is Occasion.OPEN
        state = State(settings, Dice(seed), is_alone, is_practice, *asking.input_for(settings))
        state.is_for_friends = occasion is Occasion.FRIENDS
        state.language = self.language
        return state

    def migrate(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 was one pupil's one game, and was saved only before it began and once over."""
        state = {"settings": saved["settings"], "dice": saved["dice"], "is_alone": True}
        state["input"] = "numbers" if saved["settings"]["mode"] == "maths" else "swings"
        if saved["phase"] != "over" or not (player_id := saved["player_id"]):
            return state
        garden = {name: saved[name] for name in ("phase", "dice", "score", "bopped", "misses")}
        garden |= {"player_id": player_id, "deck": {}, "slowness": 1, "seconds": 0}
        player = {"id": player_id, "nickname": "", "house_id": None, "garden": garden, "games": 1}
        return state | {"phase": "over", "players": {player_id: player}}

    def apply(self, state: State, actor: Actor, command: Command, now: float) -> list[Effect]:
        effects = self._carry_out(state, actor, command, now)
        if isinstance(command, Swing | Answer | Again):
            return [*effects, gardens.note_change(state, actor.id)]
        for player_id in {*state.players, *state.due}:
            gardens.note_change(state, player_id)
        return effects

    def _carry_out(self, state: State, actor: Actor, command: Command, now: float) -> list[Effect]:
        settings = state.settings
        match command:
            case Swing(hole=hole, mole_id=mole_id):
                garden = _in_play(state, actor, is_a_swing=True)
                if mole := mallet.swing(garden, settings, hole, mole_id, now):
                    if settings.mode is Mode.CLASSIC:
                        mallet.hit(garden, mole, now)
                    else:
                        answering.choose(garden, settings, mole, now)
            case Answer(value=value, turn=turn):
                garden = _in_play(state, actor, is_a_swing=False)
                return answering.type_answer(
                    garden, settings, str(value), turn, now, self.is_clean, state.language
                )
            case Again():
                sitting.play_again(state, state.players[actor.id], now)
            case contract.Join():
                return sitting.join(state, actor, now)
            case contract.Connect():
                sitting.connect(state, state.players[actor.id], now)
            case contract.Drop():
                state.players[actor.id].is_here = False
            case contract.Leave():
                return sitting.leave(state, actor.id)
            case contract.Forget(player_id=player_id):
                state.players.pop(player_id, None)
            case contract.Start():
                sitting.start(state, now)
            case contract.End(keep=keep):
                return sitting.end(state, pays=keep or state.is_alone)
        return []

    def deadline(self, state: State) -> float | None:
        if state.phase is Phase.PLAYING and state.ends_at is not None:
            return min([state.ends_at + mallet.LATE_SECONDS, *state.due.values()])
        return min(state.due.values(), default=None)

    def advance(self, state: State, now: float) -> list[Effect]:
        if state.ends_at is not None and now >= state.ends_at + mallet.LATE_SECONDS:
            return sitting.end(state, pays=True)
        effects: list[Effect] = []
        for player_id in sorted(each for each, due in state.due.items() if due <= now):
            effects += gardens.advance(state, state.players[player_id], now)
            effects.append(gardens.note_change(state, player_id))
        return effects

    def is_finished(self, state: State) -> bool:
        return state.phase is Phase.OVER

    def seated(self, state: State) -> Collection[int]:
        return state.players.keys()

    def views(self, state: State) -> Views:
        return all_views(state)

    def own_views(self, state: State, player_id: int) -> Mapping[str, View | None]:
        return own_views(state, state.players[player_id])

    def audiences(self, state: State, viewer: Viewer) -> tuple[Audience, ...]:
        is_player = viewer.role is Role.PLAYER
        return (
            (viewer.player_id, EVERYONE) if is_player else (viewer.role, views.ONLOOKERS, EVERYONE)
        )

    def note_earnings(self, state: State, totals: Mapping[int, int]) -> None:
        for player in state.players.values():
            player.earned = totals.get(player.id, player.earned)

    def note_house_points(self, state: State, totals: Mapping[int, int]) -> None:
        state.house_points = dict(totals)

    def note_standing(self, state: State, player_id: int, standing: contract.Standing) -> None:
        if player := state.players.get(player_id):
            player.standing = standing

    def note_needs(self, state: State, player_id: int, needs: Mapping[str, float]) -> None:
        if player := state.players.get(player_id):
            keys = {question.key for question in state.settings.questions}
            player.garden.deck.recall({key: needs[key] for key in needs if key in keys})

    def summary(self, seen: Mapping[str, Any], now: float, utc_now: float) -> dict[str, Any]:
        """A player's is of their own garden, and anybody else's is of the whole sitting."""
        timer, sign, race = seen["timer"], seen.get("sign"), seen.get("race")
        question = sign.question if sign else None
        seconds_left = max(0, timer.ends_at - max(now, timer.starts_at))
        return {
            "phase": timer.phase.value,
            "score": sum(lane.points for lane in race.lanes) if race else seen["prompt"].points,
            "seconds_left": 0 if timer.phase is Phase.OVER else round(seconds_left, 2),
            "asking": question,
            "moles": [
                {
                    "mole_id": hole.mole_id,
                    "hole": hole.hole,
                    "kind": hole.kind.value,
                    "question": question if hole.label is None else None,
                    "label": hole.label,
                }
                for hole in seen.values()
                if isinstance(hole, views.Hole) and hole.is_up
            ],
        }


def _in_play(state: State, actor: Actor, *, is_a_swing: bool) -> Garden:
    settings, garden = state.settings, state.players[actor.id].garden
    if is_a_swing and not settings.takes_swings:
        raise Refused(_("In this game, type a mole's answer to bop it."))
    if not is_a_swing and settings.takes_swings:
        raise Refused(_("There is nothing to type in this game. Swing at the moles!"))
    if garden.phase is not Phase.PLAYING:
        raise Refused(
            _("That game is over.") if garden.phase is Phase.OVER else _("Wait for the countdown!")
        )
    return garden
