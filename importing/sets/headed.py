"""The questions of a table with headings: a spreadsheet, Blooket, Kahoot, Gimkit or our export."""

from collections.abc import Iterator

from importing.known_words import known_pattern
from importing.sets.columns import Columns
from importing.sets.exporting import unguarded
from importing.sets.questions import Entry, no_right_choice
from importing.sets.words import word_entries
from importing.tables.problems import Skipped
from importing.tables.rows import Row, bounded_cell
from text.messages import _

# A spreadsheet in some countries takes "1,3" for a number, and gives it back as 1.3.
_BETWEEN_POSITIONS = known_pattern(
    "sets", "patterns", "and", within=r"(?:[.,]0+\b|\b(?:{})\b|[\s,;.&/|+])+"
)
_POSITIONS = {name: n for names in ("123456789", "abcdef") for n, name in enumerate(names)}


def headed_entries(rows: list[Row], columns: Columns, separator: str) -> Iterator[Entry | Skipped]:
    """`separator` is empty for a workbook."""
    header = columns.header
    body = [row for row in rows if row.line > header.line]
    if columns.prompt is None:
        yield from word_entries((row.line, row.cell(columns.answer)) for row in body)
        return
    if len(columns.used) == 2:
        above = (row for row in rows if row.line < header.line and len(row.filled) > 1)
        yield from (Skipped(row.line, _("It is above the headings.")) for row in above)
    is_by_text = _names_choices_by_text(body, columns)
    for row in body:
        whole = _fitted(row, columns, separator)
        if whole is None:
            reason = _(
                "It has more cells than headings. Put quotes round text with “%(separator)s”.",
                separator=separator,
            )
            yield Skipped(row.line, reason)
        elif row.filled == header.filled:
            yield Skipped(row.line, _("It repeats the headings."))
        elif entry := _entry(whole, columns, is_by_text=is_by_text):
            yield entry


def _fitted(row: Row, columns: Columns, separator: str) -> Row | None:
    """Typed by hand, the last cell may have a comma and no quotes."""
    last = len(columns.header.cells) - 1
    if separator not in (",", ";") or not "".join(row.cells[last + 1 :]).strip():
        return row
    if columns.answer != last:
        return None if last in columns.used else row
    return Row(row.line, (*row.cells[:last], separator.join(row.cells[last:]).rstrip(separator)))


def _entry(row: Row, columns: Columns, *, is_by_text: bool) -> Entry | Skipped | None:
    def cells(*indexes: int) -> list[str]:
        return [unguarded(row.cell(each).strip()) for each in indexes]

    assert columns.prompt is not None
    (prompt,), choices = cells(columns.prompt), cells(*columns.choices)
    answers, wrong = cells(columns.answer, *columns.also), cells(*columns.wrong)
    if not "".join([prompt, *(choices or answers), *wrong]):
        return None  # a template numbers its empty rows
    if not choices:
        # Only our own export has words among its questions.
        return Entry(row.line, prompt or (None if columns.also else ""), answers, wrong)
    right = (_by_text if is_by_text else _by_position)(answers[0], choices)
    if right:
        return Entry(row.line, prompt, right, choices)
    return no_right_choice(row.line, prompt, answers[0])


def _names_choices_by_text(rows: list[Row], columns: Columns) -> bool:
    """Decided for the whole table, since "4" may be the fourth choice or the choice that says 4."""
    asked = [(row.cell(columns.answer), list(map(row.cell, columns.choices))) for row in rows]
    return sum(bool(_by_text(*each)) - bool(_by_position(*each)) for each in asked) > 0


def _by_text(correct: str, choices: list[str]) -> list[str]:
    exact = [each for each in choices if each.strip() == correct.strip()]
    alike = [each for each in choices if each.strip().casefold() == correct.strip().casefold()]
    return (exact or alike) if correct.strip() else []


def _by_position(correct: str, choices: list[str]) -> list[str]:
    names = filter(None, _BETWEEN_POSITIONS.split(bounded_cell(correct).lower()))
    positions = sorted(_POSITIONS.get(name, len(choices)) for name in names)
    named = [choices[each] if each < len(choices) else "" for each in positions]
    return named if all(map(str.strip, named)) else []
