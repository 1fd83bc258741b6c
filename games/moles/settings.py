"""Whack-a-mole's settings: those that the school fixes, and those that a sitting chooses."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from games.questions.question import Question, QuestionSet
from games.questions.sums import SUM_LABELS, TABLES, Sums, sums_to_ask
from text.messages import N_, _


class Kind(StrEnum):
    BASIC = "basic"
    HELMET = "helmet"
    RED = "red"
    BONUS = "bonus"
    GOLDEN = "golden"


class Mode(StrEnum):
    CLASSIC = "classic"
    MATHS = "maths"
    SET = "set"


class Style(StrEnum):
    TYPE = "type"  # one mole asks, and the pupil types the answer
    CHOOSE = "choose"  # the sign asks, and the moles hold answers


_MODE_LABELS = {"classic": N_("Classic"), "maths": N_("Maths"), "set": N_("Question set")}
_STYLE_LABELS = {"type": N_("Type the answer"), "choose": N_("Bop the right answer")}


class SchoolSettings(Struct, frozen=True):
    game_seconds: Annotated[float, Meta(ge=1, le=600, title=N_("Seconds in a game"))] = 30
    miss_seconds: Annotated[float, Meta(ge=0, le=10, title=N_("Seconds lost for a miss"))] = 1
    basic_share: Annotated[int, Meta(ge=0, le=100, title=N_("Basic moles, %%"))] = 66
    helmet_share: Annotated[int, Meta(ge=0, le=100, title=N_("Helmet moles, %%"))] = 18
    red_share: Annotated[int, Meta(ge=0, le=100, title=N_("Red moles, %%"))] = 10
    bonus_share: Annotated[int, Meta(ge=0, le=100, title=N_("Bonus moles, %%"))] = 4
    golden_share: Annotated[int, Meta(ge=0, le=100, title=N_("Golden moles, %%"))] = 2

    def __post_init__(self) -> None:
        if (total := sum(self.shares.values())) != 100:
            raise ValueError(
                _("The moles' shares must add up to 100, and these make %(total)s.", total=total)
            )

    @property
    def shares(self) -> dict[Kind, int]:
        return {kind: getattr(self, f"{kind}_share") for kind in Kind}


class Settings(SchoolSettings, frozen=True):
    mode: Annotated[Mode, Meta(title=N_("Mode"), extra={"labels": _MODE_LABELS})] = Mode.CLASSIC
    sums: Annotated[Sums, Meta(title=N_("Sums"), extra={"labels": SUM_LABELS})] = Sums.MIXED
    style: Annotated[Style, Meta(title=N_("Style"), extra={"labels": _STYLE_LABELS})] = Style.TYPE
    # Of a class's sitting.
    minutes: Annotated[float, Meta(ge=0.01, le=120, title=N_("Minutes"))] = 5
    slowness: float = 1
    tables: tuple[int, ...] = ()
    only: tuple[str, ...] = ()  # the keys of the sums to ask, unless it is all of them
    question_set: QuestionSet | None = None

    @property
    def questions(self) -> Sequence[Question]:
        if self.mode is Mode.MATHS:
            sums = sums_to_ask(self.sums, tuple(TABLES) if self.only else self.tables)
            return [each for each in sums if each.key in self.only] if self.only else sums
        return self.question_set.questions if self.question_set and self.mode is Mode.SET else ()

    @property
    def accents_matter(self) -> bool:
        return bool(self.question_set and self.question_set.accents_matter)

    @property
    def takes_swings(self) -> bool:
        return self.mode is Mode.CLASSIC or self.style is Style.CHOOSE
