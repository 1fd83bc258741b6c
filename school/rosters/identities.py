"""Which rows of a list are pupils that the school already has."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from school.rosters.details import Details, KnownPupil, RosterPupil
from school.rosters.problems import Skipped
from school.rosters.text import fold

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


def identify(
    rows: Sequence[RosterPupil], existing: Sequence[KnownPupil]
) -> list[KnownPupil | Skipped | None]:
    """For each row: who it is, why that can't be told, or None for somebody new."""
    search = _Search(rows, sorted(existing, key=lambda known: known.id))
    search.by_id()
    search.by_email()
    search.by_name()
    return [search.found.get(index) for index in range(len(rows))]


class _Search:
    def __init__(self, rows: Sequence[RosterPupil], existing: list[KnownPupil]) -> None:
        self.found: dict[int, KnownPupil | Skipped] = {}
        self._rows, self._existing = rows, existing
        self._claimed: dict[int, int] = {}  # a known pupil's id, to the line that matched
        self._emails = _grouped(existing, _email)

    def by_id(self) -> None:
        ids = _grouped(self._existing, _id)
        # A spreadsheet turns 004211 into 4211. With the same name, that is the same id.
        loose = _grouped(self._existing, lambda known: (_id(known).lstrip("0"), known.name_key))
        listed = set(map(_id, self._rows))
        for index, row in enumerate(self._rows):
            if not row.school_id:
                continue
            alike = loose.get((_id(row).lstrip("0"), row.name_key), [])
            matches = ids.get(_id(row)) or [
                k for k in alike if k.school_id and _id(k) not in listed
            ]
            if not matches:
                continue
            known = matches[0]
            owners = self._emails.get(_email(row), []) if row.email else []
            if len(matches) > 1:
                self._skip(index, "More than one pupil at the school has this id.")
            elif owners and known not in owners:
                self._skip(index, "The id is one pupil's, but the email is another's.")
            elif not owners and _shares_no_name(row, known):
                self._skip(index, "A pupil with a quite different name already has this id.")
            else:
                self._claim(index, known)

    def by_email(self) -> None:
        for index, row in enumerate(self._rows):
            matches = self._emails.get(_email(row)) if row.email else None
            if index in self.found or not matches:
                continue
            known = matches[0]
            if len(matches) > 1:
                self._skip(index, "More than one pupil at the school has this email.")
            elif row.school_id and known.school_id and row.name_key != known.name_key:
                self._skip(index, "A pupil with another id and name already has this email.")
            else:
                self._claim(index, known)

    def by_name(self) -> None:
        unclaimed = (known for known in self._existing if known.id not in self._claimed)
        free = _grouped(unclaimed, lambda known: known.name_key)
        bare = (i for i, row in enumerate(self._rows) if not (row.school_id or row.email))
        for name, indexes in _grouped(bare, lambda index: self._rows[index].name_key).items():
            if name and name in free:
                self._among_namesakes(indexes, free[name])

    def _among_namesakes(self, indexes: list[int], namesakes: list[KnownPupil]) -> None:
        self._pair_those_that_agree(indexes, namesakes)
        indexes = [index for index in indexes if index not in self.found]
        namesakes = [known for known in namesakes if known.id not in self._claimed]
        if len(indexes) == len(namesakes) == 1:
            self._claim(indexes[0], namesakes[0])
        elif namesakes:
            for index in indexes:
                self._skip(
                    index,
                    "More than one pupil has this name, and the list does not show which this is. "
                    "Add a column with their id, email or class.",
                )

    def _pair_those_that_agree(self, indexes: list[int], namesakes: list[KnownPupil]) -> None:
        """Rows that would change nothing can be paired in any order, if nobody is left over."""
        alike = _grouped(indexes, lambda index: _placement(self._rows[index]))
        shapes = _grouped(alike, lambda placement: tuple(map(bool, placement)))
        for shape in sorted(shapes, key=sum, reverse=True):
            agreeing = defaultdict(list)
            for known in namesakes:
                if known.id not in self._claimed:
                    shown = zip(_placement(known), shape, strict=True)
                    agreeing[tuple(d if is_given else "" for d, is_given in shown)].append(known)
            for placement in shapes[shape]:
                if len(agreeing[placement]) <= len(alike[placement]):
                    for index, known in zip(alike[placement], agreeing[placement], strict=False):
                        self._claim(index, known)

    def _claim(self, index: int, known: KnownPupil) -> None:
        if known.id in self._claimed:
            self._skip(index, f"This matches the same pupil as line {self._claimed[known.id]}.")
        else:
            self.found[index] = known
            self._claimed[known.id] = self._rows[index].line

    def _skip(self, index: int, reason: str) -> None:
        self.found[index] = Skipped(self._rows[index].line, reason)


def _id(pupil: Details) -> str:
    return (pupil.school_id or "").casefold()


def _email(pupil: Details) -> str:
    return (pupil.email or "").casefold()


def _placement(pupil: Details) -> tuple[str, ...]:
    return tuple((text or "").casefold() for text in (pupil.class_name, pupil.year, pupil.house))


def _shares_no_name(row: RosterPupil, known: KnownPupil) -> bool:
    """Two classes' lists may both count their ids from 1."""
    pairs = ((row.given_name, known.given_name), (row.family_name, known.family_name))
    differ = all(new and old and fold(new) != fold(old) for new, old in pairs)
    return differ and row.name_key != known.name_key


def _grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
