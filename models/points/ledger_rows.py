"""The ledger's rows and totals, as staff read and export them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import gevent
from sqlalchemy import ColumnElement, Row, and_, func, or_, select, true

from models.database import db
from models.database.paging import ROWS_AT_ONCE, every_row, newest
from models.people.houses import House
from models.people.players import Player
from models.people.reach import Reach
from models.points.corrections import VOID_CAUSE
from models.points.ledger import Points
from models.points.totals import ALL_TIME, HouseTotal, Ranking, term_period
from models.school import Term

LEDGER_HEADER = ["row", "day", "username", "house", "game", "points", "reason", "term"]
TOTALS_HEADER = ["username", "house", "game", "points"]
_STRETCH = 10_000
_TURN_SECONDS = 0.001  # for the rooms, between two long queries
_PLAYERS_AT_ONCE = 5  # each may have thousands of rows


class Selection(NamedTuple):
    """A part of the ledger. What is None is not narrowed."""

    term_id: int | None = None
    house_id: int | None = None
    game: str | None = None
    player_ids: tuple[int, ...] | None = None

    @property
    def of_house_and_game(self) -> dict[str, int | str]:
        chosen: dict[str, int | str | None] = {"house_id": self.house_id, "game": self.game}
        return {name: value for name, value in chosen.items() if value is not None}

    @property
    def condition(self) -> ColumnElement[bool]:
        parts = [getattr(Points, name) == value for name, value in self.of_house_and_game.items()]
        parts += [] if self.term_id is None else [Points.term_id == self.term_id]
        parts += [] if self.player_ids is None else [Points.player_id.in_(self.player_ids)]
        return and_(true(), *parts)


class LedgerRow(NamedTuple):
    id: int
    points: Points
    player: Player | None
    house: House | None
    is_a_void: bool
    is_voided: bool


def _within(reach: Reach) -> list[ColumnElement[bool]]:
    """A limited teacher's rows are their pupils', and what they themselves gave to houses."""
    if not reach.is_limited:
        return [true()]
    return [reach.covers(Points.player_id), Points.staff_id == reach.teacher_id]


def latest_points(
    reach: Reach, which: ColumnElement[bool], count: int, before: int | None = None
) -> Sequence[LedgerRow]:
    # The ids first, a condition at a time, since an index then has all that is needed.
    of_each = (select(Points.id).where(each, which) for each in _within(reach))
    ids = [n for q in of_each for n in db.session.scalars(newest(q, Points.id, count, before))]
    rows = (
        select(Points, Player, House)
        .outerjoin(Player, Player.id == Points.player_id)
        .outerjoin(House, House.id == Points.house_id)
        .where(Points.id.in_(ids))
    )
    found = db.session.execute(newest(rows, Points.id, count, None)).all()
    voids_of = {p.id: {f"{VOID_CAUSE}{n}" for n in (p.id, p.corrects_id) if n} for p, _, _ in found}
    possible = set().union(*voids_of.values())
    voids = set(db.session.scalars(select(Points.cause).where(Points.cause.in_(possible))))
    return [
        LedgerRow(p.id, p, who, house, p.cause.startswith(VOID_CAUSE), bool(voids_of[p.id] & voids))
        for p, who, house in found
    ]


def whole_ledger(reach: Reach, selection: Selection) -> Iterator[Row[*tuple[Any, ...]]]:
    """With the columns of `LEDGER_HEADER`."""
    rows = (
        select(Points.id, Points.day, Player.username, House.name, Points.game)
        .add_columns(Points.amount, Points.reason, Term.name)
        .outerjoin(Player, Player.id == Points.player_id)
        .outerjoin(House, House.id == Points.house_id)
        .join(Term, Term.id == Points.term_id)
    )
    if not reach.is_limited and selection == Selection():
        yield from every_row(rows, Points.id)
        return
    for ids in _ids_within(reach, selection):
        yield from db.session.execute(rows.where(Points.id.in_(ids)).order_by(Points.id)).all()


def _ids_within(reach: Reach, selection: Selection) -> Iterator[list[int]]:
    """In order, a page at a time. No index has them in order, so they are sorted by stretches."""
    last = db.session.scalar(select(func.max(Points.id))) or 0
    for first in range(1, last + 1, _STRETCH):
        stretch = select(Points.id).where(Points.id.between(first, first + _STRETCH - 1))
        found = (stretch.where(each, selection.condition) for each in _within(reach))
        ids = sorted({n for each in found for n in db.session.scalars(each)})
        db.session.close()
        gevent.sleep(_TURN_SECONDS)  # a stretch may have no row, and so give its caller no turn
        yield from (ids[at : at + ROWS_AT_ONCE] for at in range(0, len(ids), ROWS_AT_ONCE))


def sums_by_house(reach: Reach, selection: Selection) -> Counter[tuple[int | None, str]]:
    """By house and game. A whole house's are public, so they are the same for every teacher."""
    if selection.player_ids is not None:
        rows = select(Points.house_id, Points.game, func.sum(Points.amount))
        theirs = rows.where(selection.condition, reach.covers(Points.player_id))
        found = db.session.execute(theirs.group_by(Points.house_id, Points.game))
    else:
        period = ALL_TIME if selection.term_id is None else term_period(selection.term_id)
        stored = select(HouseTotal.house_id, HouseTotal.game, HouseTotal.total)
        found = db.session.execute(stored.filter_by(period=period, **selection.of_house_and_game))
    return Counter({(house_id, game): total for house_id, game, total in found})


def totals_for_export(reach: Reach) -> Iterator[tuple[str, str, str, int]]:
    """With the columns of `TOTALS_HEADER`. The house is the one that they are in now."""
    people = select(Player.id, Player.username, func.coalesce(House.name, "")).outerjoin(House)
    totals = select(Ranking.player_id, Ranking.game, Ranking.total).filter_by(period=ALL_TIME)
    everyone = every_row(people.where(reach.covers()), Player.username)
    while some := {id_: (name, house) for id_, name, house in islice(everyone, ROWS_AT_ONCE)}:
        rows = db.session.execute(totals.where(Ranking.player_id.in_(some))).all()
        db.session.close()
        yield from sorted((*some[player_id], game, total) for player_id, game, total in rows)


def selected_totals(reach: Reach, selection: Selection) -> Iterator[tuple[str, str, str, int]]:
    """By player, game and the house that they were won for. The last have no player."""
    sums = (
        select(Points.player_id, func.coalesce(House.name, ""), Points.game)
        .add_columns(func.sum(Points.amount))
        .outerjoin(House, House.id == Points.house_id)
        .where(selection.condition)
        .group_by(Points.player_id, House.id, Points.game)
    )
    people = select(Player.id, Player.username).where(reach.covers())
    if selection.player_ids is not None:
        people = people.where(Player.id.in_(selection.player_ids))
    everyone = every_row(people, Player.username)
    while some := dict(map(tuple, islice(everyone, _PLAYERS_AT_ONCE))):
        rows = db.session.execute(sums.where(Points.player_id.in_(some))).all()
        db.session.close()
        gevent.sleep(_TURN_SECONDS)
        yield from sorted((some[player_id], house, game, n) for player_id, house, game, n in rows)
    nobodys = sums.where(Points.player_id.is_(None), or_(*_within(reach)))
    yield from sorted(("", house, game, n) for _, house, game, n in db.session.execute(nobodys))
