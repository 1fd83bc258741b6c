"""What importing a list would do. The preview and the import itself use the same plan."""

from msgspec import Struct
from msgspec.structs import replace

from importing.known_words import known_pattern
from importing.rosters.changes import Change, change_for
from importing.rosters.class_matching import ClassChange, ClassMatches
from importing.rosters.current_pupils import IS_STAFF
from importing.rosters.details import KnownPupil, RosterPupil
from importing.rosters.houses import spread
from importing.rosters.identities import identify
from importing.rosters.leaving import Departure, check_is_whole, departures
from importing.rosters.namesakes import grouped
from importing.rosters.pupils import Roster
from importing.rosters.questions import Question
from importing.rosters.school import Choices, School
from importing.rosters.teachers import TeacherPlan, plan_teachers
from importing.rosters.usernames import make_usernames
from importing.tables.problems import Skipped, some_of
from text.messages import _, joined

IN_NONE_OF_YOURS = _(
    "This pupil would be in none of your classes. Choose one of yours to import the list into."
)
_HOUSE_WORD = known_pattern("class_lists", "patterns", "house")


class Addition(Struct, frozen=True):
    pupil: RosterPupil
    username: str
    house: str | None
    """None only if the file gives none and the school has none."""
    has_namesake: bool
    """Somebody at the school, and not in this list, has the name with another id or email."""


class Plan(Struct, frozen=True):
    added: list[Addition]
    changed: list[Change]
    unchanged: list[Change]
    leaving: list[Departure]
    questions: list[Question]
    skipped: list[Skipped]
    unknown_houses: list[str]
    new_classes: dict[str, str]
    """Each with its source id."""
    changed_classes: list[ClassChange]
    ended_classes: dict[int, str]
    """By id, with the names that they have now."""
    teachers: TeacherPlan
    warnings: list[str]
    alarm: str

    @property
    def changes_anything(self) -> bool:
        teachers = self.teachers.joining or self.teachers.leaving
        return bool(self.added or self.changed or self.leaving or self.changed_classes or teachers)

    @property
    def renamed_classes(self) -> list[ClassChange]:
        going_on = (each for each in self.changed_classes if each.old.id not in self.ended_classes)
        return [each for each in going_on if each.old.name != each.new.name]

    @property
    def left_out(self) -> list[Skipped]:
        """With the rows that are in doubt."""
        unsettled = (each for each in self.questions if not each.is_settled)
        advice = _("Import the list on the staff pages, which ask who it is.")
        doubts = [Skipped(each.pupil.line, joined([each.reason, advice])) for each in unsettled]
        return sorted(self.skipped + doubts, key=lambda row: row.line)

    @property
    def skipped_by_reason(self) -> list[tuple[str, list[int]]]:
        """The rarest first, or a pupil's broken row would be lost among a thousand parents."""
        groups = sorted(grouped(self.skipped, lambda row: row.reason).values(), key=len)
        return [(rows[0].reason, [row.line for row in rows]) for rows in groups]

    def as_read(self, roster: Roster) -> Roster:
        """Its pupils are those who are imported, and every other row is among the skipped."""
        skipped = {each.line: each for each in (*roster.skipped, *self.left_out)}
        return Roster(
            [pupil for pupil in roster.pupils if pupil.line not in skipped],
            [skipped[line] for line in sorted(skipped)],
            tuple(filter(None, (self.alarm, *self.warnings))),
        )


def plan_import(roster: Roster, school: School, choices: Choices) -> Plan:
    if choices.is_whole_school:
        check_is_whole(roster)
    classes, houses = ClassMatches(roster, school, choices), _house_names(school)
    existing = [classes.of_pupil(known) for known in school.pupils]
    staff_emails = {each.email for each in school.staff if each.email}
    skipped = {row.line: row.reason for row in roster.skipped}
    skipped |= {row.line: IS_STAFF for row in roster.pupils if row.email in staff_emails}
    listed = [*(row for row in roster.pupils if row.line not in skipped), *roster.leavers]
    rows = [_in_school_house(classes.in_row(row), houses) for row in listed]
    found = identify(rows, existing, choices)
    skipped = found.skipped | skipped
    unsettled = {each.pupil.line for each in found.questions if not each.is_settled}

    new, changes = [], []
    for row in (row for row in rows if row.line not in skipped and row.line not in unsettled):
        if known := found.matches.get(row.line):
            changes.append(change_for(known, row, classes))
        elif (placed := _without(row, classes.locked)).classes or choices.limited_to is None:
            new.append(classes.with_a_form(placed))
        else:
            skipped[row.line] = IN_NONE_OF_YOURS
    changed = [change for change in changes if not change.is_empty]
    gone = departures(roster, existing, found, is_whole_school=choices.is_whole_school)
    for line in {each.line for each in gone.pupils} | unsettled:
        skipped.pop(line or 0, None)

    usernames = make_usernames(new, school.usernames)
    new_houses = _houses_for(new, _after(existing, changed, gone.pupils), list(school.houses))
    added = [
        Addition(row, username, house, row.line in found.with_namesakes)
        for row, username, house in zip(new, usernames, new_houses, strict=True)
    ]
    imported = [*new, *(change.pupil for change in changed)]
    joined = {name for row in imported for name in row.class_names}
    new_classes = {name: source for name, source in classes.new.items() if name in joined}
    listed_teachers = roster.export.teachers if roster.export else []
    teachers = plan_teachers(listed_teachers, classes, list(new_classes), school, choices)
    refused = _refused_classes(listed, found.matches, classes)
    return Plan(
        added=added,
        changed=changed,
        unchanged=[change for change in changes if change.is_empty],
        leaving=gone.pupils,
        questions=found.questions,
        skipped=[Skipped(*each) for each in sorted(skipped.items())],
        unknown_houses=sorted({row.house for row in imported if row.house} - school.houses.keys()),
        new_classes=new_classes,
        changed_classes=classes.changed,
        ended_classes=_ending(school, classes),
        teachers=teachers,
        warnings=[*roster.warnings, *refused, *teachers.warnings, *gone.warnings],
        alarm=gone.alarm,
    )


def _ending(school: School, classes: ClassMatches) -> dict[int, str]:
    """One that has only leavers ended in an earlier year."""
    in_use = {name for known in school.pupils if not known.has_left for name in known.class_names}
    return {c.id: c.name for c in school.classes if classes.has_ended(c) and c.name in in_use}


def _without(row: RosterPupil, locked: set[str]) -> RosterPupil:
    classes = tuple(each for each in row.classes if each.name not in locked)
    return replace(
        row, classes=classes, class_name=None if row.class_name in locked else row.class_name
    )


def _refused_classes(
    rows: list[RosterPupil], matches: dict[int, KnownPupil], classes: ClassMatches
) -> list[str]:
    """As the list names them, which may not be as the school does."""
    names: set[str] = set()
    for row in (each for each in rows if not each.has_left):
        theirs = matches[row.line].class_names if row.line in matches else ()
        locked = (each for each in row.classes if classes.name_of(each) in classes.locked)
        names.update(each.name for each in locked if classes.name_of(each) not in theirs)
    warning = _(
        "Nobody is put in these classes, which are not yours: %(names)s.",
        names=some_of(sorted(names)),
    )
    return [warning] if names else []


def _house_names(school: School) -> dict[str, str]:
    """What each name means now. A house's present name comes before another's former one."""
    former = {old.casefold(): name for name, olds in school.houses.items() for old in olds}
    exact = former | {name.casefold(): name for name in school.houses}
    return {_HOUSE_WORD.sub("", key): name for key, name in exact.items()} | exact


def _in_school_house(row: RosterPupil, houses: dict[str, str]) -> RosterPupil:
    key = (row.house or "").casefold()
    for name in (key, _HOUSE_WORD.sub("", key)) if key else ():
        if name in houses:
            return replace(row, house=houses[name])
    return row


def _after(
    existing: list[KnownPupil], changed: list[Change], leaving: list[Departure]
) -> list[KnownPupil]:
    """Those who will be at the school."""
    updates = {c.known.id: {field: d.new for field, d in c.fields.items()} for c in changed}
    gone = {each.known.id for each in leaving}
    staying = (k for k in existing if k.id in updates or not (k.has_left or k.id in gone))
    return [replace(known, **updates.get(known.id, {})) for known in staying]


def _houses_for(
    new: list[RosterPupil], existing: list[KnownPupil], houses: list[str]
) -> list[str | None]:
    if not houses:
        return [row.house for row in new]
    everyone: list[RosterPupil | KnownPupil] = [*existing, *new]
    placed = [(_group_of(pupil), pupil.house) for pupil in everyone if pupil.house]
    dealt = iter(spread([_group_of(row) for row in new if not row.house], placed, houses))
    return [row.house or next(dealt) for row in new]


def _group_of(pupil: RosterPupil | KnownPupil) -> tuple[str, str]:
    """A class may span years, so the year counts only for a pupil with no class."""
    name = pupil.class_name or next(iter(pupil.class_names), "")
    return name, "" if name else pupil.year or ""
