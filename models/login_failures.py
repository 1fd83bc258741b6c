"""Slowing down guesses at a password, without letting one pupil lock another out.

A browser has its own few tries at each account. All the browsers that have never signed in to the
account also share a larger allowance, which bounds a script that clears its cookies. Using that up
holds back neither a browser that has signed in before, nor a card's QR code, nor the school's
provider, and it comes back within a minute.
"""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import String, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base
from models.players import folded_username

WINDOW = timedelta(seconds=60)
TRIES_FOR_A_BROWSER = 5
TRIES_FOR_ALL_STRANGERS = 20


class LoginFailure(Base):
    __tablename__ = "login_failures"

    id: Mapped[int] = mapped_column(primary_key=True)
    account: Mapped[str] = mapped_column(String(16), index=True)
    browser: Mapped[str] = mapped_column(String(32))
    created_at: Mapped[datetime] = mapped_column(index=True)


def account_key(username: str) -> str:
    """Hashed, because people type their password into the wrong box."""
    return hashlib.sha256(folded_username(username).encode()).hexdigest()[:16]


def take_try(session: Session, account: str, browser: str, is_known: bool, now: datetime) -> bool:
    """Counted as a failure before the password is checked, so that a burst cannot slip through."""
    session.execute(delete(LoginFailure).where(LoginFailure.created_at < now - WINDOW))
    browsers = list(session.scalars(select(LoginFailure.browser).filter_by(account=account)))
    if browsers.count(browser) >= TRIES_FOR_A_BROWSER:
        return False
    if not is_known and len(browsers) >= TRIES_FOR_ALL_STRANGERS:
        return False
    session.add(LoginFailure(account=account, browser=browser, created_at=now))
    return True


def forgive(session: Session, account: str, browser: str | None = None) -> None:
    failures = delete(LoginFailure).filter_by(account=account)
    session.execute(failures.filter_by(browser=browser) if browser else failures)
