"""The table of accounts, from guests to administrators, and finding or adding one."""

import re
import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import datetime
from enum import StrEnum

from flask_login import UserMixin
from sqlalchemy import (
    JSON,
    Enum,
    ForeignKey,
    String,
    bindparam,
    exists,
    false,
    func,
    select,
)
from sqlalchemy.orm import Mapped, Session, column_property, mapped_column, relationship

from models.database import Base, Rejected, db, utc_now
from models.people.classes import ClassPupil, SchoolClass
from models.people.houses import House, house_named
from models.school import change_school, the_school
from text.folding import fold
from text.limits import bounded
from text.messages import _

LONGEST_USERNAME = 64
_USERNAME = re.compile(rf"\w[\w.@+'-]{{0,{LONGEST_USERNAME - 1}}}")

NicknameMaker = Callable[[Callable[[str], bool], str], str]
"""Given a test of whether a nickname is taken, and a language, makes one that is not."""


class Rank(StrEnum):
    GUEST = "guest"
    PUPIL = "pupil"
    MODERATOR = "moderator"
    ADMIN = "admin"


def real_name(role: Rank, given_name: str | None, family_name: str | None, username: str) -> str:
    name = " ".join(filter(None, (given_name, family_name)))
    return _("Guest") if role is Rank.GUEST else name or username


def _new_session_key() -> str:
    return secrets.token_hex(8)


class Player(UserMixin, Base):  # type: ignore[misc]
    __tablename__ = "players"
    # Otherwise SQLite would give an erased account's id, and its seats, to the next.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    username: Mapped[str] = mapped_column(String(LONGEST_USERNAME), unique=True)
    nickname: Mapped[str] = mapped_column(String(32), unique=True)
    role: Mapped[Rank] = mapped_column(Enum(Rank, native_enum=False, length=16))
    password_hash: Mapped[str | None] = mapped_column(String(200))
    # In every session cookie, so that changing it signs the account out everywhere.
    session_key: Mapped[str] = mapped_column(String(16), default=_new_session_key)
    house_id: Mapped[int | None] = mapped_column(ForeignKey("houses.id"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=utc_now, index=True)
    card_hash: Mapped[str | None] = mapped_column(String(64), unique=True)
    provider_subject: Mapped[str | None] = mapped_column(String(512), unique=True)
    has_slower_pace: Mapped[bool] = mapped_column(default=False)
    is_lead: Mapped[bool] = mapped_column(default=False, server_default=false())  # of safeguarding
    language: Mapped[str | None] = mapped_column(String(8))  # if they have chosen one
    # By slot, the id of each item from the shop that they have on.
    look: Mapped[dict[str, str]] = mapped_column(JSON, default=dict, server_default="{}")
    # From a class list.
    given_name: Mapped[str | None] = mapped_column(String(100))
    family_name: Mapped[str | None] = mapped_column(String(100))
    email: Mapped[str | None] = mapped_column(String(254), index=True)
    school_id: Mapped[str | None] = mapped_column(String(64))
    year: Mapped[str | None] = mapped_column(String(16))
    # Only such a pupil is marked as left for missing from a list of the whole school.
    is_from_a_list: Mapped[bool] = mapped_column(default=False, server_default=false())
    left_at: Mapped[datetime | None]

    # The name of their form. It is changed with `set_form`.
    class_name: Mapped[str | None] = column_property(
        select(SchoolClass.name)
        .join(ClassPupil)
        .where(ClassPupil.player_id == id, ClassPupil.is_form)
        .correlate_except(SchoolClass, ClassPupil)
        .scalar_subquery()
    )
    house: Mapped[House | None] = relationship(lazy="joined")

    @property
    def is_staff(self) -> bool:
        return self.role in (Rank.MODERATOR, Rank.ADMIN)

    @property
    def is_guest(self) -> bool:
        return self.role is Rank.GUEST

    @property
    def real_name(self) -> str:
        """For staff and for the player alone."""
        return real_name(self.role, self.given_name, self.family_name, self.username)

    @property
    def name_order(self) -> tuple[str, int]:
        return fold(self.real_name), self.id

    @property
    def is_active(self) -> bool:
        """Flask-Login signs in nobody of whom this is false."""
        return self.left_at is None

    @property
    def is_admin(self) -> bool:
        return self.role is Rank.ADMIN

    def get_id(self) -> str:
        return f"{self.id}:{self.session_key}"


IS_CURRENT_PUPIL = (Player.role == Rank.PUPIL) & Player.left_at.is_(None)
IS_STAFF = Player.role.in_([Rank.MODERATOR, Rank.ADMIN])

_NAMES = select(
    Player.id, Player.role, Player.given_name, Player.family_name, Player.username
).where(Player.id.in_(bindparam("ids")))
_BY_USERNAME = select(Player).filter_by(username=bindparam("username"))
_EXISTING_IDS = select(Player.id).where(Player.id.in_(bindparam("ids")))


def folded_username(username: str) -> str:
    return unicodedata.normalize("NFKC", bounded(username)).strip().lower()


def find_player(session: Session, username: str) -> Player | None:
    if not _USERNAME.fullmatch(folded_username(username)):
        return None
    return session.scalar(_BY_USERNAME, {"username": folded_username(username)})


def real_names(player_ids: Collection[int]) -> dict[int, str]:
    """Any other id is a bot's, or an erased account's."""
    rows = db.session.connection().execute(_NAMES, {"ids": list(player_ids)})
    return defaultdict(lambda: "–", {row.id: real_name(*row[1:]) for row in rows})


def existing_ids(session: Session, player_ids: Collection[int | None]) -> set[int]:
    """Leaves out bots, and accounts that have been erased."""
    possible = {each for each in player_ids if each is not None and 0 < each < 2**31}
    return set(session.connection().scalars(_EXISTING_IDS, {"ids": list(possible)}))


def has_admin(session: Session) -> bool:
    return bool(session.scalar(select(exists().where(Player.role == Rank.ADMIN))))


def add_player(
    session: Session,
    username: str,
    password_hash: str | None,
    role: Rank,
    house_name: str | None,
    make_nickname: NicknameMaker,
    language: str | None = None,
) -> Player:
    """A pupil who names no house joins the smallest. `language` is only the nickname's."""
    if not _USERNAME.fullmatch(folded_username(username)):
        raise Rejected(
            _(
                "A username is up to %(most)s letters and numbers, with no spaces. "
                "Dots and dashes are fine too.",
                most=LONGEST_USERNAME,
            )
        )
    if find_player(session, username):
        raise Rejected(_("Somebody already has that username."))

    house = house_named(session, house_name) if house_name else None
    if house is None and role is Rank.PUPIL:
        house = smallest_house(session)
    player = Player(
        username=folded_username(username),
        nickname=free_nickname(session, make_nickname, language),
        role=role,
        password_hash=password_hash,
        house=house,
    )
    session.add(player)
    return player


def free_nickname(session: Session, make_nickname: NicknameMaker, language: str | None) -> str:
    """In the school's language, unless one is given."""
    return make_nickname(
        lambda name: bool(session.scalar(select(exists().where(Player.nickname == name)))),
        language or the_school(session).language,
    )


def existing_player(session: Session, player_id: int) -> Player:
    """For a change, which may come just after somebody else has erased them."""
    if player := session.get(Player, player_id):
        return player
    raise Rejected(_("That account has been erased."))


def smallest_house(session: Session, excluding: Collection[int] = ()) -> House:
    size = select(func.count()).where(Player.house_id == House.id, Player.left_at.is_(None))
    houses = (
        select(House).where(House.id.not_in(excluding)).order_by(size.scalar_subquery(), House.id)
    )
    return session.scalars(houses.limit(1)).one()


def player_named(session: Session, username: str) -> Player:
    player = find_player(session, username)
    if player is None:
        raise Rejected(_("There is no account called “%(username)s”.", username=username))
    return player


def sign_out_everywhere(session: Session, player: Player) -> None:
    """Their cookies and card stop working, and the servers close their open connections."""
    player.session_key, player.card_hash = _new_session_key(), None
    change_school(session)
