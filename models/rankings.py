"""Each player's total in each game. It is the ledger's sum, kept in the ledger's transaction."""

from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, String, func, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db, upsert
from models.players import Player


class Ranking(Base):
    __tablename__ = "rankings"
    __table_args__ = (Index(None, "game", "total"),)

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    game: Mapped[str] = mapped_column(String(16), primary_key=True)
    total: Mapped[int]


class Place(NamedTuple):
    rank: int  # equal totals share one
    player: Player
    total: int


def add_to_ranking(session: Session, player_id: int, game: str, amount: int) -> None:
    row = upsert(session, Ranking).values(player_id=player_id, game=game, total=amount)
    session.execute(
        row.on_conflict_do_update(
            index_elements=["player_id", "game"], set_={"total": Ranking.total + amount}
        )
    )


def top_places(game: str, count: int) -> list[Place]:
    best = (
        select(Player, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .where(Ranking.game == game, Ranking.total > 0)
        .order_by(Ranking.total.desc(), Player.nickname)
        .limit(count)
    )
    rows = db.session.execute(best).all()
    totals = [total for _, total in rows]
    return [Place(totals.index(total) + 1, player, total) for player, total in rows]


def place_of(player: Player, game: str) -> Place | None:
    ranking = db.session.get(Ranking, (player.id, game))
    if ranking is None:
        return None
    ahead = select(func.count()).where(Ranking.game == game, Ranking.total > ranking.total)
    return Place(db.session.execute(ahead).scalar_one() + 1, player, ranking.total)
