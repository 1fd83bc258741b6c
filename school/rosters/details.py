"""What a class list can say about a pupil, in a row or as the school already has it."""

from msgspec import Struct

from school.rosters.text import fold


class Details(Struct, frozen=True, kw_only=True):
    school_id: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    house: str | None = None
    year: str | None = None
    class_name: str | None = None

    @property
    def name_key(self) -> str:
        """The same wherever the name was split, and whatever its case and accents."""
        return fold(f"{self.given_name or ''}{self.family_name or ''}")


DETAIL_FIELDS = Details.__struct_fields__


class RosterPupil(Details, frozen=True):
    line: int
    username: str | None = None


class KnownPupil(Details, frozen=True):
    id: int
