"""How a player stands in one game, for a room to show as it pays them."""

from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from models.people.houses import House
from models.people.players import Player
from models.points.ledger import best_award
from models.points.rankings import Contest, place_of
from models.points.totals import HouseTotal, term_period
from models.school import current_term, the_school

_HOUSE = (
    select(House.id, House.name, HouseTotal.total)
    .outerjoin(
        HouseTotal,
        (HouseTotal.house_id == House.id)
        & (HouseTotal.period == bindparam("period"))
        & (HouseTotal.game == bindparam("game")),
    )
    .where(House.id == bindparam("house_id"))
)


class OwnStanding(NamedTuple):
    """The fields of `games.contract.Standing`, in order. Neither package may import the other."""

    best: int
    rank: int | None
    house: tuple[int, str, int] | None


def standing_of(session: Session, player_id: int, game: str) -> OwnStanding:
    if (player := session.get(Player, player_id)) is None:
        return OwnStanding(0, None, None)
    term = term_period(current_term(session).id)
    place = place_of(player, Contest.of_game(game), term, session)
    which = {"period": term, "game": game, "house_id": player.house_id}
    is_shown = not the_school(session).frozen_at
    house = session.connection().execute(_HOUSE, which).first() if is_shown else None
    return OwnStanding(
        best=best_award(player_id, game, session),
        rank=place.rank if place else None,
        house=(house.id, house.name, house.total or 0) if house else None,
    )
