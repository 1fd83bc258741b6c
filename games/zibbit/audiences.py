"""Zibbit's audiences, and the view that each gets."""

from collections import Counter, defaultdict
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from games.contract import EVERYONE, PLAIN_LOOK, Audience, Role, View, Viewer, Views
from games.zibbit import challenges, favourites, views
from games.zibbit.pond import PADS, column_and_row
from games.zibbit.rounds import players_missing
from games.zibbit.settings import Phrases
from games.zibbit.state import Proposal, State, Status, Word
from games.zibbit.writing import gaps

MOST_IN_A_ROW = 12

_Ids = defaultdict[int | None, tuple[int, ...]]  # by player
_EMPTY_POND: Views = {f"pad-{place}": {} for place in range(PADS)}


def audiences(viewer: Viewer) -> tuple[Audience, ...]:
    return (viewer.player_id if viewer.role is Role.PLAYER else viewer.role, EVERYONE)


def all_views(state: State) -> Views:
    status, missing, present = state.status, players_missing(state), state.present_players()
    votes, flags = (
        state.enough(n) for n in (state.settings.votes_needed, state.settings.flags_needed)
    )
    timer = views.Timer(status, state.round, state.began_at, state.ends_at, state.next_begins_at)
    written = Counter(word.author_id for word in state.story if word.counts)
    is_playing = status is Status.IN_PLAY
    holds = state.settings.phrases_float is not Phrases.AT_ONCE
    chosen = state.settings.question_set
    held = views.HeldPhrases(tuple(state.held.values()))
    needs = views.Needs(status, len(present), missing, votes, flags, state.is_for_friends)
    return {
        "timer": {EVERYONE: timer},
        "prompt": {EVERYONE: needs},
        "bank": {} if is_playing else {EVERYONE: _bank(state, written.total())},
        "writers": {} if is_playing else {EVERYONE: _writers(state)},
        "story": _story(_words_now(state), state.language),
        **_pond(state, votes),
        "challenges": {EVERYONE: _challenges(state)} if state.challenges else {},
        "left-out": {Role.MODERATOR: chosen.left_out} if chosen and not state.round else {},
        "me": _each_players_own(state, written),
        "desk": {Role.MODERATOR: views.Desk(status, not (is_playing or missing), holds)},
        "held": {Role.MODERATOR: held} if state.held or (holds and is_playing) else {},
    }


def _writers(state: State) -> views.Writers:
    """In the break there is one row of them, so a large room's take turns."""
    shown = state.present_players()
    if state.status is Status.COOLDOWN:
        first = (state.round - 1) * MOST_IN_A_ROW % max(1, len(shown))
        shown = [*shown[first:], *shown[:first]][:MOST_IN_A_ROW]
    return views.Writers(tuple(views.Writer(p.id, p.nickname, p.look) for p in shown))


def _bank(state: State, words: int) -> views.Bank:
    is_break = state.status is Status.COOLDOWN
    lines = favourites.lines(state) if is_break else {}
    return views.Bank(
        status=state.status,
        players_missing=players_missing(state),
        words=words,
        players=len(state.present_players()),
        was_taken_down=state.taken_down_round == state.round,
        act=state.act if is_break else None,
        reading=(state.ends_at, state.ends_at + state.reading_seconds),
        voted=state.count_present(list(favourites.standing_votes(state))),
        favourites=tuple(_favourite(state, lines[n]) for n in state.favourite_lines if n in lines),
        favourite_votes=state.favourite_votes,
    )


def _favourite(state: State, words: list[Word]) -> views.Favourite:
    author = state.players.get(words[0].author_id or 0)
    text, ids = " ".join(word.text for word in words), tuple(word.id for word in words)
    return views.Favourite(text, ids, author.look.pad if author else PLAIN_LOOK.pad)


def _challenges(state: State) -> views.Challenges:
    used = challenges.uses(state)
    words = tuple((q.answers[0], q.prompt, q.key in used) for q in state.challenges)
    return views.Challenges(words, challenges.BONUS)


class _WordNow(Struct, frozen=True, gc=False):
    """All that the story's views take from one word. Unlike a `Word`, it can be a cache's key."""

    id: int
    text: str
    flags: int
    is_sliced: bool
    line: int
    author_id: int | None


def _words_now(state: State) -> tuple[_WordNow, ...]:
    return tuple(
        _WordNow(
            word.id,
            word.text,
            state.count_present(word.flagger_ids) if word.flagger_ids else 0,
            word.falls_until is not None,
            word.line,
            word.author_id,
        )
        for word in state.words
    )


@lru_cache(maxsize=128)  # most moves change only the pond
def _story(words: tuple[_WordNow, ...], language: str) -> dict[Audience, View]:
    spaces = [*gaps([word.text for word in words], language), " "]
    lines = [None, *(word.line for word in words), None]
    signed = [
        views.StoryWord(
            word.id,
            word.text,
            word.flags,
            word.is_sliced,
            word.author_id,
            opens_a_line=word.line != lines[at],
            closes_a_line=word.line != lines[at + 2],
            clings=not spaces[at],
            leans=not spaces[at + 1],
        )
        for at, word in enumerate(words)
    ]
    unsigned = tuple(replace(word, author_id=None) for word in signed)
    return {EVERYONE: views.Story(unsigned), Role.MODERATOR: views.StaffStory(tuple(signed))}


def _pond(state: State, votes_needed: int) -> Views:
    pond = dict(_EMPTY_POND)
    for place, ripple in state.ripples.items():
        if ripple.was_accepted:
            pond[f"pad-{place}"] = {
                EVERYONE: views.Hop(ripple.phrase, ripple.design, _spot(ripple.cells))
            }
    for proposal in state.proposals.values():
        pad = _pad(state, proposal, votes_needed)
        for_staff = views.StaffPad(pad, proposal.author_id)
        pond[f"pad-{proposal.pad}"] = {EVERYONE: pad, Role.MODERATOR: for_staff}
    return pond


def _spot(cells: tuple[int, ...]) -> views.Spot:
    return views.Spot(*column_and_row(cells[0]), len(cells))


def _pad(state: State, proposal: Proposal, votes_needed: int) -> views.Pad:
    return views.Pad(
        id=proposal.id,
        phrase=proposal.phrase,
        votes=state.count_present(proposal.voter_ids),
        votes_needed=votes_needed,
        decay_seconds=state.settings.decay_seconds,
        expires_at=proposal.expires_at,
        still_until=proposal.still_until,
        spot=_spot(proposal.cells),
    )


def _each_players_own(state: State, written: Counter[int | None]) -> dict[Audience, View]:
    words, proposals, votes, flags = _Ids(tuple), _Ids(tuple), _Ids(tuple), _Ids(tuple)
    for word in state.story:
        words[word.author_id] += (word.id,)
        for player_id in word.flagger_ids:
            flags[player_id] += (word.id,)
    for proposal in state.proposals.values():
        proposals[proposal.author_id] += (proposal.id,)
        for player_id in proposal.voter_ids:
            votes[player_id] += (proposal.id,)
    lines = favourites.lines(state) if state.status is Status.COOLDOWN else {}
    honoured = {lines[n][0].author_id for n in state.favourite_lines if n in lines}
    waiting = {each.author_id for each in state.held.values()}
    return {
        p.id: views.Me(
            nickname=p.nickname,
            points=p.points,
            words=written[p.id],
            word_ids=words[p.id],
            proposal_ids=proposals[p.id],
            voted_ids=votes[p.id],
            flagged_ids=flags[p.id],
            is_held=p.id in waiting,
            reports_made=p.reports_made,
            phrases_turned_down=p.phrases_turned_down,
            look=p.look,
            favoured_ids=tuple(word.id for word in lines.get(state.line_votes.get(p.id, 0), ())),
            wrote_the_favourite=p.id in honoured,
            word_limit=state.word_limits.get(p.id),
        )
        for p in state.players.values()
    }
