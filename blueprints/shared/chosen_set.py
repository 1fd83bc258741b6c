"""The question set that a form names, made ready for a game."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from blueprints.shared.access import member
from blueprints.shared.language import new_room_language
from blueprints.shared.room_lookup import directory
from games.questions.question import MOST_QUESTIONS, Question, QuestionSet
from importing.background import in_background
from importing.sets.editing import key_of
from models.database import db
from models.learning.question_sets import (
    QuestionSetRecord,
    find_set,
    find_sets,
    is_open_to,
)
from realtime.refusals import Malformed
from safety.concerns import concern_in
from text.messages import _, joined

CANNOT_BE_TYPED = _("The filter would stop a pupil from typing its answer.")

WhyNot = Callable[[Question], str | None]


def playable(record: QuestionSetRecord) -> QuestionSet:
    questions = (
        Question(record.topic, key_of(q), q["prompt"], tuple(q["answers"]), tuple(q["wrong"]))
        for q in record.questions
    )
    return QuestionSet(record.name, tuple(questions), record.accents_matter)


def my_sets() -> list[QuestionSetRecord]:
    """A pupil has those that are shared, and a visitor has none."""
    return list(find_sets(is_open_to(player))) if (player := member()) else []


def my_set_called(name: str) -> QuestionSetRecord | None:
    found = find_set(db.session(), name)
    return found if found in my_sets() else None


def set_called(name: str) -> QuestionSetRecord:
    if (found := my_set_called(name)) is None:
        raise Malformed(
            _("There is no set called “%(name)s”. It may have been renamed or deleted.", name=name)
        )
    return found


def asked_keys(form: Mapping[str, str]) -> tuple[str, ...]:
    """`only` narrows a lesson to some questions, such as those that were missed."""
    return tuple(form.get("only", "").replace(",", " ").split())


@lru_cache(maxsize=5 * MOST_QUESTIONS)  # a set's page asks again after every edit
def _is_stopped(is_clean: Callable[[str, str], bool], text: str, language: str) -> bool:
    return not is_clean(text, language) or bool(concern_in(text, language))


def or_the_filter(why_not: WhyNot, language: str) -> WhyNot:
    """For a game in which pupils type the answer."""
    is_clean = directory().checks.is_clean
    return lambda question: (
        why_not(question)
        or (CANNOT_BE_TYPED if _is_stopped(is_clean, question.answers[0], language) else None)
    )


def ready_for_a_game(
    record: QuestionSetRecord, form: Mapping[str, str], why_not: WhyNot, *, is_typed: bool = True
) -> QuestionSet:
    """`why_not` is the game's reason for not using a question."""
    chosen = playable(record)
    any_reason = or_the_filter(why_not, new_room_language()) if is_typed else why_not
    if only := set(asked_keys(form)):
        chosen = chosen.narrowed_to(only)
    usable = in_background(lambda: chosen.without(any_reason))
    if not usable.questions:
        problem = _("This game can't use any question in “%(name)s”.", name=usable.name)
        why = (
            _("“%(text)s”: %(reason)s", text=label, reason=reason)
            for label, reason in usable.left_out.named[:1]
        )
        raise Malformed(joined([problem, *why]))
    return usable


def set_as_fields(settings: Any) -> dict[str, str]:
    """For a game whose only extra setting is `question_set`."""
    return {"set": settings.question_set.name} if settings.question_set else {}
