"""A teacher's own words for the drawing game, pasted or uploaded."""

import re
from collections.abc import Iterator

from msgspec import Struct

from school.rosters.decoding import decode
from school.rosters.problems import RosterError, Skipped
from school.rosters.rows import MOST_ROWS, Row, check_size
from school.rosters.separated import first_rows, split_lines, split_rows
from school.rosters.text import fold, has_letters, tidy, without_list_mark
from school.rosters.workbooks import is_workbook, read_sheets

LONGEST_WORD = 30
MOST_WORDS = 1000
MOST_FORMS = 10

_HEADING = re.compile(
    r"(?:(?:key|spelling|vocab|vocabulary|drawing|topic|my|our)?(?:words?|terms?)(?:list|todraw)?"
    r"|vocab|vocabulary|spellings)"
)
_HEADING_WITHIN = 10  # rows from the top
_SEPARATORS = "\t;,"
_BETWEEN_WORDS = re.compile(r"[\t;,\n\u3001\uff0c\uff1b•]|(?<=\w) +(?=\d{1,4}[.)] )")
_BETWEEN_FORMS = re.compile(r"[|/]")
_ROW_NUMBER = re.compile(r"\d+[.)]?")
_LONGEST_ENTRY = 1000  # before it is tidied


class WordList(Struct, frozen=True):
    words: list[tuple[str, ...]]
    """The form that is shown, then any others that are accepted as a guess."""
    skipped: list[Skipped]


def read_word_list(data: bytes) -> WordList:
    check_size(data)
    cells = _sheet_cells(data) if is_workbook(data) else _text_cells(decode(data))
    words, skipped = [], []
    first_lines: dict[str, int] = {}
    for count, (line, entry) in enumerate(_entries(cells)):
        forms = _forms(entry[:_LONGEST_ENTRY])
        if reason := _fault(entry, forms, first_lines):
            skipped.append(Skipped(line, reason))
        else:
            first_lines[fold(forms[0])] = line
            words.append(forms)
        if len(words) > MOST_WORDS or count >= MOST_ROWS:
            raise RosterError(
                f"Line {line:,} is past the limit of {MOST_WORDS:,} words. Split the list up."
            )
    if not words:
        why = f" Line {skipped[0].line}: {skipped[0].reason}" if skipped else ""
        raise RosterError(f"There are no words in the list.{why}")
    return WordList(words, skipped)


def _sheet_cells(data: bytes) -> list[tuple[int, str]]:
    sheets = [sheet.rows for sheet in read_sheets(data)]
    headed = [rows for rows in sheets if _find_heading(rows)]
    if len(headed or sheets) > 1:
        raise RosterError(
            "More than one sheet could be the list. Paste in the one you want, "
            "or make it the only one with the heading “Word”."
        )
    rows = (headed or sheets or [[]])[0]
    if heading := _find_heading(rows):
        return _column(rows, *heading)
    return [(row.line, cell) for row in rows for cell in row.cells]


def _text_cells(text: str) -> list[tuple[int, str]]:
    lines, named = split_lines(text)
    for separator in named or _SEPARATORS:
        top = first_rows(lines, separator, _HEADING_WITHIN)
        heading = _find_heading(top)
        if heading and len(top[heading[0]].cells) > 1:
            return _column(list(split_rows(lines, separator)), *heading)
    rows = [Row(number, (line,)) for number, line in enumerate(lines, 1) if line.strip()]
    return _column(rows, *(_find_heading(rows) or (-1, 0)))


def _find_heading(rows: list[Row]) -> tuple[int, int] | None:
    """Its row and column. Further down a plain list, "word" is just another word."""
    for index, row in enumerate(rows[:_HEADING_WITHIN]):
        above = rows[index - 1]
        is_first = index == 0 or above.line < row.line - 1 or len(above.filled) < len(row.filled)
        is_whole_list = len(rows) == 1 and len(row.filled) > 2
        if is_first and not is_whole_list:
            for column, cell in enumerate(row.cells):
                if _HEADING.fullmatch(fold(cell[:_LONGEST_ENTRY])):
                    return index, column
    return None


def _column(rows: list[Row], heading: int, column: int) -> list[tuple[int, str]]:
    return [(row.line, row.cell(column)) for row in rows[heading + 1 :]]


def _entries(cells: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    for line, cell in cells:
        for entry in map(str.strip, _BETWEEN_WORDS.split(cell)):
            if entry.strip('"') and not _ROW_NUMBER.fullmatch(entry):
                yield line, entry


def _forms(entry: str) -> tuple[str, ...]:
    forms: dict[str, str] = {}
    for form in _BETWEEN_FORMS.split(without_list_mark(tidy(entry))):
        if form := form.strip(' "*_').rstrip(". "):
            forms.setdefault(fold(form), form)
    return tuple(forms.values())


def _fault(entry: str, forms: tuple[str, ...], first_lines: dict[str, int]) -> str | None:
    if len(entry) > _LONGEST_ENTRY or any(len(form) > LONGEST_WORD for form in forms):
        return f"“{''.join(forms)[:LONGEST_WORD]}…” is longer than {LONGEST_WORD} characters."
    if not forms or not all(map(has_letters, forms)):
        return "A word needs some letters."
    word = forms[0]
    if word.endswith(":") or word.startswith("#"):
        return f"“{word}” looks like a title."
    if re.search("[<>=\ufffd]", "".join(forms)):
        return f"“{word}” has characters that nobody could guess."
    if len(forms) > MOST_FORMS:
        return f"“{word}” has more than {MOST_FORMS} forms. Put commas between different words."
    if fold(word) in first_lines:
        return f"“{word}” is already on line {first_lines[fold(word)]}."
    return None
