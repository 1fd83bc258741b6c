"""Measures a workbook before calamine opens it.

calamine makes room for every cell up to the furthest, and a copy of a shared string for each use.
If that is more memory than there is, the process ends, with no exception to catch.
"""

import re
from collections.abc import Callable, Collection
from xml.parsers import expat

from school.rosters.problems import RosterError
from school.rosters.rows import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    too_many_columns,
    too_many_rows,
)

MOST_CELLS = 1_000_000  # in all sheets, with the empty ones above and left of the last
MOST_CHARACTERS = 20_000_000
TOO_LARGE = "The workbook is too large once opened. Copy the list alone to a new one."

_REFERENCE = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")


def check_parts(parts: Collection[bytes]) -> None:
    """Parts are known by what they hold, because a workbook may give them any name."""
    strings = _Strings()
    for part in parts:
        if re.search(rb"[<:]sst\b", part):
            if strings.lengths:
                raise ValueError("two tables of strings")
            _parse(part, strings.start, strings.text)
    cells = characters = 0
    for part in parts:
        if re.search(rb"[<:]sheetData\b", part):
            sheet = _Sheet(strings.lengths)
            _parse(part, sheet.start, sheet.text)
            cells += sheet.height * sheet.width
            characters += sheet.characters
            if cells > MOST_CELLS or characters > MOST_CHARACTERS:
                raise RosterError(TOO_LARGE)


def _parse(
    part: bytes, start: Callable[[str, dict[str, str]], None], text: Callable[[str], None]
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.CharacterDataHandler = text
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.Parse(part, True)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("no spreadsheet declares entities")


class _Strings:
    def __init__(self) -> None:
        self.lengths: list[int] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == "si":
            self.lengths.append(0)
        if max(len(self.lengths), int(attributes.get("uniqueCount") or 0)) > MOST_CELLS:
            raise RosterError(TOO_LARGE)

    def text(self, text: str) -> None:
        if self.lengths:
            self.lengths[-1] += len(text)


class _Sheet:
    def __init__(self, string_lengths: list[int]) -> None:
        self.height = self.width = self.characters = 0
        self._string_lengths = string_lengths
        self._row = self._column = self._filled_rows = 0
        self._is_shared = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._is_shared = attributes.get("t") == "s"
            self._move_to(attributes.get("r"))
        elif tag in ("v", "is"):  # a cell that is only formatted takes no room
            self._count_cell()

    def text(self, text: str) -> None:
        if self._is_shared and text.strip().isdecimal():
            self.characters += self._string_lengths[int(text)]

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self._column += 1
            return
        found = _REFERENCE.fullmatch(reference)
        if not found:
            raise ValueError("not a cell")
        self._row, self._column = int(found[2]), 0
        for letter in found[1].upper():
            self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _count_cell(self) -> None:
        if self._row < 1:
            raise ValueError("not a row")
        if self._row > self.height:
            self.height = self._row
            self._filled_rows += 1
            if self._row > MOST_LINES or self._filled_rows > MOST_ROWS:
                raise too_many_rows(self._row)
        if self._column > self.width:
            self.width = self._column
            if self._column > MOST_COLUMNS:
                raise too_many_columns(self._row)
