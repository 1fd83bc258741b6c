"""Text split into rows and cells."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from school.rosters.problems import RosterError
from school.rosters.rows import (
    MOST_COLUMNS,
    MOST_LINES,
    MOST_ROWS,
    Row,
    too_many_columns,
    too_many_rows,
)

SEPARATORS = "\t;,|"
NO_SEPARATOR = "\x1f"

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE)
_MARKDOWN = re.compile(r"```\w*\s*$|\|[-:| ]+$")  # a code fence, or the rule under a header


def split_lines(text: str) -> tuple[list[str], str | None]:
    """The lines, with those that only wrap the list emptied, and any separator that it names."""
    if text.count("\n") > MOST_LINES:
        raise too_many_rows(MOST_LINES)
    lines = ["" if _MARKDOWN.match(line) else line for line in text.split("\n")]
    hint = _EXCEL_HINT.match(lines[0])
    if hint and hint[1] not in '" ':
        return ["", *lines[1:]], hint[1]
    return lines, None


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    # One more line, which a quote that is still open at the end will swallow.
    reader = csv.reader(
        (f"{line}\n" for line in [*lines, ""]), delimiter=separator, skipinitialspace=True
    )
    line, count = 1, 0
    try:
        for cells in reader:
            if reader.line_num > line:
                _check_quotes(lines[line - 1 : reader.line_num], separator, line)
            if "".join(cells).strip():
                count += 1
                if count > MOST_ROWS:
                    raise too_many_rows(line)
                if len(cells) > MOST_COLUMNS:
                    raise too_many_columns(line)
                yield Row(line, tuple(cells))
            line = reader.line_num + 1
    except csv.Error:
        if reader.line_num > line:
            raise unclosed_quote(line) from None
        raise RosterError(f"Line {line} is far too long to be part of a list.") from None


def first_rows(lines: list[str], separator: str, count: int) -> list[Row]:
    """To try a separator. It stops at a fault, which may only mean that this is the wrong one."""
    rows: list[Row] = []
    with suppress(RosterError):
        rows.extend(islice(split_rows(lines, separator), count))
    return rows


def _check_quotes(lines: list[str], separator: str, line: int) -> None:
    """A cell may span lines, but a stray quote that runs on to the next one would hide rows."""
    record = (f"{text.rstrip()}\n" for text in lines)
    try:
        list(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise unclosed_quote(line) from None


def unclosed_quote(line: int) -> RosterError:
    return RosterError(f'Line {line} has a quote mark (") that is not closed. Close or remove it.')
