"""Adding and changing a whole class list's pupils at once."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Row, func, insert, select, update
from sqlalchemy.orm import Session

from models.database import Rejected, db
from models.houses import BANNERS, House
from models.players import Player, Rank
from models.school import change_school

Stamp = tuple[int, int | None]


def enrolment_stamp(session: Session) -> Stamp:
    """Changes whenever somebody is added or erased."""
    members = select(func.count(), func.max(Player.id)).where(Player.role != Rank.GUEST)
    count, last_id = session.execute(members).one()
    return count, last_id


def everyone_with(details: Iterable[str]) -> Sequence[Row[Any]]:
    """Plain rows, which another thread may read, with these columns beside the account's own."""
    own = (Player.id, Player.role, Player.username, Player.nickname, Player.house_id)
    everyone = select(*own, *(getattr(Player, name) for name in details))
    return db.session.execute(everyone.order_by(Player.id)).all()


def enrol(
    session: Session,
    stamp: Stamp,
    new_houses: Sequence[str],
    added: Sequence[dict[str, Any]],
    changed: Sequence[dict[str, Any]],
) -> None:
    """A row names its house as `house`. A changed row has an `id`, and only what differs."""
    if enrolment_stamp(session) != stamp:
        raise Rejected("Somebody was added or erased just now. Nothing was changed; try again.")
    house_ids = {house.name: house.id for house in session.scalars(select(House))}
    free_banners = [banner for banner in BANNERS if banner not in house_ids.values()]
    for name, banner in zip(new_houses, free_banners, strict=False):
        session.add(House(id=banner, name=name))
        house_ids[name] = banner
    change_school(session)
    session.flush()

    def stored(row: dict[str, Any]) -> dict[str, Any]:
        columns = {name: value for name, value in row.items() if name != "house"}
        return {**columns, "house_id": house_ids[row["house"]]} if "house" in row else columns

    if changed:
        session.execute(update(Player), [stored(row) for row in changed])
    if added:
        rows = [{**stored(row), "role": Rank.PUPIL} for row in added]
        session.connection().execute(insert(Player), rows)
