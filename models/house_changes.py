"""Renaming, adding and removing houses, which touches their pupils and points."""

from collections.abc import Mapping

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from models.database import Rejected
from models.houses import House
from models.players import Player, smallest_house
from models.totals import HouseTotal


def set_houses(session: Session, names: Mapping[int, str]) -> None:
    """`names` is by banner. The pupils of a house that is left out are spread over the rest."""
    if len(names) < 2:
        raise Rejected("Name at least two houses.")
    if len({name.casefold() for name in names.values()}) < len(names):
        raise Rejected("Two houses have the same name.")
    for banner, name in names.items():
        session.merge(House(id=banner, name=name))

    closing = session.scalars(select(House).where(House.id.not_in(names))).all()
    for house in closing:
        if session.scalar(select(exists().where(HouseTotal.house_id == house.id))):
            raise Rejected(f"{house.name} has earned points, so it can be renamed but not removed.")
        for player in session.scalars(select(Player).filter_by(house_id=house.id)).all():
            player.house = smallest_house(session, excluding=[gone.id for gone in closing])
        session.delete(house)
