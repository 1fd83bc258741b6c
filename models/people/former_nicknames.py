"""Changing a nickname. The old one is remembered, since it is all that other pupils knew."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ForeignKey, String, Text, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, Rejected, db, is_within, utc_now
from models.people.players import NicknameMaker, existing_player, free_nickname
from text.folding import fold
from text.messages import _

MOST_CHANGES_A_DAY = 100
MOST_SHOWN = 10


class FormerNickname(Base):
    __tablename__ = "former_nicknames"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    nickname: Mapped[str] = mapped_column(String(32))
    folded: Mapped[str] = mapped_column(Text)
    created_at: Mapped[datetime] = mapped_column(default=utc_now)  # when it was given up


def rename(session: Session, player_id: int, make_nickname: NicknameMaker, language: str) -> None:
    player = existing_player(session, player_id)
    lately = is_within(FormerNickname.created_at, timedelta(days=1))
    changes = select(func.count()).where(FormerNickname.player_id == player_id, lately)
    if session.execute(changes).scalar_one() >= MOST_CHANGES_A_DAY:
        raise Rejected(_("That's enough new nicknames for one day. You can change again tomorrow."))
    remember_nickname(session, player_id, player.nickname)
    player.nickname = free_nickname(session, make_nickname, language)


def remember_nickname(session: Session, player_id: int, nickname: str) -> None:
    session.add(FormerNickname(player_id=player_id, nickname=nickname, folded=fold(nickname)))


def former_nicknames(player_id: int) -> Sequence[str]:
    """The latest few."""
    theirs = select(FormerNickname.nickname).filter_by(player_id=player_id)
    return db.session.scalars(theirs.order_by(FormerNickname.id.desc()).limit(MOST_SHOWN)).all()
