"""The accounts that visitors make for themselves: a pupil's by signing up, and a guest's."""

import secrets
from datetime import timedelta

from sqlalchemy import (
    delete,
    func,
    select,
)
from sqlalchemy.orm import Session

from models.database import Rejected, is_within
from models.people.players import NicknameMaker, Player, Rank, add_player
from text.messages import _

MOST_SIGNUPS_AN_HOUR = 3000

SIGNED_THEMSELVES_UP = (Player.role == Rank.PUPIL) & Player.given_name.is_(None)


def sign_up(
    session: Session,
    username: str,
    password_hash: str,
    house_name: str | None,
    make_nickname: NicknameMaker,
) -> Player:
    """A pupil's account that anybody can make. Guests have limits of their own."""
    lately = is_within(Player.created_at, timedelta(hours=1))
    unlisted = select(func.count()).where(lately, SIGNED_THEMSELVES_UP)
    if session.execute(unlisted).scalar_one() >= MOST_SIGNUPS_AN_HOUR:
        raise Rejected(
            _("Too many accounts have been made in the last hour. Ask your teacher for one.")
        )
    return add_player(session, username, password_hash, Rank.PUPIL, house_name, make_nickname)


def add_guest(
    session: Session, make_nickname: NicknameMaker, language: str | None = None
) -> Player:
    username = f"guest-{secrets.token_hex(8)}"
    guest = add_player(session, username, None, Rank.GUEST, None, make_nickname, language)
    session.flush()
    return guest


def remove_guest(session: Session, guest_id: int) -> None:
    session.execute(delete(Player).filter_by(id=guest_id, role=Rank.GUEST))
