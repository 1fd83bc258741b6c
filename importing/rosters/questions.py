"""Rows that may or may not be a pupil whom the school has. Only a person can say which."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from importing.rosters.details import KnownPupil, RosterPupil
from importing.rosters.namesakes import is_of_an_age
from importing.rosters.school import Choices
from text.messages import _

# An answer is one of these, or the id of the pupil whom the row is.
NEW, LEAVE_OUT = "new", "skip"
SAME = "same"  # only as an answer for the rest
MOST_CANDIDATES = 8


class Question(Struct, frozen=True):
    pupil: RosterPupil
    candidates: list[KnownPupil]
    reason: str
    may_be_new: bool = True
    """Not if a new pupil would have somebody else's id or email."""
    needs_care: bool = False
    """It is too doubtful to be answered along with the rest."""
    answer: str = ""
    problem: str = ""

    @property
    def chosen(self) -> KnownPupil | None:
        return next((each for each in self.candidates if str(each.id) == self.answer), None)

    @property
    def is_settled(self) -> bool:
        return self.answer not in ("", LEAVE_OUT)


def answered(questions: list[Question], choices: Choices, taken: dict[int, int]) -> list[Question]:
    """The most doubtful come first. `taken` gives the line that each matched pupil is on."""
    offers = Counter(each.id for question in questions for each in question.candidates)
    taken, result = dict(taken), []
    for question in questions:
        first, *others = question.candidates
        is_odd = not is_of_an_age(question.pupil, first) or first.has_left
        needs_care = question.needs_care or is_odd or bool(others) or offers[first.id] > 1
        question = replace(question, needs_care=needs_care)
        question = replace(question, answer=_answer(question, choices))
        line = question.pupil.line
        if (chosen := question.chosen) and taken.setdefault(chosen.id, line) != line:
            problem = _(
                "That pupil is already on line %(line)s. Choose again.", line=str(taken[chosen.id])
            )
            question = replace(question, answer="", problem=problem)
        result.append(question)
    return sorted(result, key=lambda each: (not each.needs_care, each.pupil.line))


def _answer(question: Question, choices: Choices) -> str:
    allowed = {LEAVE_OUT, *(str(each.id) for each in question.candidates)}
    allowed |= {NEW} if question.may_be_new else set()
    answer = choices.answers.get(question.pupil.line) or choices.answer_for_the_rest
    if answer == SAME and not question.needs_care:
        return str(question.candidates[0].id)
    return answer if answer in allowed else ""
