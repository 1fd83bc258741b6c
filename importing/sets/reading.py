"""The one way to read a question set from a file or from pasted text.

Headings decide the layout where there are any. Otherwise the separator does: with one, the rows are
pairs, and without one they are a typed quiz or else words.
"""

import re
from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from msgspec import Struct

from importing.known_words import known_pattern, unaccented
from importing.sets import anki, pairs, quizzes
from importing.sets.columns import HEADINGS_WITHIN, Columns, find_columns
from importing.sets.headed import headed_entries
from importing.sets.questions import Entry, gather
from importing.sets.separators import NONE, Doubt, Found, cards_along, find_separator, named
from importing.sets.splitting import split_at, without_numbering
from importing.sets.vocabulary import ACCENTS_MATTER
from importing.sets.words import word_entries
from importing.tables.decoding import decode, encoding_warning
from importing.tables.problems import ListError, Skipped
from importing.tables.rows import MOST_ROWS, Row, Table, check_size, too_many_rows
from importing.tables.separated import SEPARATORS, split_lines
from importing.tables.workbooks import is_zip, read_sheets
from importing.tables.wrong_file_types import refuse_other_files, refuse_other_text
from models.learning.question_sets import StoredQuestion
from text.messages import _, joined

_FORMATTED = re.compile(r"\d{4}-\d\d-\d\d( [\d:]+)?|\d\d:\d\d:\d\d|-?\d+\.\d+")
_TEMPLATE = known_pattern("sets", "patterns", "template")


class ReadSet(Struct, frozen=True):
    questions: list[StoredQuestion]
    skipped: list[Skipped]
    warnings: list[str]
    is_a_guess: bool  # it could be read in another way, as a warning says
    title: str
    accents_matter: bool


class _Layout(NamedTuple):
    entries: Iterable[Entry | Skipped]
    doubt: str | None = None
    title: str = ""
    accents_matter: bool = False


def read_set(data: bytes, encoding: str | None = None, separator: str | None = None) -> ReadSet:
    """Raises ListError, worded for a teacher."""
    check_size(data)
    separator, is_assumed = named(separator) if separator else None, False
    if is_zip(data):
        layout = _of_sheets(read_sheets(data), separator)
    else:
        refuse_other_files(data)
        text, is_assumed = decode(data, encoding)
        refuse_other_text(text.removeprefix("<div"))  # as a note from Anki may begin
        layout = _of_text(text, separator)
    questions, skipped = gather(layout.entries)
    skipped.sort(key=lambda each: each.line)
    if not questions:
        why = skipped[0].in_words if skipped else ""
        raise ListError(joined([_("There are no questions to read."), why]))
    sides = [text for q in questions for text in (q["prompt"] or "", *q["answers"], *q["wrong"])]
    warnings = [
        layout.doubt,
        encoding_warning(sides) if is_assumed else None,
        _about_formats(sides) if is_zip(data) else None,
    ]
    return ReadSet(
        questions,
        skipped,
        list(filter(None, warnings)),
        is_a_guess=bool(layout.doubt),
        title=layout.title,
        accents_matter=layout.accents_matter,
    )


def _about_formats(sides: list[str]) -> str | None:
    example = next(filter(_FORMATTED.fullmatch, sides), None)
    return example and (
        _(
            "Check dates and numbers such as “%(example)s”. A workbook holds 25%% as 0.25, "
            "and may have made a date of 1/2. To keep them as they look, copy the cells "
            "and paste them in.",
            example=example,
        )
    )


def _of_sheets(sheets: list[Table], separator: str | None) -> _Layout:
    headed = [sheet for sheet in sheets if find_columns(sheet.rows)] or sheets
    if len(headed) > 1:
        raise ListError(
            _(
                "More than one sheet could be the set. Paste in the one you want, or make it "
                "the only one with headings such as “Question” and “Answer”."
            )
        )
    rows = headed[0].rows if headed else []
    if columns := find_columns(rows):
        return _with_headings(rows, columns, "", separator)
    if separator == NONE:
        return _of_words(rows)
    if sum(len(row.filled) > 1 for row in rows) * 2 >= len(rows):
        return _of_pairs(rows, "")
    # One column, into which any text may have been pasted.
    typed = {row.line: "\t".join(" ".join(cell.split()) for cell in row.filled) for row in rows}
    return _of_lines([typed.get(line, "") for line in range(1, max(typed) + 1)], separator)


def _of_text(text: str, separator: str | None) -> _Layout:
    lines, hinted = split_lines(text, MOST_ROWS)
    filled = [number for number, line in enumerate(lines, 1) if line]
    if len(filled) > MOST_ROWS:
        raise too_many_rows(filled[MOST_ROWS])
    settings, lines = anki.take_settings(lines)
    if not settings:
        return _of_lines(lines, separator or hinted)
    stated = named(settings.get("separator", "tab")[:20] or "tab")
    if not separator and not any(stated in line for line in lines):
        stated = find_separator(lines).separator  # a spreadsheet has saved it again
    rows, broken = _rows(lines, separator or stated)
    entries = pairs.pair_entries(anki.fields_of(rows, settings))
    return _Layout(chain(broken, entries), title=settings.get("deck", ""))


def _of_lines(lines: list[str], chosen: str | None) -> _Layout:
    if not chosen and (quiz := quizzes.labelled_entries(lines)):
        return _Layout(quiz)
    if headed := _headed(lines, SEPARATORS if chosen in (None, NONE) else [chosen], chosen):
        return headed
    filled = [line for line in lines if line]
    if len(filled) == 1 and chosen != NONE and (cards := cards_along(filled[0], chosen)):
        lines = cards[: MOST_ROWS + 1]
    bare = without_numbering(lines)
    typed = None if chosen else quizzes.typed_quiz(lines)
    if typed and (typed.is_sure or not _has_sides(bare)):
        return _Layout(typed.entries)
    separator, warning = Found(chosen) if chosen else find_separator(bare)
    if separator == NONE:
        rows = [Row(number, (line,)) for number, line in enumerate(lines, 1) if line]
        columns = find_columns(rows)
        return _of_words(
            [row for row in rows if not columns or row.line > columns.header.line], warning
        )
    if headed := _headed(bare, [separator], chosen):
        return headed
    rows, broken = _rows(bare, separator)
    layout = _of_pairs(rows, separator)
    return layout._replace(entries=chain(broken, layout.entries), doubt=warning or layout.doubt)


def _has_sides(lines: list[str]) -> bool:
    try:
        return find_separator(lines).separator != NONE
    except Doubt:
        return False


def _rows(
    lines: list[str], separator: str, most: int | None = None
) -> tuple[list[Row], list[Skipped]]:
    split = list(islice(split_at(lines, separator), most))
    return [r for r in split if isinstance(r, Row)], [r for r in split if isinstance(r, Skipped)]


def _headed(lines: list[str], separators: Iterable[str], chosen: str | None) -> _Layout | None:
    """Read at whichever separator gives the most headings."""
    found = [
        (columns, separator)
        for separator in separators
        if (columns := find_columns(_rows(lines, separator, HEADINGS_WITHIN)[0]))
        and len(columns.header.cells) > 1
    ]
    if not found:
        return None
    columns, separator = max(found, key=lambda each: len(each[0].used))
    rows, broken = _rows(lines, separator)
    layout = _with_headings(rows, columns, separator, chosen)
    return layout._replace(entries=chain(broken, layout.entries))


def _with_headings(
    rows: list[Row], columns: Columns, separator: str, chosen: str | None
) -> _Layout:
    header = columns.header
    if chosen == NONE and columns.prompt is not None:
        columns = Columns(header, None, columns.prompt)
    title = rows[0].filled[0] if rows[0].line < header.line else ""
    return _Layout(
        headed_entries(rows, columns, separator),
        title="" if _TEMPLATE.search(unaccented(title[:200])) else title,
        accents_matter=ACCENTS_MATTER in header.cell(columns.answer),
    )


def _of_words(rows: list[Row], doubt: str | None = None) -> _Layout:
    return _Layout(word_entries((row.line, cell) for row in rows for cell in row.cells), doubt)


def _of_pairs(rows: list[Row], separator: str) -> _Layout:
    rows = pairs.rejoined(pairs.without_spare_columns(rows), separator)
    if separator == "\t" and anki.has_html(rows):
        rows = anki.fields_of(rows, {})
    return _Layout(pairs.pair_entries(rows), pairs.doubt_about(rows))
