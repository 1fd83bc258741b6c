"""The sums that are built in. Each kind is a topic, in which a sum always has the same key."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache

from games.questions.question import Question, key_for
from text.messages import N_, _

TABLES = range(1, 13)


class Sums(StrEnum):
    ADDING = "adding"
    SUBTRACTING = "subtracting"
    TIMES_TABLES = "times_tables"
    DIVISION = "division"
    NUMBER_BONDS = "number_bonds"
    MIXED = "mixed"

    @property
    def title_in_words(self) -> str:
        return _(SUM_LABELS[self.value])

    def title_with(self, tables: Iterable[int]) -> str:
        if not (numbers := ", ".join(map(str, tables))):
            return self.title_in_words
        return _("%(sums)s: %(tables)s", sums=self.title_in_words, tables=numbers)


SUM_LABELS = {
    "adding": N_("Adding"),
    "subtracting": N_("Subtracting"),
    "times_tables": N_("Times tables"),
    "division": N_("Division"),
    "number_bonds": N_("Number bonds"),
    "mixed": N_("Mixed"),
}
_MIXED = (Sums.ADDING, Sums.SUBTRACTING, Sums.TIMES_TABLES)


def topic_title(topic: str) -> str | None:
    """For a topic as it is stored. A set's has none here, since it goes by the set's name."""
    return Sums(topic).title_in_words if topic in SUM_LABELS else None


def _sum(kind: Sums, prompt: str, answer: int, near: Iterable[int] = ()) -> Question:
    """Its wrong answers are the slips that children make."""
    slips = dict.fromkeys([*near, answer + 1, answer - 1, answer + 2, answer + 10, answer - 2])
    wrong = tuple(str(each) for each in slips if each >= 0 and each != answer)[:6]
    return Question(kind.value, key_for(prompt, str(answer)), prompt, (str(answer),), wrong)


@cache
def times(left: int, right: int) -> Question:
    product = left * right
    near = (product + left, product - left, product + right, product - right)
    return _sum(Sums.TIMES_TABLES, f"{left} × {right}", product, near)


@cache
def divided(table: int, answer: int) -> Question:
    return _sum(Sums.DIVISION, f"{table * answer} ÷ {table}", answer)


def _of_kind(kind: Sums, tables: Collection[int]) -> Iterator[Question]:
    small = ((left, right) for left in range(1, 21) for right in range(1, 10))
    match kind:
        case Sums.TIMES_TABLES if tables:
            yield from (times(a, b) for a in TABLES for b in TABLES if a in tables or b in tables)
        case Sums.TIMES_TABLES:
            yield from (times(a, b) for a in range(2, 11) for b in range(2, 13))
        case Sums.DIVISION:
            yield from (divided(table, n) for table in tables or range(2, 11) for n in TABLES)
        case Sums.ADDING:
            yield from (_sum(kind, f"{a} + {b}", a + b) for a, b in small)
        case Sums.SUBTRACTING:
            yield from (_sum(kind, f"{a + b} − {b}", a) for a, b in small)
        case Sums.NUMBER_BONDS:
            bonds = ((total, part) for total in (10, 20) for part in range(total + 1))
            yield from (_sum(kind, f"{part} + ? = {total}", total - part) for total, part in bonds)


@lru_cache(maxsize=128)
def sums_to_ask(sums: Sums, tables: tuple[int, ...] = ()) -> tuple[Question, ...]:
    """`tables` narrows the times tables and division."""
    kinds = _MIXED if sums is Sums.MIXED else (sums,)
    return tuple(question for kind in kinds for question in _of_kind(kind, tables))


def every_sum(topic: Sums) -> tuple[Question, ...]:
    return sums_to_ask(topic, tuple(TABLES))
