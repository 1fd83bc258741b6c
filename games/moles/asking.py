"""Putting questions in a garden, one at a time, so that every answer belongs to one of them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from games.moles.settings import Kind, Settings, Style
from games.moles.spawning import pick_kind, pop_up
from games.moles.state import Asking, Garden, Mole
from games.questions.judging import is_any_of
from games.questions.question import Question, QuestionSet
from text.languages import ENGLISH
from text.messages import _

LONGEST_TYPED = 40
LONGEST_LABEL = 80
MOST_CHOICES = 4
MOST_SPECIAL_LETTERS = 16  # any more are another alphabet, with a keyboard of its own
REST = 3  # questions, before chance can bring one back
THINKING_SECONDS = 7
QUICK_SECONDS = 3
RED_SECONDS = 1.8  # it is only waited for
READING_SECONDS, TYPING_SECONDS = 0.07, 0.5  # for a character
CHARACTERS_IN_A_SUM, DIGITS_IN_ITS_ANSWER = 15, 3


def why_not(question: Question, chosen: QuestionSet, style: Style) -> str | None:
    if question.prompt is None:
        return _("It is a single word, so there is nothing to ask.")
    if style is Style.TYPE:
        if min(map(len, question.answers)) <= LONGEST_TYPED:
            return None
        return _("Its answer is over %(most)s characters, too long to type.", most=LONGEST_TYPED)
    if max(map(len, (*question.answers, *question.wrong))) > LONGEST_LABEL:
        return _(
            "An answer is over %(most)s characters, too long for a mole to hold.",
            most=LONGEST_LABEL,
        )
    if not question.wrong and not any(_decoys(question, chosen.every_question)):
        return _("There is no wrong answer to put beside the right one.")
    return None


def _decoys(
    question: Question, questions: Sequence[Question], language: str = ENGLISH
) -> Iterator[str]:
    """Other questions' answers, each different, and none right for a question with this prompt."""
    taken = [answer for q in questions if q.prompt == question.prompt for answer in q.answers]
    for answer in dict.fromkeys(other.answers[0] for other in questions if other.prompt):
        if len(answer) <= LONGEST_LABEL and not is_any_of(answer, taken, language=language):
            taken.append(answer)
            yield answer


def input_for(settings: Settings) -> tuple[str, str]:
    """What a player answers with, and the special letters that they may need buttons for."""
    if settings.takes_swings:
        return "swings", ""
    answers = [question.answers[0] for question in settings.questions]
    if all(each.isascii() and each.isdecimal() for each in answers):
        return "numbers", ""
    used = set("".join(answers).lower()) if settings.accents_matter else set()
    special = sorted(each for each in used if each.isalpha() and not each.isascii())
    return "words", "".join(special) if len(special) <= MOST_SPECIAL_LETTERS else ""


def ask(garden: Garden, settings: Settings, now: float, language: str) -> None:
    rng, questions = garden.dice.roll(), settings.questions
    question = garden.deck.deal(questions, rng, REST)
    kind = Kind.HELMET if garden.has_half_a_helmet else pick_kind(settings, rng)
    if settings.style is Style.TYPE:
        moles = [pop_up(garden, kind, 0, rng, now)]
    else:
        others = settings.question_set.every_question if settings.question_set else ()
        moles = _hold_answers(garden, kind, _choices(question, others, rng, language), rng, now)
    _begin(garden, question, moles, now)


def ask_a_second(garden: Garden, settings: Settings, helmet: Mole, now: float) -> None:
    _begin(garden, garden.deck.deal(settings.questions, garden.dice.roll(), REST), [helmet], now)


def _choices(
    question: Question, questions: Sequence[Question], rng: Random, language: str
) -> list[str]:
    """The right one is first."""
    right = rng.choice(question.answers) if question.wrong else question.answers[0]
    if question.wrong:
        return [right, *rng.sample(question.wrong, min(len(question.wrong), MOST_CHOICES - 1))]
    shuffled = rng.sample(questions, len(questions))
    return [right, *islice(_decoys(question, shuffled, language), MOST_CHOICES - 1)]


def _hold_answers(
    garden: Garden, kind: Kind, labels: list[str], rng: Random, now: float
) -> list[Mole]:
    """They are all of one kind, or it would show which is right. A red one is always wrong."""
    kinds: list[Kind] = [Kind.BASIC if kind is Kind.RED else kind] * len(labels)
    if kind is Kind.RED and len(labels) > 2:
        kinds[-1] = Kind.RED
    moles = []
    for each, label in zip(kinds, labels, strict=True):
        moles.append(mole := pop_up(garden, each, 0, rng, now))
        mole.label = label
        mole.hits_left = 1 if garden.has_half_a_helmet else mole.hits_left
    garden.has_half_a_helmet = False
    return moles


def extra_seconds(to_read: int, to_type: int) -> float:
    """How much longer than a sum a question takes, given how many characters it has."""
    reading = max(0, to_read - CHARACTERS_IN_A_SUM) * READING_SECONDS
    return reading + max(0, to_type - DIGITS_IN_ITS_ANSWER) * TYPING_SECONDS


def _begin(garden: Garden, question: Question, moles: list[Mole], now: float) -> None:
    """The first mole is the right one."""
    is_typed = moles[0].label is None
    to_read = len(question.label) + sum(len(mole.label or "") for mole in moles)
    to_type = min(map(len, question.answers)) if is_typed else 0
    more = extra_seconds(to_read, to_type)
    seconds = RED_SECONDS if moles[0].kind is Kind.RED else THINKING_SECONDS + more
    until, slow_after = now + seconds * garden.slowness, (QUICK_SECONDS + more) * garden.slowness
    for mole in moles:
        mole.ducks_at, mole.is_up = until, True
    ids = [mole.id for mole in moles]
    garden.asking = Asking(question, garden.deck.turn, now, until, slow_after, ids, ids[0])
    garden.next_spawn_at = None
