"""Accounts: pupils, moderators and administrators."""

import re
import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from enum import StrEnum

from flask_login import UserMixin
from sqlalchemy import Enum, ForeignKey, String, bindparam, exists, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column, relationship

from models.database import Base, Rejected, db, utc_now
from models.houses import House, house_named
from models.school import change_school

LONGEST_USERNAME = 64
MOST_SIGNUPS_AN_HOUR = 3000
_USERNAME = re.compile(rf"\w[\w.@+'-]{{0,{LONGEST_USERNAME - 1}}}")

NicknameMaker = Callable[[Callable[[str], bool]], str]
"""Given a test of whether a nickname is taken, makes one that is not."""


class Rank(StrEnum):
    GUEST = "guest"
    PUPIL = "pupil"
    MODERATOR = "moderator"
    ADMIN = "admin"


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
    # From a class list.
    given_name: Mapped[str | None] = mapped_column(String(100))
    family_name: Mapped[str | None] = mapped_column(String(100))
    email: Mapped[str | None] = mapped_column(String(254), index=True)
    school_id: Mapped[str | None] = mapped_column(String(64))
    year: Mapped[str | None] = mapped_column(String(16))
    class_name: Mapped[str | None] = mapped_column(String(32), index=True)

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
        name = " ".join(filter(None, (self.given_name, self.family_name)))
        return "Guest" if self.is_guest else name or self.username

    @property
    def is_admin(self) -> bool:
        return self.role is Rank.ADMIN

    def get_id(self) -> str:
        return f"{self.id}:{self.session_key}"


_BY_ID = select(Player).filter_by(id=bindparam("id"))
_BY_IDS = select(Player).where(Player.id.in_(bindparam("ids")))
_BY_USERNAME = select(Player).filter_by(username=bindparam("username"))
_EXISTING_IDS = select(Player.id).where(Player.id.in_(bindparam("ids")))


def player_for_session(session_id: str) -> Player | None:
    player = db.session.scalar(_BY_ID, {"id": int(session_id.partition(":")[0])})
    return player if player and player.get_id() == session_id else None


def folded_username(username: str) -> str:
    return unicodedata.normalize("NFKC", username).strip().lower()


def find_player(session: Session, username: str) -> Player | None:
    if not _USERNAME.fullmatch(folded_username(username)):
        return None
    return session.scalar(_BY_USERNAME, {"username": folded_username(username)})


def real_names(player_ids: Collection[int]) -> dict[int, str]:
    """Any other id is a bot's, or an erased account's."""
    players = db.session.scalars(_BY_IDS, {"ids": list(player_ids)})
    return defaultdict(lambda: "–", {player.id: player.real_name for player in players})


def existing_ids(session: Session, player_ids: Collection[int | None]) -> set[int]:
    """Leaves out bots, and accounts that have been erased."""
    possible = {each for each in player_ids if each is not None and 0 < each < 2**31}
    return set(session.connection().scalars(_EXISTING_IDS, {"ids": list(possible)}))


def valid_sessions(session_ids: Collection[str]) -> set[str]:
    player_ids = {int(each.partition(":")[0]) for each in session_ids}
    keys = db.session.execute(
        select(Player.id, Player.session_key).where(Player.id.in_(player_ids))
    )
    return {f"{player_id}:{key}" for player_id, key in keys}


def has_admin(session: Session) -> bool:
    return bool(session.scalar(select(exists().where(Player.role == Rank.ADMIN))))


def add_player(
    session: Session,
    username: str,
    password_hash: str | None,
    role: Rank,
    house_name: str | None,
    make_nickname: NicknameMaker,
) -> Player:
    """A pupil who names no house joins the smallest."""
    if not _USERNAME.fullmatch(folded_username(username)):
        raise Rejected(
            f"A username is up to {LONGEST_USERNAME} letters and numbers, with no spaces. "
            "Dots and dashes are fine too."
        )
    if find_player(session, username):
        raise Rejected("Somebody already has that username.")

    house = house_named(session, house_name) if house_name else None
    if house is None and role is Rank.PUPIL:
        house = smallest_house(session)
    player = Player(
        username=folded_username(username),
        nickname=_free_nickname(session, make_nickname),
        role=role,
        password_hash=password_hash,
        house=house,
    )
    session.add(player)
    return player


def _free_nickname(session: Session, make_nickname: NicknameMaker) -> str:
    return make_nickname(
        lambda name: bool(session.scalar(select(exists().where(Player.nickname == name))))
    )


def rename(session: Session, player_id: int, make_nickname: NicknameMaker) -> None:
    session.get_one(Player, player_id).nickname = _free_nickname(session, make_nickname)


def sign_up(
    session: Session,
    username: str,
    password_hash: str | None,
    house_name: str | None,
    make_nickname: NicknameMaker,
) -> Player:
    """An account that anybody can make: a pupil's or, without a password, a guest's."""
    is_new = Player.created_at > utc_now() - timedelta(hours=1)
    unlisted = select(func.count()).where(is_new, Player.given_name.is_(None))
    if session.execute(unlisted).scalar_one() >= MOST_SIGNUPS_AN_HOUR:
        raise Rejected(
            "Too many accounts have been made in the last hour. Ask your teacher for one."
        )
    role = Rank.PUPIL if password_hash else Rank.GUEST
    return add_player(session, username, password_hash, role, house_name, make_nickname)


def add_guest(session: Session, make_nickname: NicknameMaker) -> Player:
    username = f"guest-{secrets.token_hex(8)}"
    return sign_up(session, username, None, None, make_nickname)


def smallest_house(session: Session, excluding: Collection[int] = ()) -> House:
    size = select(func.count()).where(Player.house_id == House.id).scalar_subquery()
    houses = select(House).where(House.id.not_in(excluding)).order_by(size, House.id)
    return session.scalars(houses.limit(1)).one()


def set_password(session: Session, username: str, password_hash: str) -> None:
    player = find_player(session, username)
    if player is None:
        raise Rejected(f"There is no account called “{username}”.")
    player.password_hash = password_hash
    sign_out_everywhere(session, player)


def sign_out_everywhere(session: Session, player: Player) -> None:
    """Their cookies and card stop working, and the servers close their open connections."""
    player.session_key, player.card_hash = _new_session_key(), None
    change_school(session)
