"""One row as one pupil."""

import re
from collections.abc import Callable, Iterable

from importing.rosters import values
from importing.rosters.column_titles import too_long
from importing.rosters.current_pupils import check_is_a_child
from importing.rosters.details import ListedClass, RosterPupil
from importing.rosters.names import NameStyle, rest_of_name, split_name, with_capitals
from importing.rosters.vocabulary import NAME_COLUMNS, Column
from importing.tables.cells import has_letters, match_key, without_list_mark
from importing.tables.problems import Unusable
from importing.tables.rows import LONG_LINE
from models.people.classes import LONGEST_NAME as LONGEST_CLASS
from models.people.classes import NO_CLASS
from models.people.houses import LONGEST_NAME as LONGEST_HOUSE
from text.limits import LONGEST_TEXT
from text.messages import _

LONGEST_NAME = 100
LONGEST_EMAIL = 254
LONGEST_ID = 64

_NAME_AND_EMAIL = re.compile(r"(.+?),? (?:- )?[<(]?([^ <(@]+@[^ >)]+)[>)]?")
_NOT_IN_NAMES = re.compile(r"[<>=@;:|{}\[\]*#\\]")


def cleaned(cells: dict[Column, str]) -> dict[Column, str]:
    """With an empty text for each column that the list lacks."""
    text = dict.fromkeys(Column, "")
    for column, cell in cells.items():
        if cell == LONG_LINE:
            raise too_long(column, LONGEST_TEXT)
        text[column] = values.clean_name(cell) if column in NAME_COLUMNS else values.clean(cell)
    return text


def read_record(line: int, text: dict[Column, str], style: NameStyle) -> RosterPupil:
    """Raises Unusable, with the reason, for a row that is not a pupil's."""
    whole, email = without_list_mark(text[Column.FULL_NAME]), text[Column.EMAIL]
    if not email and "@" in whole and (both := _NAME_AND_EMAIL.fullmatch(whole)):
        whole, email = both[1].strip('"'), both[2]
    family = f"{text[Column.FAMILY_NAME]} {text[Column.SECOND_FAMILY_NAME]}".strip()
    given, family = _names(text[Column.GIVEN_NAME], family, whole, style)
    school_id, username = values.read_id(text[Column.SCHOOL_ID]), text[Column.USERNAME]
    if not (given or family or email or (school_id and username)):
        raise Unusable(_("There is no name."))
    group = text[Column.YEAR] or text[Column.CLASS]
    check_is_a_child(f"{given} {family}".strip(), group, has_id=bool(school_id))
    _check_name(f"{given}{family}", is_identified=bool(school_id or email))
    names = (values.read_class(name[: 2 * LONGEST_CLASS]) for name in text[Column.CLASS].split(";"))
    classes = listed_classes(names, may_be_form=True)
    return RosterPupil(
        line,
        school_id=_bounded(school_id, LONGEST_ID, Column.SCHOOL_ID),
        given_name=_bounded(given, LONGEST_NAME, Column.GIVEN_NAME, with_capitals),
        family_name=_bounded(family, LONGEST_NAME, Column.FAMILY_NAME, _as_family_name),
        email=_bounded(values.read_email(email), LONGEST_EMAIL, Column.EMAIL),
        house=_bounded(text[Column.HOUSE].rstrip(". "), LONGEST_HOUSE, Column.HOUSE, with_capitals),
        year=_bounded(text[Column.YEAR], values.LONGEST_YEAR, Column.YEAR, values.read_year),
        class_name=classes[0].name if classes else None,
        classes=classes,
        username=_bounded(username.lower(), LONGEST_EMAIL, Column.USERNAME),
    )


def listed_classes(names: Iterable[str], *, may_be_form: bool) -> tuple[ListedClass, ...]:
    bounded = (_bounded(name, LONGEST_CLASS, Column.CLASS) for name in names)
    return tuple(ListedClass(n, may_be_form) for n in bounded if n and n.casefold() != NO_CLASS)


def _names(given: str, family: str, whole: str, style: NameStyle) -> tuple[str, str]:
    if not whole or (given and family):
        return given, family
    if family:
        return rest_of_name(whole, family), family
    if given:
        if match_key(given) == match_key(whole):
            return given, ""
        rest = rest_of_name(whole, given)
        # "Tom" beside "Reed, Thomas", or a "Name" column that holds only the surname.
        return given, rest if rest != whole else split_name(whole, style)[1] or whole
    return split_name(whole, style)


def _check_name(name: str, *, is_identified: bool) -> None:
    if "\ufffd" in name:
        raise Unusable(_("A letter in the name was lost when the file was saved. Retype it."))
    if name and (not has_letters(name) or _NOT_IN_NAMES.search(name)):
        raise Unusable(_("This does not look like a name."))
    # With nothing else to show that it is a pupil, "Class 7B" or "Page 2" is a heading.
    if not is_identified and any(map(str.isdigit, name)):
        raise Unusable(_("This has a number in it, so it does not look like a name."))


def _as_family_name(name: str) -> str:
    return with_capitals(name, is_family=True)


def _bounded(
    text: str, longest: int, column: Column, spell: Callable[[str], str] = str
) -> str | None:
    if len(text) <= LONGEST_NAME:  # spelling is slow, and would not make any more fit
        text = spell(text)
    if len(text) > longest:
        raise too_long(column, longest)
    return text or None
