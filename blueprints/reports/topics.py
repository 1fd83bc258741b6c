"""A topic as a report needs it: its questions today, and the tables that each belongs to."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from blueprints.shared.chosen_set import playable
from games.moles.asking import extra_seconds
from games.questions.question import Question
from games.questions.sums import TABLES, Sums, divided, every_sum, times
from models.database import db
from models.learning.question_sets import QuestionSetRecord, set_id_of

SLOW_SECONDS = 4


class Topic(NamedTuple):
    id: str
    title: str
    questions: Mapping[str, Question]  # by key
    record: QuestionSetRecord | None = None
    square: tuple[tuple[str, ...], ...] = ()  # the keys of its 12 × 12, a row for each table
    tables: Mapping[str, frozenset[int]] = {}  # by key

    def name_of_table(self, table: int) -> str:
        """For the export, which is in English."""
        return f"Dividing by {table}" if self.id == Sums.DIVISION else f"The {table} times table"


def load_topic(topic: str) -> Topic | None:
    """None for a set that has just been deleted."""
    if (set_id := set_id_of(topic)) is None:
        return _of_sums(Sums(topic))
    record = db.session.get(QuestionSetRecord, set_id)
    if record is None:
        return None
    return Topic(topic, record.name, {q.key: q for q in playable(record).questions}, record)


@cache
def _of_sums(kind: Sums) -> Topic:
    topic = Topic(kind.value, kind.title_in_words, {each.key: each for each in every_sum(kind)})
    if kind not in (Sums.TIMES_TABLES, Sums.DIVISION):
        return topic
    is_times = kind is Sums.TIMES_TABLES
    fact = times if is_times else divided
    return topic._replace(
        square=tuple(tuple(fact(a, b).key for b in TABLES) for a in TABLES),
        tables={
            fact(a, b).key: frozenset({a, b} if is_times else {a}) for a in TABLES for b in TABLES
        },
    )


def slow_after(question: Question) -> float:
    """A long question is allowed the time to read it, and to type its answer."""
    return SLOW_SECONDS + extra_seconds(len(question.label), len(question.answers[0]))
