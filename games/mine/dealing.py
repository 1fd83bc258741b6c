"""Dealing the word to draw, from Housecup's own or from a teacher's set, and what a set teaches."""

from games.contract import Effect, Occasion, is_bot
from games.mine.sketches.sketchbook import known_words
from games.mine.state import Round, State
from games.mine.words import Word, deal_word, is_in_word_list, word_list
from games.questions.deck import Verdict
from games.questions.judging import count_letters, is_any_of, without_note
from games.questions.question import Question
from games.text import fold
from text.messages import _

LONGEST_GUESS = 30


def why_not(question: Question) -> str | None:
    if len(without_note(question.answers[0])) > LONGEST_GUESS:
        return _("Its answer is over %(most)s characters, too long to guess.", most=LONGEST_GUESS)
    return None if count_letters(question.answers[0]) else _("Its answer has no letters to guess.")


def next_word(state: State, drawer_ids: list[int]) -> Word:
    """For any of these to draw. A person always gets the set, and a bot a word that it knows."""
    chosen, rng = state.settings.question_set, state.dice.roll()
    if chosen and not all(map(is_bot, drawer_ids)):
        question = state.deck.deal(chosen.questions, rng, rest=len(chosen.questions))
        text, *other_forms = dict.fromkeys(
            [*map(without_note, question.answers), *question.answers]
        )
        return Word(
            text, chosen.name, tuple(other_forms), question, chosen.accents_matter, state.language
        )
    words = word_list(state.settings.words, state.language)
    if state.occasion is Occasion.PRACTICE or any(map(is_bot, drawer_ids)):
        words = tuple(word for word in words if word.thing in known_words())
    return deal_word(words, state.used_words, rng)


def suit_the_drawer(state: State, round_: Round) -> None:
    """The category was shown before the election, which may have gone the other way."""
    assert round_.drawer_id is not None
    if state.settings.question_set and is_bot(round_.drawer_id) == bool(round_.word.question):
        round_.word = next_word(state, [round_.drawer_id])


def is_a_word_in_play(state: State, guess: str) -> bool:
    """One that could be dealt here, and so carries no message."""
    chosen = state.settings.question_set
    answers = (
        each for question in (chosen.questions if chosen else ()) for each in question.answers
    )
    language = state.language
    return is_in_word_list(fold(guess), language) or is_any_of(guess, answers, language=language)


def note_answers(state: State, round_: Round) -> list[Effect]:
    """A wrong guess is the team's, and may be the drawing's fault. A right one is its typist's."""
    if (question := round_.word.question) is None:
        return []
    answers: list[Effect] = []
    verdicts = []
    for result in round_.results:
        team = state.teams[result.team_id]
        if result.drew or not team.people:
            continue
        verdicts.append(result.is_right)
        given = "" if result.is_right else result.guess or ""
        answers.append(question.answered(None, is_right=result.is_right, given=given))
        pools = round_.ballots[team.id].pools.values() if team.id in round_.ballots else ()
        knew = {pool.typist_id for pool in pools if round_.word.accepts(pool.text)}
        answers += [
            question.answered(each, is_right=True) for each in team.player_ids if each in knew
        ]
    if verdicts:
        state.deck.note(
            question, Verdict.QUICK if sum(verdicts) * 2 > len(verdicts) else Verdict.MISSED
        )
    return answers
