"""The rankings of players and houses, in one game or in the House Cup."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import lru_cache
from math import floor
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
from sqlalchemy.orm import Session

from models.database import db
from models.people.houses import House, all_houses
from models.people.players import IS_CURRENT_PUPIL, IS_STAFF, Player
from models.points.terms import rolls_for_the_cup
from models.points.totals import ALL_TIME, HouseTotal, Ranking, day_period, term_period
from models.school import AWARDS, the_school


class Contest(NamedTuple):
    """One game's own points, or the House Cup: several games' capped points, each with a weight."""

    weights: Mapping[str, float]
    is_capped: bool

    @classmethod
    def of_game(cls, game: str) -> "Contest":
        return cls({game: 1}, is_capped=False)

    @classmethod
    def of_the_cup(cls, games: Collection[str]) -> "Contest":
        school = the_school()
        return cls(
            {game: school.cup_rule(game).weight for game in (*games, AWARDS)}, is_capped=True
        )

    def __hash__(self) -> int:
        return hash((*self.weights.items(), self.is_capped))

    def score(self, model: type[Ranking | HouseTotal]) -> ColumnElement[float]:
        weight = case({g: float(w) for g, w in self.weights.items()}, value=model.game, else_=0.0)
        points = model.capped + model.extra if self.is_capped else model.total
        return func.sum(points * cast(weight, Double))


def whole_points(score: float) -> int:
    """The one rounding of a weighted score: a half goes up. Ranks go by the score itself."""
    return floor(_exact(score) + 0.5)


def _exact(score: float) -> float:
    """Without the error of binary fractions, which would part two equal scores."""
    return round(score, 6)


class Place(NamedTuple):
    rank: int | None  # equal totals share one, and staff have none
    player: Player
    total: int


class Standing(NamedTuple):
    rank: int
    house: House
    total: int
    pupils: int | None = None  # if it is ranked by its points for each of them
    each: float = 0

    @property
    def score(self) -> float:
        """What it is ranked by, as that is shown."""
        return self.total if self.pupils is None else round(self.each, 2)


def top_places(game: str, count: int) -> list[Place]:
    best = (
        select(Player, Ranking.total)
        .join(Ranking, Ranking.player_id == Player.id)
        .where(Ranking.period == ALL_TIME, Ranking.game == game, Ranking.total > 0)
        .where(IS_CURRENT_PUPIL)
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
    is_unranked = IS_STAFF | Player.left_at.is_not(None)
    pupils = scores.where(Ranking.player_id.not_in(select(Player.id).where(is_unranked)))
    ahead = pupils.group_by(Ranking.player_id).having(score > bindparam("score")).subquery()
    houses = select(HouseTotal.house_id, contest.score(HouseTotal)).filter_by(period=period)
    return _Queries(
        own_score=scores.where(Ranking.player_id == bindparam("player_id")),
        players_ahead=select(func.count()).select_from(ahead),
        house_scores=houses.group_by(HouseTotal.house_id),
    )


def place_of(
    player: Player, contest: Contest, period: str = ALL_TIME, session: Session | None = None
) -> Place | None:
    queries, link = _queries(contest), (session or db.session).connection()
    own = link.scalar(queries.own_score, {"period": period, "player_id": player.id})
    if not own:
        return None
    if player.is_staff:
        return Place(None, player, whole_points(own))
    ahead = link.scalar(queries.players_ahead, {"period": period, "score": own + 1e-6})
    return Place(ahead + 1, player, whole_points(own))


def scores_of(player_ids: Collection[int], contest: Contest, period: str) -> dict[int, int]:
    scores = select(Ranking.player_id, contest.score(Ranking)).group_by(Ranking.player_id)
    rows = db.session.execute(
        scores.filter_by(period=period).where(Ranking.player_id.in_(player_ids))
    )
    return dict.fromkeys(player_ids, 0) | {player_id: whole_points(n) for player_id, n in rows}


def counted_on(day: date, player_id: int) -> dict[str, int]:
    """By game, how much of a day's cap the player has used."""
    rows = select(Ranking.game, Ranking.capped).filter_by(
        period=day_period(day), player_id=player_id
    )
    return dict(db.session.execute(rows).all())


def standings(
    contest: Contest, period: str, pupils: Mapping[int, int] | None = None
) -> list[Standing]:
    scores = db.session.execute(_queries(contest).house_scores, {"period": period})
    return ranked(all_houses(), dict(scores.all()), pupils)


def games_with_points() -> list[str]:
    """For the command line, which does not load the games."""
    games = select(HouseTotal.game).filter_by(period=ALL_TIME).distinct()
    return list(db.session.scalars(games.order_by(HouseTotal.game)))


def cup_standings(games: Collection[str], term_id: int | None) -> list[Standing]:
    """For a term, or else for all time."""
    period = ALL_TIME if term_id is None else term_period(term_id)
    return standings(Contest.of_the_cup(games), period, rolls_for_the_cup(db.session(), term_id))


def ranked(
    houses: Sequence[House], points: Mapping[int, float], pupils: Mapping[int, int] | None
) -> list[Standing]:
    """The leader first: by points or, given each house's number of pupils, by points for each."""

    def score(house: House) -> float:
        share = 1 if pupils is None else pupils.get(house.id, 0)
        return _exact(points.get(house.id, 0) / share) if share else 0

    in_order = sorted(houses, key=lambda house: -score(house))
    scores = [score(house) for house in in_order]
    return [
        Standing(
            scores.index(each) + 1,
            house,
            whole_points(points.get(house.id, 0)),
            None if pupils is None else pupils.get(house.id, 0),
            each,
        )
        for house, each in zip(in_order, scores, strict=True)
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
