"""The files of a OneRoster or School Data Sync export: their names, and reading their columns."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from importing.tables.cells import match_key, plain
from importing.tables.problems import ListError
from importing.tables.reading import read_text
from importing.tables.rows import MOST_LINES, Row, bounded_cell
from text.messages import _

_KINDS = """users roles classes enrollments manifest
    student teacher section studentenrollment teacherroster"""
_OTHER_NAMES = {
    "enrolments": "enrollments",
    "students": "student",
    "teachers": "teacher",
    "sections": "section",
    "studentenrolment": "studentenrollment",
    "studentenrollments": "studentenrollment",
}
_KIND_OF = {kind: kind for kind in _KINDS.split()} | _OTHER_NAMES
_IN_A_HEADER = re.compile(r"sourced.?id|\bid\b|property.?name", re.IGNORECASE)
# A browser numbers a second download. A Mac adds ._users.csv and __MACOSX, which do not match.
_FILE_NAME = re.compile(r"(?:^|[/\\])([a-z]+)(?: ?\(\d+\))?\.csv$")


def kind_of(path: str) -> str | None:
    found = None if "__MACOSX" in path else _FILE_NAME.search(path[-200:].lower())
    return _KIND_OF.get(found[1]) if found else None


class ExportFiles:
    def __init__(self, files: Iterable[tuple[str, bytes]], encoding: str | None) -> None:
        self.is_encoding_assumed = False
        self._encoding = encoding
        self._files: dict[str, tuple[str, bytes]] = {}
        for path, data in files:
            if kind := kind_of(path):
                name = plain(re.split(r"[/\\]", path[-200:])[-1])
                if kind in self._files:
                    raise ListError(
                        _(
                            "There is more than one %(file)s. Import one export at a time.",
                            file=name,
                        )
                    )
                self._files[kind] = name, data

    def __contains__(self, kind: str) -> bool:
        return kind in self._files

    def about(self, kind: str, problem: str) -> str:
        return _("%(file)s: %(problem)s", file=self._files[kind][0], problem=problem)

    @contextmanager
    def reading(self, kind: str) -> Iterator[bytes]:
        """Any problem is given the file's name."""
        try:
            yield self._files[kind][1]
        except ListError as problem:
            raise type(problem)(self.about(kind, str(problem))) from None

    def rows(self, kind: str, needed: str, optional: str = "") -> list[list[str]]:
        """The cells under these headings, and no others. `a|b` are two names for one column."""
        if kind not in self:
            return []
        with self.reading(kind) as data:
            table = read_text(data, self._encoding, _header_line, MOST_LINES)
            self.is_encoding_assumed |= table.is_encoding_assumed
            if not table.rows:
                return []
            header, *body = table.rows[_header_among(table.rows) :]
            indexes = [_column(header, names, is_needed=True) for names in needed.split()]
            last_needed = max(index or 0 for index in indexes)
            indexes += [_column(header, names, is_needed=False) for names in optional.split()]
            for row in body:
                if len(row.cells) <= last_needed or "".join(row.cells[len(header.cells) :]).strip():
                    raise ListError(
                        _(
                            "Line %(line)s does not have a cell for each heading. "
                            "Look for a missing or extra separator.",
                            line=str(row.line),
                        )
                    )
            return [
                ["" if i is None else plain(bounded_cell(row.cell(i))) for i in indexes]
                for row in body
            ]


def _header_among(rows: list[Row]) -> int:
    """Somebody may have typed a title above it."""
    lines = (" ".join(row.cells)[:500] for row in rows[:10])
    return next((index for index, line in enumerate(lines) if _IN_A_HEADER.search(line)), 0)


def _header_line(top: list[Row]) -> list[str]:
    return [top[_header_among(top)].cell(0)] if top else []


def _column(header: Row, names: str, *, is_needed: bool) -> int | None:
    keys = [match_key(cell[:80]) for cell in header.cells]
    for key in map(match_key, names.split("|")):
        if key in keys:
            return keys.index(key)
    if is_needed:
        heading = names.partition("|")[0].replace("_", " ")
        raise ListError(
            _(
                "Line %(line)s has no column headed “%(heading)s”.",
                line=str(header.line),
                heading=heading,
            )
        )
    return None
