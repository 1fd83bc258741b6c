"""From a class list to accounts, for the page and the command alike."""

import hashlib
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

import msgspec
from sqlalchemy.orm import Session

from blueprints.admin.background import in_background
from models.database import db
from models.enrolment import Stamp, enrol, enrolment_stamp, everyone_with
from models.houses import BANNERS, all_houses
from models.players import Rank
from school.nicknames import make_nickname
from school.rosters.details import DETAIL_FIELDS, KnownPupil
from school.rosters.matching import Plan, plan_import
from school.rosters.problems import RosterError
from school.rosters.pupils import Roster

# A house is stored by its id. Every other detail is a column of the same name.
_FIELDS = [name for name in DETAIL_FIELDS if name != "house"]


class Import(NamedTuple):
    plan: Plan
    stamp: Stamp
    taken_nicknames: set[str]

    @property
    def fingerprint(self) -> str:
        """Applying checks that the plan is still the one that was previewed."""
        return hashlib.sha256(msgspec.json.encode(self.plan)).hexdigest()

    def as_change(self) -> Callable[[Session], None]:
        """The rows are made first, so that the transaction is short."""
        added = in_background(self._added_rows)
        changed = [
            {"id": change.id, **{name: each.new for name, each in change.fields.items()}}
            for change in self.plan.changed
        ]
        return lambda session: enrol(session, self.stamp, self.plan.unknown_houses, added, changed)

    def _added_rows(self) -> list[dict[str, Any]]:
        rows, rng, taken = [], Random(), set(self.taken_nicknames)
        for each in self.plan.added:
            taken.add(nickname := make_nickname(rng, taken.__contains__))
            details = {name: getattr(each.pupil, name) for name in _FIELDS}
            rows.append(
                {**details, "username": each.username, "nickname": nickname, "house": each.house}
            )
        return rows


def prepare_import(roster: Roster) -> Import:
    stamp = enrolment_stamp(db.session())
    houses = {house.id: house.name for house in all_houses()}
    people = everyone_with(_FIELDS)
    db.session.close()

    def plan() -> Plan:
        known = [
            KnownPupil(id=p.id, house=houses.get(p.house_id), **{n: getattr(p, n) for n in _FIELDS})
            for p in people
            if p.role is Rank.PUPIL
        ]
        staff_emails = {p.email for p in people if p.email and p.role is not Rank.PUPIL}
        for pupil in roster.pupils:
            if pupil.email in staff_emails:
                raise RosterError(f"Line {pupil.line} has the email address of a member of staff.")
        return plan_import(roster, known, list(houses.values()), [p.username for p in people])

    planned = in_background(plan)
    if len(houses) + len(planned.unknown_houses) > len(BANNERS):
        raise RosterError(
            f"The list has houses that the school lacks ({', '.join(planned.unknown_houses[:9])}), "
            f"and there is room for {len(BANNERS)} in all. Rename the school's to match first."
        )
    return Import(planned, stamp, {p.nickname for p in people})


def outcome(plan: Plan) -> str:
    return (
        f"{len(plan.added)} added, {len(plan.changed)} changed, "
        f"{len(plan.unchanged)} unchanged, {len(plan.skipped)} skipped"
    )
