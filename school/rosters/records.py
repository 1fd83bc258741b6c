"""One row as one pupil."""

import re

from school.rosters import values
from school.rosters.details import RosterPupil
from school.rosters.names import rest_of_name, split_name, with_capitals
from school.rosters.problems import Unusable
from school.rosters.standing import check_role, check_status
from school.rosters.text import fold, has_letters, without_list_mark
from school.rosters.vocabulary import NAME_COLUMNS, Column

LONGEST_NAME = 100
LONGEST_EMAIL = 254
LONGEST_ID = 64
LONGEST_HOUSE = 24
LONGEST_YEAR = 16
LONGEST_CLASS = 32
_LONGEST_CELL = 1000  # before it is tidied

_NAME_AND_EMAIL = re.compile(r"(.+?),? (?:- )?[<(]?([^ <(@]+@[^ >)]+)[>)]?")
_NOT_IN_NAMES = re.compile(r"[<>=@;:|{}\[\]*#\\]")


def read_record(line: int, cells: dict[Column, str], status_heading: str) -> RosterPupil:
    """Raises Unusable, with the reason, for a row that is not a current pupil's."""
    text = dict.fromkeys(Column, "")
    for column, cell in cells.items():
        cell = _bounded(cell.strip(), _LONGEST_CELL, column.replace("_", " ")) or ""
        text[column] = values.clean_name(cell) if column in NAME_COLUMNS else values.clean(cell)
    check_role(text[Column.ROLE])
    check_status(text[Column.STATUS], status_heading)
    whole, email = without_list_mark(text[Column.FULL_NAME]), text[Column.EMAIL]
    if Column.EMAIL not in cells and "@" in whole and (both := _NAME_AND_EMAIL.fullmatch(whole)):
        whole, email = both[1].strip('"'), both[2]
    given, family = _names(text[Column.GIVEN_NAME], text[Column.FAMILY_NAME], whole)
    school_id, username = values.read_id(text[Column.SCHOOL_ID]), text[Column.USERNAME]
    if not (given or family or email or (school_id and username)):
        raise Unusable("There is no name.")
    _check_name(f"{given}{family}", is_identified=bool(school_id or email))
    return RosterPupil(
        line,
        school_id=_bounded(school_id, LONGEST_ID, "id"),
        given_name=_bounded(with_capitals(given), LONGEST_NAME, "first name"),
        family_name=_bounded(with_capitals(family, is_family=True), LONGEST_NAME, "last name"),
        email=_bounded(values.read_email(email), LONGEST_EMAIL, "email"),
        house=_bounded(with_capitals(text[Column.HOUSE].rstrip(". ")), LONGEST_HOUSE, "house"),
        year=_bounded(values.read_year(text[Column.YEAR]), LONGEST_YEAR, "year"),
        class_name=_bounded(values.read_class(text[Column.CLASS]), LONGEST_CLASS, "class"),
        username=_bounded(username.lower(), LONGEST_EMAIL, "username"),
    )


def _names(given: str, family: str, whole: str) -> tuple[str, str]:
    if not whole or (given and family):
        return given, family
    if family:
        return rest_of_name(whole, family), family
    if given:
        if fold(given) == fold(whole):
            return given, ""
        rest = rest_of_name(whole, given)
        # "Tom" beside "Reed, Thomas", or a "Name" column that holds only the surname.
        return given, rest if rest != whole else split_name(whole)[1] or whole
    return split_name(whole)


def _check_name(name: str, *, is_identified: bool) -> None:
    if "\ufffd" in name:
        raise Unusable("A letter in the name was lost when the file was saved. Retype it.")
    if name and (not has_letters(name) or _NOT_IN_NAMES.search(name)):
        raise Unusable("This does not look like a name.")
    # With nothing else to show that it is a pupil, "Class 7B" or "Page 2" is a heading.
    if not is_identified and any(map(str.isdigit, name)):
        raise Unusable("This has a number in it, so it does not look like a name.")


def _bounded(text: str, longest: int, what: str) -> str | None:
    if len(text) > longest:
        raise Unusable(f"The {what} is longer than {longest} characters.")
    return text or None
