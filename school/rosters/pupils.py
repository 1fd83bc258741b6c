"""The pupils in a table, and why each other row was left out."""

import re
from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from school.rosters.columns import Layout, check_layout
from school.rosters.details import RosterPupil
from school.rosters.problems import RosterError, Skipped, Unusable
from school.rosters.records import read_record
from school.rosters.repeats import SeenPupils
from school.rosters.rows import Row, Table
from school.rosters.separated import SEPARATORS, unclosed_quote
from school.rosters.vocabulary import Column

_TOTAL = re.compile(
    r"(?:grand |sub-? ?)?totals?\b(?![@.-]\w)|(?:count|number|no\.) of |count\W+\d"
    r"|\d+ (?:pupils|students|children|records|rows)\b|end of (?:report|list)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?:class|list|register|roster|pupils|students|names|term|report|school|year|group)\b",
    re.IGNORECASE,
)
_START = 100  # characters of a cell that are enough to tell what it is


class Roster(Struct, frozen=True):
    pupils: list[RosterPupil]
    skipped: list[Skipped]

    def as_json(self) -> dict[str, list[dict[str, str | int | None]]]:
        return {
            "pupils": [
                {
                    "school_id": pupil.school_id,
                    "given_name": pupil.given_name,
                    "family_name": pupil.family_name,
                    "email": pupil.email,
                    "house": pupil.house,
                    "year": pupil.year,
                    "class": pupil.class_name,
                }
                for pupil in self.pupils
            ],
            "skipped": [{"line": row.line, "reason": row.reason} for row in self.skipped],
        }


def read_pupils(table: Table, layout: Layout) -> Roster:
    check_layout(table, layout)
    header = None if layout.header_row is None else table.rows[layout.header_row]
    body = table.rows if layout.header_row is None else table.rows[layout.header_row + 1 :]
    if not body:
        raise RosterError(f"There are no pupils below line {header.line if header else 1}.")
    reader, seen = _RowReader(header, body, layout), SeenPupils()
    pupils, skipped = [], []
    for row in body:
        try:
            pupil = reader.read(row)
            seen.add(pupil)
            pupils.append(pupil)
        except Unusable as reason:
            skipped.append(Skipped(row.line, str(reason)))
    return Roster(_with_one_spelling_of_each_house(pupils), skipped)


class _RowReader:
    def __init__(self, header: Row | None, body: list[Row], layout: Layout) -> None:
        self._columns = layout.columns
        self._headings = self._used(header) if header else {}
        self._is_plain = header is None and len(layout.columns) == 1
        usual = Counter(len(row.cells) for row in body).most_common(1)[0][0]
        self._width = len(header.cells) if header else usual
        # Some exports end the header with a separator and not the rows, or the other way round.
        lacks_only_blanks = header is not None and not "".join(header.cells[usual:]).strip()
        self._usual_width = usual if lacks_only_blanks else self._width

    def _used(self, row: Row) -> dict[Column, str]:
        return {column: row.cell(index) for column, index in self._columns.items()}

    def read(self, row: Row) -> RosterPupil:
        cells = self._used(row)
        for cell in cells.values():
            # Two stray quotes make one cell of all that lies between, unused columns too.
            if "\n" in cell.strip() and max(map(cell.count, SEPARATORS)) >= max(1, self._width - 1):
                raise unclosed_quote(row.line)
        first = next((cell.strip()[:_START] for cell in row.cells if cell.strip()), "")
        if cells == self._headings:
            raise Unusable("The headings again.")
        if _TOTAL.match(first):
            raise Unusable("A total, not a pupil.")
        if self._is_plain and "@" not in first and _TITLE.search(first):
            raise Unusable("A title, not a pupil.")
        self._check_width(row)
        return read_record(row.line, cells, self._headings.get(Column.STATUS, "")[:_START])

    def _check_width(self, row: Row) -> None:
        count = len(row.cells)
        has_extra = bool("".join(row.cells[self._width :]).strip())
        if has_extra or not (self._is_plain or count in (self._width, self._usual_width)):
            raise Unusable(
                f"This row has {count} {'cell' if count == 1 else 'cells'} instead of "
                f"{self._width}. Look for a missing or extra separator."
            )


def _with_one_spelling_of_each_house(pupils: list[RosterPupil]) -> list[RosterPupil]:
    spellings: dict[str, str] = {}
    for house, _ in Counter(pupil.house for pupil in pupils if pupil.house).most_common():
        spellings.setdefault(house.casefold(), house)
    return [replace(p, house=spellings[p.house.casefold()]) if p.house else p for p in pupils]
