"""Locking in words, and how a team's one final guess comes out of them."""

from collections import Counter
from math import ceil

from games.contract import Refused, TextFilter
from games.mine.state import Ballot, Phase, Player, Pool, Round, State, Team
from games.mine.words import is_in_word_list
from games.text import fold, vet

LONGEST_GUESS = 30
MAJORITY_PERCENT = 51


def majority(members: int) -> int:
    return ceil(members * MAJORITY_PERCENT / 100)


def guessing_teams(state: State, round_: Round) -> list[Team]:
    return [team for team in state.present_teams() if team.id != round_.team_id]


def final_guess(round_: Round, team: Team) -> str | None:
    ballot = round_.ballots.get(team.id)
    return ballot.final_guess if ballot else None


def lock_guess(
    state: State, player: Player, word: str, is_clean: TextFilter, *, is_muted: bool
) -> None:
    round_ = state.round_in(Phase.DRAWING, "Wait for the drawing to start, then guess.")
    team = state.team_of(player)
    if team.id == round_.team_id:
        raise Refused("Your team is drawing, so the others guess.")
    if final_guess(round_, team) is not None:
        raise Refused("Your team has already submitted its guess.")
    word = vet(word, LONGEST_GUESS, is_clean)
    folded = fold(word)
    if not folded:
        raise Refused("Type a word to guess.")

    # Teammates see a lock, so it could carry a muted pupil's message.
    pools = round_.ballots[team.id].pools if team.id in round_.ballots else {}
    if is_muted and folded not in pools and not is_in_word_list(folded):
        raise Refused("While you are muted, guess a simple word or tap a teammate's.")

    ballot = round_.ballots.setdefault(team.id, Ballot())
    if ballot.locks.get(player.id) == folded:
        return
    _unlock(ballot, player.id)
    ballot.lock_count += 1
    ballot.locks[player.id] = folded
    ballot.pools.setdefault(folded, Pool(word.lower())).reached.append(ballot.lock_count)


def _unlock(ballot: Ballot, player_id: int) -> None:
    if (folded := ballot.locks.pop(player_id, None)) is not None:
        reached = ballot.pools[folded].reached
        reached.pop()
        if not reached:
            del ballot.pools[folded]


def submit_guesses(state: State, round_: Round, now: float) -> None:
    """Submit each word with a majority or, once time is up, each team's most common word."""
    for team in guessing_teams(state, round_):
        ballot = round_.ballots.get(team.id)
        if ballot is None or ballot.final_guess is not None:
            continue
        present = state.present_members(team)
        needed = 1 if state.time_is_up(now) else majority(len(present))
        word, holders = _most_common(ballot, present)
        if holders >= needed:
            ballot.final_guess = word
            ballot.submitted_at = now


def _most_common(ballot: Ballot, present: list[Player]) -> tuple[str, int]:
    """A tie goes to the word that reached that count first."""
    counts = Counter(ballot.locks[player.id] for player in present if player.id in ballot.locks)
    if not counts:
        return "", 0
    leader = min(counts, key=lambda w: (-counts[w], ballot.pools[w].reached[counts[w] - 1]))
    return ballot.pools[leader].text, counts[leader]
