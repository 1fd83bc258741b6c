"""Zibbit's `Game` class, which passes each command to the rule that handles it."""

from collections.abc import Collection, Mapping
from itertools import groupby
from operator import itemgetter
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from games import contract
from games.contract import Actor, Audience, Command, Effect, Game, Occasion, Viewer, Views
from games.dice import Dice
from games.zibbit import badges, commands, favourites, proposals, rounds, seats, story, views
from games.zibbit.audiences import all_views, audiences
from games.zibbit.bot import ZibbitBot
from games.zibbit.reports import report
from games.zibbit.settings import MOST_PLAYERS, Phrases, Settings
from games.zibbit.state import State, Status
from games.zibbit.writing import opening_line
from text.languages import ENGLISH

LIVELY_ROOM = 6


class Zibbit(Game[State]):
    name = "zibbit"
    title = "Zibbit!"
    settings_type = Settings
    state_type = State
    state_version = 2
    paced_settings = ("game_seconds", "decay_seconds", "cooldown_seconds")
    saved_work_expires = False
    practice_settings: ClassVar = {"break_seconds": 15, "opening_line": opening_line(ENGLISH)}
    friends_settings: ClassVar = {"break_seconds": 40}
    badges = badges.BADGES
    command_types = (
        commands.Propose,
        commands.Vote,
        commands.Flag,
        commands.Unflag,
        commands.Favour,
        commands.Report,
        commands.LetPhrase,
        commands.HoldPhrases,
        commands.RemovePhrase,
        commands.RemoveWord,
    )

    def new(self, settings: Settings, seed: int, now: float, occasion: Occasion) -> State:
        if occasion is not Occasion.CLASS:  # there may be no teacher
            settings = replace(settings, phrases_float=Phrases.AT_ONCE)
        if occasion is Occasion.PRACTICE and settings.opening_line == opening_line(ENGLISH):
            settings = replace(settings, opening_line=opening_line(self.language))
        state = State(settings, awaits_start=occasion is not Occasion.OPEN, dice=Dice(seed))
        state.is_for_friends = occasion is Occasion.FRIENDS
        state.language = self.language
        return state

    def migrate(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        """Version 1 had pads of one size, and did not know which words had come together."""
        for cell, proposal in enumerate(saved["proposals"].values()):
            proposal["cells"] = [cell]
        for _author_id, run in groupby(saved["words"], itemgetter("author_id")):
            words = list(run)
            for word in words:
                word["line"] = words[0]["id"]
        return saved | {"ripples": {}}

    def apply(self, state: State, actor: Actor, command: Command, now: float) -> list[Effect]:
        contract.refuse_if_stale(command, state.round)
        effects: list[Effect] = []
        match command:
            case commands.Propose(phrase=phrase):
                effects = [proposals.propose(state, actor.id, phrase, now, self.is_clean)]
            case commands.Vote(candidate_id=proposal_id):
                proposals.vote(state, actor.id, proposal_id, now)
            case commands.Flag(word_id=word_id):
                story.set_flag(state, actor.id, word_id, flagged=True)
            case commands.Unflag(word_id=word_id):
                story.set_flag(state, actor.id, word_id, flagged=False)
            case commands.Favour(word_id=word_id):
                favourites.favour(state, actor.id, word_id)
            case commands.RemovePhrase(candidate_id=proposal_id):
                proposals.remove_phrase(state, proposal_id, now)
            case commands.LetPhrase(candidate_id=proposal_id):
                effects = [proposals.let_phrase(state, proposal_id, now)]
            case commands.HoldPhrases(phrases_float=choice):
                state.settings = replace(state.settings, phrases_float=choice)
            case commands.Report(candidate_id=proposal_id, word_id=word_id):
                effects = report(state, state.players[actor.id], proposal_id, word_id)
            case commands.RemoveWord(word_id=word_id):
                effects = rounds.remove_word(state, word_id, now, self.is_clean)
            case contract.Join():
                seats.join(state, actor, now)
                if chosen := state.settings.question_set:
                    effects = [contract.Recall(actor.id, chosen.topics)]
            case contract.Connect():
                seats.connect(state.players[actor.id])
            case contract.Drop():
                seats.drop(state.players[actor.id], now)
            case contract.Leave():
                seats.leave(state, actor.id, now)
            case contract.Forget(player_id=player_id):
                seats.forget(state, player_id)
            case contract.Start():
                effects = rounds.start(state)
            case contract.End(keep=keep):
                return rounds.end(state, pays=keep)
        return effects + rounds.settle(state, now, self.is_clean)

    def deadline(self, state: State) -> float | None:
        times = [
            {Status.IN_PLAY: state.ends_at, Status.COOLDOWN: state.next_begins_at}.get(
                state.status
            ),
            favourites.act_ends_at(state),
            *(proposal.expires_at for proposal in state.proposals.values()),
            *(ripple.until for ripple in state.ripples.values()),
            *(word.falls_until for word in state.words),
            *(seats.next_slip(player) for player in state.players.values()),
        ]
        return min((time for time in times if time is not None), default=None)

    def advance(self, state: State, now: float) -> list[Effect]:
        seats.count_absences(state, now)
        return rounds.settle(state, now, self.is_clean)

    def seated(self, state: State) -> Collection[int]:
        return state.players.keys()

    def views(self, state: State) -> Views:
        return all_views(state)

    def audiences(self, state: State, viewer: Viewer) -> tuple[Audience, ...]:
        return audiences(viewer)

    def note_earnings(self, state: State, totals: Mapping[int, int]) -> None:
        for player in state.players.values():
            player.points = totals.get(player.id, player.points)

    def note_needs(self, state: State, player_id: int, needs: Mapping[str, float]) -> None:
        state.deck.recall(needs)

    def silence(self, state: State, player_id: int, now: float) -> None:
        proposals.withdraw_phrase(state, player_id, now)

    def take_down(self, state: State, number: int) -> list[Effect]:
        rounds.take_down(state, number)
        return []

    def bots_wanted(self, state: State) -> int:
        if state.is_for_friends:  # two can play, and bots would vote them points
            return 0
        return min(
            max(0, LIVELY_ROOM - len(state.present_players())), MOST_PLAYERS - len(state.players)
        )

    def make_bot(self, rng: Random) -> ZibbitBot:
        return ZibbitBot(rng, self.language)

    def summary(self, seen: Mapping[str, Any], now: float, utc_now: float) -> dict[str, Any]:
        timer = seen["timer"]
        held = seen["held"].phrases if "held" in seen else None
        pads = (view.pad if isinstance(view, views.StaffPad) else view for view in seen.values())

        def utc(room_time: float) -> float | None:
            return None if timer.status is Status.WAITING else round(utc_now + room_time - now, 3)

        return {
            "game_start_utc_time": utc(timer.began_at),
            "game_end_utc_time": utc(timer.ends_at),
            "next_game_start_utc_time": utc(timer.next_begins_at),
            "server_utc_time": round(utc_now, 3),
            "game_status": timer.status.value,
            "challenge_words": [
                {"word": word, "used": is_used}
                for word, _, is_used in (seen["challenges"].words if "challenges" in seen else ())
            ],
            "story": [
                {"word_id": str(word.id), "word": word.text, "flags": word.flags}
                for word in seen["story"].entries
                if not word.is_sliced
            ],
            "candidates": [
                {
                    "candidate_id": str(pad.id),
                    "phrase": pad.phrase,
                    "votes": pad.votes,
                    "expiration_utc_time": utc(pad.expires_at),
                }
                for pad in sorted((p for p in pads if isinstance(p, views.Pad)), key=lambda p: p.id)
            ],
        } | (
            {"held": [{"candidate_id": str(p.id), "phrase": p.text} for p in held]} if held else {}
        )
