"""Which of the school's classes a list means: by their ids where it has those, or else by name."""

import re
from collections.abc import Iterator
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from importing.rosters.details import KnownPupil, ListedClass, RosterPupil
from importing.rosters.pupils import Roster
from importing.rosters.school import FROM_A_PLAIN_LIST, Choices, KnownClass, School
from importing.tables.problems import ListError
from models.people.classes import LONGEST_NAME, MOST_CLASSES, NO_CLASS
from text.messages import _

_LONGEST_CODE = 16


class ClassChange(Struct, frozen=True):
    old: KnownClass
    new: KnownClass


class ClassMatches:
    """From here on a class goes by the name that it will have, which no other will."""

    def __init__(self, roster: Roster, school: School, choices: Choices) -> None:
        self._school, self._choices = school, choices
        self.after = {each.id: each for each in school.classes}
        self.new: dict[str, str] = {}  # each one's source id
        self.name_of_source: dict[str, str] = {}
        export = roster.export
        self.has_enrolments = bool(export and export.enrolments) or any(
            len(pupil.classes) > 1 or not all(each.may_be_form for each in pupil.classes)
            for pupil in roster.pupils
        )
        self.is_new_year = choices.is_whole_school and self.has_enrolments
        self._exported = {each.source_id for each in export.classes} if export else set()
        used = dict.fromkeys(each for pupil in roster.pupils for each in pupil.classes)
        if len(used) > 2 * MOST_CLASSES:  # a class may be listed both as a form and not
            raise too_many_classes()
        self._match_by_source(export.classes if export else [], used)
        self._spellings = {name.casefold(): name for name in self._names()}
        self._match_by_name([each.name for each in used if each.source_id is None])

        self.locked = {each.name for each in self.after.values() if not self._is_mine(each)}
        self._renamed = {old.name: self.after[old.id].name for old in school.classes}
        self._target = self._target_class()
        # A listed pupil leaves each of these that the list does not put them in.
        self.complete: set[str] = set()
        if export and export.enrolments and not export.is_only_changes:
            self.complete = set(self.name_of_source.values()) - self.locked
        if self.is_new_year:
            self.complete |= {c.name for c in self.after.values() if c.source_id is not None}
        self.replaces_forms = self.is_new_year and export is not None

    def in_row(self, row: RosterPupil) -> RosterPupil:
        classes = [ListedClass(self.name_of(each), each.may_be_form) for each in row.classes]
        form = next((each.name for each in classes if each.may_be_form), None)
        target = () if row.has_left else self._target
        return replace(row, class_name=form, classes=(*dict.fromkeys(classes), *target))

    def with_a_form(self, new: RosterPupil) -> RosterPupil:
        """For a new pupil whose only class is the one that the list is imported into."""
        is_only_there = self._target and new.classes == self._target
        return replace(new, class_name=self._target[0].name) if is_only_there else new

    def of_pupil(self, known: KnownPupil) -> KnownPupil:
        names = tuple(self._renamed.get(name, name) for name in known.class_names)
        form = known.class_name and self._renamed.get(known.class_name, known.class_name)
        return replace(known, class_name=form, class_names=names)

    @property
    def changed(self) -> list[ClassChange]:
        pairs = ((old, self.after[old.id]) for old in self._school.classes)
        return [ClassChange(old, new) for old, new in pairs if old != new]

    def has_ended(self, known: KnownClass) -> bool:
        """It came from an export, and is not in this one of the whole school."""
        return self.is_new_year and bool(known.source_id) and known.source_id not in self._exported

    def name_of(self, listed: ListedClass) -> str:
        if listed.source_id is not None:
            return self.name_of_source.get(listed.source_id, listed.name)
        return self._spellings.get(listed.name.casefold(), listed.name)

    def _names(self) -> list[str]:
        return [*(each.name for each in self.after.values()), *self.new]

    def _is_mine(self, known: KnownClass) -> bool:
        return self._choices.limited_to in (None, *known.teacher_ids)

    def _target_class(self) -> tuple[ListedClass, ...]:
        if self._choices.class_id is None:
            return ()
        target = self.after.get(self._choices.class_id)
        if target is None or not self._is_mine(target):
            raise ListError(_("That class has been deleted, or is not one of yours."))
        return (ListedClass(target.name),)

    def _match_by_source(self, exported: list[ListedClass], used: dict[ListedClass, None]) -> None:
        by_source = {each.source_id: each for each in self._school.classes if each.source_id}
        unsourced = {c.name.casefold(): c for c in self._school.classes if not c.source_id}
        pairs: list[tuple[ListedClass, KnownClass | None]] = []
        for listed in exported:
            known = by_source.get(listed.source_id or "")
            if known or listed in used:
                pairs.append((listed, known or unsourced.pop(listed.name.casefold(), None)))

        renaming = {
            known.id
            for listed, known in pairs
            if known and self._is_mine(known) and not _is_a_name_for(known.name, listed)
        }
        # A class that has ended gives way to this year's class of the same name.
        titles = {listed.name.casefold() for listed, k in pairs if not k or k.id in renaming}
        ended = [
            c for c in self._school.classes if self.has_ended(c) and c.name.casefold() in titles
        ]
        freed = renaming | {each.id for each in ended}
        taken = {NO_CLASS, *(c.name.casefold() for c in self._school.classes if c.id not in freed)}
        for listed, known in pairs:
            name = (
                known.name
                if known and known.id not in renaming
                else _take(_names_for(listed), taken)
            )
            self.name_of_source[listed.source_id or ""] = name
            if known is None:
                self.new[name] = listed.source_id or ""
            elif self._is_mine(known):
                self.after[known.id] = replace(known, name=name, source_id=listed.source_id)
        for each in ended:
            name = _take(_names_for(ListedClass(each.name, code="old")), taken)
            self.after[each.id] = replace(each, name=name)

    def _match_by_name(self, names: list[str]) -> None:
        by_hand = {each.name: each for each in self.after.values() if each.source_id is None}
        for name in names:
            if name.casefold() not in self._spellings:
                self._spellings[name.casefold()], self.new[name] = name, FROM_A_PLAIN_LIST
            elif self.is_new_year and (known := by_hand.get(self._spellings[name.casefold()])):
                self.after[known.id] = replace(known, source_id=FROM_A_PLAIN_LIST)


def too_many_classes() -> ListError:
    return ListError(
        _(
            "The list would take the school past %(most)s classes. Check its class "
            "columns, or delete some old classes first.",
            most=MOST_CLASSES,
        )
    )


def _names_for(listed: ListedClass) -> Iterator[str]:
    yield listed.name[:LONGEST_NAME].strip()
    if listed.code and listed.code != listed.name:
        yield _with_note(listed.name, listed.code[:_LONGEST_CODE])
    yield from (_with_note(listed.name, str(number)) for number in count(2))


def _with_note(name: str, note: str) -> str:
    return f"{name[: LONGEST_NAME - len(note) - 3].strip()} ({note})"


def _is_a_name_for(name: str, listed: ListedClass) -> bool:
    number = re.search(r"\((\d+)\)$", name)
    notes = (listed.code[:_LONGEST_CODE], number[1] if number else "")
    return name in (next(_names_for(listed)), *(_with_note(listed.name, n) for n in notes if n))


def _take(names: Iterator[str], taken: set[str]) -> str:
    name = next(each for each in names if each.casefold() not in taken)
    taken.add(name.casefold())
    return name
