"""Which row is the header, and which column holds what."""

import re
from collections import defaultdict

from msgspec import Struct

from importing.known_words import (
    known_pattern,
    unaccented,
)
from importing.rosters.class_columns import is_class_heading
from importing.rosters.vocabulary import (
    NAME_COLUMNS,
    Column,
    Trait,
    find_header,
    has_trait,
    meaning,
)
from importing.tables.cells import has_letters, plain
from importing.tables.problems import ListError
from importing.tables.rows import Row, Table
from text.messages import _

_LONGEST_LABEL = 60

_PUPIL = known_pattern("class_lists", "patterns", "pupils")
_FAMILY = known_pattern("class_lists", "patterns", "familys")
_SCHOOL = known_pattern("class_lists", "patterns", "schools")
_EMAIL = known_pattern("class_lists", "patterns", "email")
_ANYBODYS = {*NAME_COLUMNS, Column.EMAIL, Column.SCHOOL_ID, Column.USERNAME}
_CALENDAR_YEAR = re.compile(r"\s*(?:(?:19|20)\d\d|[2-9]\d[-/][2-9]\d\s*$)")
_ENDS_IN_A_LETTER = re.compile(r"\d.*(?:[\sº°ª-]|\d)[A-Za-z]\s*$")  # "5º A" is a class
# In what `export pupils` writes, school_id is the pupil's. In Clever's files it is the school's.
_OUR_OWN = ("username", "school_id", "given_name", "family_name")
_ROW_NUMBER = re.compile(r"\s*(?:\d{1,5}[.)]?|[-*•])?\s*")


class Layout(Struct, frozen=True):
    header_row: int | None
    """An index into `Table.rows`. The pupils are the rows below it, or all rows if it is None."""
    columns: dict[Column, int]
    more_classes: tuple[int, ...] = ()
    """The columns that name classes other than the form."""


def guess_layout(table: Table) -> Layout:
    """Never fails: a column that is in doubt is left out, for the teacher to choose."""
    header = find_header(table.rows).row
    if header is None:
        return Layout(None, _plain_list(table))
    body = table.rows[header + 1 :]
    columns, any_name = {}, None
    for column, ranked in _candidates(table, header).items():
        best, *rivals = (index for rank, index in ranked if rank == min(ranked)[0])
        if any(row.cell(best) != row.cell(rival) for rival in rivals for row in body):
            continue
        if column:
            columns[column] = best
        else:
            any_name = best
    if any_name is not None:
        lacking = [each for each in (Column.GIVEN_NAME, Column.FAMILY_NAME) if each not in columns]
        columns.setdefault(lacking[0] if len(lacking) == 1 else Column.FULL_NAME, any_name)
    if Column.GIVEN_NAME in columns and Column.FAMILY_NAME in columns:
        columns.pop(Column.FULL_NAME, None)
    cells = table.rows[header].cells
    if (year := columns.get(Column.YEAR)) is not None and Column.CLASS not in columns:
        lettered = sum(bool(_ENDS_IN_A_LETTER.match(row.cell(year))) for row in body)
        if has_trait(cells[year], Trait.YEAR_OR_CLASS) and 2 * lettered > len(body):
            columns[Column.CLASS] = columns.pop(Column.YEAR)
    if cells[: len(_OUR_OWN)] == _OUR_OWN:
        columns.setdefault(Column.SCHOOL_ID, _OUR_OWN.index("school_id"))
    unused = (index for index in range(len(cells)) if index not in columns.values())
    return Layout(header, columns, tuple(i for i in unused if is_class_heading(cells[i])))


def _candidates(
    table: Table, header: int
) -> dict[Column | None, list[tuple[tuple[bool, float], int]]]:
    """Those under None may hold any part of the name."""
    body = table.rows[header + 1 :]
    others = _other_peoples(table, header)
    found = defaultdict(list)
    for index, heading in enumerate(table.rows[header].cells):
        if not (known := meaning(heading)):
            continue
        column, rank = known.column, known.rank
        first = next((row.cell(index) for row in body if row.cell(index).strip()), "")
        is_someone_elses = index in others and column in _ANYBODYS and not _names_pupil(heading)
        if not (is_someone_elses or (column is Column.YEAR and _CALENDAR_YEAR.match(first))):
            # An empty column gives way to a filled one, but an empty status means "active".
            order = (not first and column is not Column.STATUS, rank)
            found[None if known.is_any_name else column].append((order, index))
    return found


def _names_pupil(heading: str) -> bool:
    return bool(_PUPIL.search(unaccented(heading)))


def _other_peoples(table: Table, header: int) -> set[int]:
    """Columns under a group heading such as "Parent", and an email beside a parent's name."""
    cells = table.rows[header].cells
    above = table.rows[header - 1] if header else Row(0, ())
    is_title = not "".join(above.cells[1:]).strip()
    others = set()
    group, is_after_parent = "", False
    for index, heading in enumerate(cells):
        if not is_title and above.line == table.rows[header].line - 1:
            group = unaccented(above.cell(index)).strip() or group
        known = meaning(heading)
        is_email = known is not None and known.column is Column.EMAIL
        if _FAMILY.search(group) or _SCHOOL.fullmatch(group) or (is_after_parent and is_email):
            others.add(index)
        if _FAMILY.search(bare := unaccented(heading)):
            is_after_parent = not _EMAIL.search(bare)
        elif known and not is_email:
            is_after_parent = False
    return others


def _plain_list(table: Table) -> dict[Column, int]:
    """With no headings, only a lone column is sure: of two, either might be the surname."""
    filled = [
        index
        for index in range(table.width)
        if not all(_ROW_NUMBER.fullmatch(row.cell(index)[:20]) for row in table.rows)
    ]
    if len(filled) != 1:
        return {}
    cells = [row.cell(filled[0]) for row in table.rows if has_letters(row.cell(filled[0]))]
    emails = sum("@" in cell and " " not in cell.strip() for cell in cells)
    return {Column.EMAIL if emails * 2 > len(cells) else Column.FULL_NAME: filled[0]}


def headings(table: Table, layout: Layout) -> list[str]:
    """A label for each column. Without a header it is the letter, so that no value is shown."""
    header = _header(table, layout)
    return [
        plain(header.cell(index))[:_LONGEST_LABEL] or _("Column %(letter)s", letter=_letters(index))
        for index in range(table.width)
    ]


def unread_headings(table: Table, layout: Layout) -> list[str]:
    """Of the columns that have a heading and are given no meaning."""
    header, read = _header(table, layout), {*layout.columns.values(), *layout.more_classes}
    labels = enumerate(headings(table, layout))
    return [label for index, label in labels if index not in read and header.cell(index).strip()]


def _letters(index: int) -> str:
    before, last = divmod(index, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _header(table: Table, layout: Layout) -> Row:
    if layout.header_row is None:
        return Row(0, ())
    if not 0 <= layout.header_row < len(table.rows):
        raise ListError(_("The row chosen for the headings is not in the list."))
    return table.rows[layout.header_row]


def check_layout(table: Table, layout: Layout) -> None:
    """A layout may come from a form."""
    header, width = _header(table, layout), table.width
    indexes = [*layout.columns.values(), *layout.more_classes]
    if not all(0 <= index < width for index in indexes):
        raise ListError(_("One of the chosen columns is not in the list."))
    for index in indexes:
        if indexes.count(index) > 1:
            raise ListError(
                _("Column %(letter)s is chosen twice. Give it one meaning.", letter=_letters(index))
            )
    chosen = layout.columns.keys() - {Column.SECOND_FAMILY_NAME}
    if not (
        chosen & {*NAME_COLUMNS, Column.EMAIL} or chosen >= {Column.SCHOOL_ID, Column.USERNAME}
    ):
        line = header.line or (table.rows[0].line if table.rows else 1)
        raise ListError(
            _(
                "Line %(line)s does not show which columns hold the pupils' names. Choose "
                "them, or head them “First name” and “Last name”, or “Name”, "
                "using each heading once.",
                line=str(line),
            )
        )
