"""The questions of Maths mode."""

from collections.abc import Collection
from random import Random

from games.moles.settings import Sums
from games.moles.state import Question


def make_question(sums: Sums, rng: Random, taken_answers: Collection[int]) -> Question:
    """Every kind has far more answers than there can be moles, so this soon ends."""
    while True:
        question = _any_question(sums, rng)
        if question.answer not in taken_answers:
            return question


def _any_question(sums: Sums, rng: Random) -> Question:
    if sums is Sums.MIXED:
        sums = rng.choice([Sums.ADDING, Sums.SUBTRACTING, Sums.TIMES_TABLES])
    if sums is Sums.TIMES_TABLES:
        left, right = rng.randint(2, 10), rng.randint(2, 12)
        return Question(f"{left} × {right}", left * right)
    left, right = rng.randint(1, 20), rng.randint(1, 9)
    if sums is Sums.ADDING:
        return Question(f"{left} + {right}", left + right)
    return Question(f"{left + right} − {right}", left)
