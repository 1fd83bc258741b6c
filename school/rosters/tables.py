"""A file or pasted text as a table. Its kind is told from its content, never from its name."""

import re
from collections import Counter

from school.rosters.decoding import decode
from school.rosters.problems import RosterError
from school.rosters.rows import MOST_COLUMNS, Row, Table, check_size
from school.rosters.separated import NO_SEPARATOR, SEPARATORS, first_rows, split_lines, split_rows
from school.rosters.text import tidy, without_list_mark
from school.rosters.vocabulary import HEADER_WITHIN, find_header
from school.rosters.workbooks import is_workbook, read_sheets

_ADULTS = re.compile(r"staff|teacher|parent|guardian|contact", re.IGNORECASE)
_SURNAME_FIRST = re.compile(r"[^,]+, [^,\d@]+(?:, [JjSs][Rr]\.?)?")
_SAMPLE_LINES = 1000


def read_table(data: bytes) -> Table:
    check_size(data)
    table = _best_sheet(read_sheets(data)) if is_workbook(data) else _read_text(decode(data))
    if not table.rows:
        raise RosterError("The list is empty.")
    return table


def _best_sheet(sheets: list[Table]) -> Table:
    sheets = [sheet for sheet in sheets if not _ADULTS.search(sheet.sheet or "")] or sheets
    lists = (
        [sheet for sheet in sheets if _headed_columns(sheet) > 1]
        or [sheet for sheet in sheets if _headed_columns(sheet)]
        or [sheet for sheet in sheets if len(sheet.rows) > 2]
        or sheets
    )
    if len(lists) > 1:
        first, second = (tidy(sheet.sheet or "")[:31] for sheet in lists[:2])
        raise RosterError(
            f"The sheets “{first}” and “{second}” could each be the list. "
            "Put the pupils on one sheet, or paste in one sheet at a time."
        )
    return lists[0] if lists else Table([])


def _headed_columns(sheet: Table) -> int:
    """A header with nothing under it does not count."""
    header = find_header(sheet.rows)
    return header.known_columns if header.row is not None and sheet.rows[header.row + 1 :] else 0


def _read_text(text: str) -> Table:
    lines, separator = split_lines(text)
    separator = separator or _find_separator(lines)
    rows = list(split_rows(lines, separator))
    if len(rows) == 1 and _is_run_of_names(rows[0]):
        rows = [Row(rows[0].line, (cell,)) for cell in rows[0].filled]
    return Table(rows)


def _find_separator(lines: list[str]) -> str:
    """The one that shows most headings or, with no headings, splits most lines alike."""
    top = [line for line in lines if line.strip()][:_SAMPLE_LINES]
    for separator in SEPARATORS:
        # Too wide to sample, or nothing but separators: reading it says which.
        is_too_wide = any(line.count(separator) >= MOST_COLUMNS for line in top[:HEADER_WITHIN])
        if is_too_wide or not any(line.strip(f"{separator} ") for line in top):
            return separator
    possible = [NO_SEPARATOR, *(s for s in SEPARATORS if any(s in line for line in top))]
    samples = {separator: first_rows(lines, separator, HEADER_WITHIN) for separator in possible}
    headings = {separator: find_header(rows).known_columns for separator, rows in samples.items()}
    if any(headings.values()):
        return max(headings, key=headings.__getitem__)
    if _is_surname_first(top):
        samples.pop(",", None)
    alike = {separator: _share_split_alike(rows) for separator, rows in samples.items()}
    best = max(alike, key=alike.__getitem__)
    return best if alike[best] > 0.5 else NO_SEPARATOR


def _share_split_alike(rows: list[Row]) -> float:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values()) / len(rows) if widths else 0


def _is_surname_first(lines: list[str]) -> bool:
    """Tell "Khan, Aisha" from "Aisha Khan, Darwin" and "Aisha Khan, Ben Carter"."""
    with_commas = [without_list_mark(tidy(line[:300])) for line in lines if "," in line]
    names = [line for line in with_commas if _SURNAME_FIRST.fullmatch(line)]
    one_word = sum(" " not in name.partition(",")[0].strip() for name in names)
    return len(names) * 2 > len(with_commas) and one_word * 2 >= len(names)


def _is_run_of_names(row: Row) -> bool:
    """Whole names typed along one line."""
    are_whole_names = len(row.filled) > 1 and all(" " in cell.strip() for cell in row.filled)
    return are_whole_names and not find_header([row]).known_columns
