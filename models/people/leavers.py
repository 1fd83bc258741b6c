"""Pupils who have left. They cannot sign in and are on no list, but nothing is deleted."""

import secrets
from collections.abc import Collection

from sqlalchemy import update
from sqlalchemy.orm import Session

from models.database import utc_now
from models.people.players import IS_CURRENT_PUPIL, Player
from models.school import change_school

HAS_LEFT = Player.left_at.is_not(None)


def mark_as_left(session: Session, pupil_ids: Collection[int]) -> None:
    """They are signed out. Their password and card work again if they are brought back."""
    leaving = update(Player).where(Player.id.in_(pupil_ids), IS_CURRENT_PUPIL)
    session.execute(leaving.values(left_at=utc_now(), session_key=secrets.token_hex(8)))
    change_school(session)


def bring_back(session: Session, pupil_ids: Collection[int]) -> None:
    session.execute(update(Player).where(Player.id.in_(pupil_ids)).values(left_at=None))
    change_school(session)  # so that the filter knows their names again
