"""Slowing down guesses at a password, without letting one pupil lock another out.

A browser has its own few tries at each account. All the browsers that have never signed in to the
account also share a larger allowance, which bounds a script that clears its cookies. Using that up
holds back neither a browser that has signed in before, nor a card's QR code, nor the school's
provider, nor an unlock code, and it comes back within a minute.
"""

import hashlib
import hmac
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import String, bindparam, delete, exists, func, insert, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, is_within
from models.people.players import IS_STAFF, Player, Rank, folded_username
from models.people.reach import Reach
from models.rooms.codes import CODE_CHARACTERS
from models.safety.audit import AuditEntry, StaffAction, audit
from text.messages import _

WINDOW = timedelta(seconds=60)
TRIES_FOR_A_BROWSER = 5
TRIES_FOR_ALL_STRANGERS = 20
LOCKED_OUT = _("Somebody tried too many wrong passwords")
LATEST_ENTRIES = 5000
MOST_LISTED = 20


class LoginFailure(Base):
    __tablename__ = "login_failures"

    id: Mapped[int] = mapped_column(primary_key=True)
    account: Mapped[str] = mapped_column(String(16), index=True)
    browser: Mapped[str] = mapped_column(String(32))
    created_at: Mapped[datetime] = mapped_column(index=True)


_ADD = insert(LoginFailure)
_BROWSERS = select(LoginFailure.browser).filter_by(account=bindparam("account"))
_FORGET = delete(LoginFailure).where(
    ~LoginFailure.created_at.between(bindparam("since"), bindparam("until"))
)
_FORGIVE = delete(LoginFailure).filter_by(account=bindparam("account"))
_FORGIVE_A_BROWSER = _FORGIVE.filter_by(browser=bindparam("browser"))


def account_key(username: str) -> str:
    """Hashed, because people type their password into the wrong box."""
    return hashlib.sha256(folded_username(username).encode()).hexdigest()[:16]


def take_try(session: Session, account: str, browser: str, is_known: bool, now: datetime) -> bool:
    """Counted as a failure before the password is checked, so that a burst cannot slip through."""
    link = session.connection()
    # One from the future was stored before the clock was set back.
    link.execute(_FORGET, {"since": now - WINDOW, "until": now + WINDOW})
    browsers = list(link.scalars(_BROWSERS, {"account": account}))
    if browsers.count(browser) >= TRIES_FOR_A_BROWSER:
        return False
    if not is_known and len(browsers) >= TRIES_FOR_ALL_STRANGERS:
        return False
    link.execute(_ADD, {"account": account, "browser": browser, "created_at": now})
    return True


def unlock_codes(secret_key: str, username: str, now: datetime) -> list[str]:
    """This hour's code, and the last hour's. One gives a browser its own tries, and no more."""
    hours = (f"{account_key(username)} {now - timedelta(hours=n):%Y-%m-%d %H}" for n in (0, 1))
    digests = (hmac.digest(secret_key.encode(), hour.encode(), "sha256") for hour in hours)
    return ["".join(CODE_CHARACTERS[n % 16] for n in digest[:8]) for digest in digests]


def note_lock_out(session: Session, player: Player) -> bool:
    """In the audit log, at most once an hour for an account. Returns whether this was that once."""
    failures = select(func.count()).where(LoginFailure.account == account_key(player.username))
    if not player.is_staff and session.scalars(failures).one() < TRIES_FOR_ALL_STRANGERS:
        return False  # a child who has forgotten their password
    lately = is_within(AuditEntry.created_at, timedelta(hours=1))
    same = exists().where(AuditEntry.about_id == player.id, AuditEntry.action == LOCKED_OUT, lately)
    if session.scalar(select(same)):
        return False
    audit(session, StaffAction(None, LOCKED_OUT, player.id))
    return True


def people_locked_out(reach: Reach) -> Sequence[Player]:
    """In the last hour or two, since each is noted only once an hour."""
    lately = is_within(AuditEntry.created_at, timedelta(hours=2))
    # The log has no index by time, and an older entry is not among its latest rows.
    latest = select(func.max(AuditEntry.id) - LATEST_ENTRIES).scalar_subquery()
    noted = select(AuditEntry.about_id).where(
        AuditEntry.id > latest, AuditEntry.action == LOCKED_OUT, lately
    )
    people = select(Player).where(Player.id.in_(noted), reach.covers() | IS_STAFF)
    staff_first = people.order_by(Player.role == Rank.PUPIL, Player.username)
    return db.session.scalars(staff_first.limit(MOST_LISTED)).all()


def forgive(session: Session, account: str, browser: str | None = None) -> None:
    failures = _FORGIVE_A_BROWSER if browser else _FORGIVE
    session.connection().execute(failures, {"account": account, "browser": browser})
