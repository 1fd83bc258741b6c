"""A pupil who is in a list twice. Rows with only a name in common are two pupils."""

from school.rosters.details import RosterPupil
from school.rosters.problems import RosterError, Unusable


class SeenPupils:
    def __init__(self) -> None:
        self._first: dict[tuple[str, str], RosterPupil] = {}

    def add(self, pupil: RosterPupil) -> None:
        """Raises Unusable for a repeat, and RosterError if two pupils share an id or email."""
        identifiers = (("id", pupil.school_id), ("email", pupil.email))
        keys = [(what, value.casefold()) for what, value in identifiers if value]
        earlier = [(key[0], self._first[key]) for key in keys if key in self._first]
        for what, first in earlier:
            if not _is_same_pupil(first, pupil):
                raise RosterError(
                    f"Lines {first.line} and {pupil.line} give one {what} to two different pupils. "
                    f"Correct one of them, or leave the {what} column out."
                )
        if earlier:
            raise Unusable(_repeat_of(earlier[0][1], pupil))
        self._first.update(dict.fromkeys(keys, pupil))


def _is_same_pupil(first: RosterPupil, second: RosterPupil) -> bool:
    pairs = ((first.school_id, second.school_id), (first.name_key, second.name_key))
    return not any(one and other and one.casefold() != other.casefold() for one, other in pairs)


def _repeat_of(first: RosterPupil, second: RosterPupil) -> str:
    differing = [
        field.removesuffix("_name")
        for field in ("email", "house", "year", "class_name")
        if (value := getattr(second, field))
        and value.casefold() != (getattr(first, field) or "").casefold()
    ]
    note = f", which is used although the {' and '.join(differing)} here" if differing else ""
    verb = "" if not differing else " differs" if len(differing) == 1 else " differ"
    return f"The same pupil as line {first.line}{note}{verb}."
