"""What importing a list would do. The preview and the import itself use the same plan."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from school.rosters.details import DETAIL_FIELDS, Details, KnownPupil, RosterPupil
from school.rosters.houses import spread
from school.rosters.identities import identify
from school.rosters.names import with_capitals
from school.rosters.problems import Skipped
from school.rosters.pupils import Roster
from school.rosters.usernames import make_usernames


class Addition(Struct, frozen=True):
    pupil: RosterPupil
    username: str
    house: str | None
    """None only if the file gives none and the school has none."""
    has_namesake: bool
    """Somebody at the school, and not in this list, has the name: perhaps the same child."""


class Difference(Struct, frozen=True):
    old: str | None
    new: str


class Change(Struct, frozen=True):
    id: int
    pupil: RosterPupil
    fields: dict[str, Difference]
    """By the name of the field in `Details`."""


class Match(Struct, frozen=True):
    id: int
    pupil: RosterPupil


class Plan(Struct, frozen=True):
    added: list[Addition]
    changed: list[Change]
    unchanged: list[Match]
    skipped: list[Skipped]
    unknown_houses: list[str]


def plan_import(
    roster: Roster,
    existing: Sequence[KnownPupil],
    houses: Sequence[str],
    taken_usernames: Iterable[str] = (),
) -> Plan:
    spellings = {house.casefold(): house for house in houses}
    rows = [_in_school_house(row, spellings) for row in roster.pupils]
    new, changed, unchanged, skipped = [], [], [], list(roster.skipped)
    for row, known in zip(rows, identify(rows, existing), strict=True):
        if known is None:
            new.append(row)
        elif isinstance(known, Skipped):
            skipped.append(known)
        elif fields := _differences(known, row):
            changed.append(Change(known.id, row, fields))
        else:
            unchanged.append(Match(known.id, row))

    listed = {change.id for change in changed} | {match.id for match in unchanged}
    unlisted_names = {known.name_key for known in existing if known.id not in listed} - {""}
    usernames = make_usernames(new, taken_usernames)
    new_houses = _houses_for(new, _after(existing, changed), spellings)
    added = [
        Addition(row, username, house, row.name_key in unlisted_names)
        for row, username, house in zip(new, usernames, new_houses, strict=True)
    ]
    named = [row.house for row in new]
    named += [change.pupil.house for change in changed if "house" in change.fields]
    unknown = sorted({house for house in named if house and house.casefold() not in spellings})
    return Plan(added, changed, unchanged, sorted(skipped, key=lambda row: row.line), unknown)


def _in_school_house(row: RosterPupil, spellings: dict[str, str]) -> RosterPupil:
    key = (row.house or "").casefold()
    for name in (key, key.removesuffix(" house"), f"{key} house") if key else ():
        if name in spellings:
            return replace(row, house=spellings[name])
    return row


def _differences(known: KnownPupil, row: RosterPupil) -> dict[str, Difference]:
    values = ((field, getattr(known, field), getattr(row, field)) for field in DETAIL_FIELDS)
    return {
        field: Difference(old, new)
        for field, old, new in values
        if new and not (old and _says_the_same(field, old, new))
    }


def _says_the_same(field: str, old: str, new: str) -> bool:
    if old == new:
        return True
    if field == "school_id" and old.lstrip("0") == new:
        return True
    if old.casefold() != new.casefold():
        return False
    # "MacLeod" corrects "Macleod", but the capitals guessed for MACLEOD do not undo that.
    is_name = field in ("given_name", "family_name")
    return not is_name or new == with_capitals(new.upper(), is_family=field == "family_name")


def _after(existing: Sequence[KnownPupil], changed: list[Change]) -> list[KnownPupil]:
    updates = {c.id: {field: d.new for field, d in c.fields.items()} for c in changed}
    return [replace(known, **updates.get(known.id, {})) for known in existing]


def _houses_for(
    new: list[RosterPupil], existing: list[KnownPupil], spellings: dict[str, str]
) -> list[str | None]:
    if not spellings:
        return [row.house for row in new]
    everyone: list[Details] = [*existing, *new]
    placed = [(_class_of(p), spellings.get(p.house.casefold(), "")) for p in everyone if p.house]
    classes = [_class_of(row) for row in new if not row.house]
    dealt = iter(spread(classes, placed, list(spellings.values())))
    return [row.house or next(dealt) for row in new]


def _class_of(pupil: Details) -> tuple[str, str]:
    """A class may span years, so the year counts only for a pupil with no class."""
    return (pupil.class_name or "").casefold(), "" if pupil.class_name else pupil.year or ""
