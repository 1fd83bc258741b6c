"""Who is ahead, among players and among houses."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Double,
    Executable,
    String,
    bindparam,
    case,
    cast,
    func,
    select,
)

from models.database import db
from models.houses import House, all_houses
from models.players import Player
from models.totals import ALL_TIME, HouseTotal, Ranking, day_period, term_period


class Contest(NamedTuple):
    """One game's own points, or the House Cup: several games' capped points, each with a weight."""

    weights: Mapping[str, float]
    is_capped: bool

    @classmethod
    def of_game(cls, game: str) -> "Contest":
        return cls({game: 1}, is_capped=False)

    def __hash__(self) -> int:
        return hash((*self.weights.items(), self.is_capped))

    def score(self, model: type[Ranking | HouseTotal]) -> ColumnElement[float]:
        weight = case({g: float(w) for g, w in self.weights.items()}, value=model.game, else_=0.0)
        return func.sum((model.capped if self.is_capped else model.total) * cast(weight, Double))


class Place(NamedTuple):
    rank: int  # equal totals share one
    player: Player
    total: int


class Standing(NamedTuple):
    rank: int
    house: House
    total: int


def top_places(game: str, count: int) -> list[Place]:
    best = (
        select(Player, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .where(Ranking.period == ALL_TIME, Ranking.game == game, Ranking.total > 0)
        .order_by(Ranking.total.desc(), Player.nickname)
        .limit(count)
    )
    rows = db.session.execute(best).all()
    totals = [total for _, total in rows]
    return [Place(totals.index(total) + 1, player, total) for player, total in rows]


class _Queries(NamedTuple):
    own_score: Executable
    players_ahead: Executable
    house_scores: Executable


@lru_cache(maxsize=32)
def _queries(contest: Contest) -> _Queries:
    score, period = contest.score(Ranking), bindparam("period", type_=String)
    scores = select(score).where(Ranking.period == period, Ranking.game.in_(list(contest.weights)))
    ahead = scores.group_by(Ranking.player_id).having(score > bindparam("score")).subquery()
    houses = select(HouseTotal.house_id, contest.score(HouseTotal)).filter_by(period=period)
    return _Queries(
        own_score=scores.where(Ranking.player_id == bindparam("player_id")),
        players_ahead=select(func.count()).select_from(ahead),
        house_scores=houses.group_by(HouseTotal.house_id),
    )


def place_of(player: Player, contest: Contest, period: str = ALL_TIME) -> Place | None:
    queries = _queries(contest)
    own = db.session.scalar(queries.own_score, {"period": period, "player_id": player.id})
    if own is None:
        return None
    ahead = db.session.scalar(queries.players_ahead, {"period": period, "score": own + 1e-6})
    return Place(ahead + 1, player, round(own))


def counted_on(day: date, player_id: int) -> dict[str, int]:
    """By game, how much of a day's cap the player has used."""
    rows = select(Ranking.game, Ranking.capped).filter_by(
        period=day_period(day), player_id=player_id
    )
    return dict(db.session.execute(rows).all())


def standings(contest: Contest, period: str) -> list[Standing]:
    """Every house, the leader first."""
    scores = db.session.execute(_queries(contest).house_scores, {"period": period})
    found = {house_id: round(score) for house_id, score in scores}
    houses = sorted(all_houses(), key=lambda house: -found.get(house.id, 0))
    totals = [found.get(house.id, 0) for house in houses]
    return [
        Standing(totals.index(n) + 1, house, n) for house, n in zip(houses, totals, strict=True)
    ]


def daily_gains(contest: Contest, term_id: int) -> dict[date, dict[int, float]]:
    """What each house gained on each day of a term on which any did."""
    prefix = term_period(term_id) + " "
    rows = (
        select(HouseTotal.period, HouseTotal.house_id, contest.score(HouseTotal))
        .where(HouseTotal.period.between(prefix + "0", prefix + "9"))
        .group_by(HouseTotal.period, HouseTotal.house_id)
    )
    gains: dict[date, dict[int, float]] = defaultdict(dict)
    for period, house_id, gain in db.session.execute(rows):
        if period.startswith(prefix):  # some collations pass over the space
            gains[date.fromisoformat(period.removeprefix(prefix))][house_id] = gain
    return gains
