"""The contest between houses: public and live. A pupil also sees their own place."""

from functools import lru_cache
from typing import Any, NamedTuple

import htmx_flask
from flask import Blueprint, Flask, Response, abort, current_app, render_template, request
from markupsafe import Markup

from blueprints.access import Who, allow, member
from blueprints.catalogue import CATALOGUE
from blueprints.finding import directory
from blueprints.front import compact
from blueprints.live_view import live_view
from games.contract import SPECTATOR
from models.database import db
from models.points import last_points_id
from models.rankings import Contest, counted_on, daily_gains, place_of, standings
from models.school import AWARDS, all_terms, current_term, the_school
from models.totals import ALL_TIME, term_period, week_period
from realtime.refusals import Unavailable
from school.charts import running_totals

blueprint = Blueprint("leaderboard", __name__, url_prefix="/leaderboard")

CUP = "cup"
PERIODS = {"week": "This week", "term": "This term", "all": "All time"}


class Board(NamedTuple):
    tab: str
    period: str

    @classmethod
    def asked_for(cls) -> "Board":
        board = cls(request.args.get("tab", CUP), request.args.get("period", "term"))
        if board.tab not in _tabs() or board.period not in _periods():
            abort(404, "There is no such leaderboard.")
        return board

    @property
    def contest(self) -> Contest:
        if self.tab != CUP:
            return Contest.of_game(self.tab)
        school = the_school()
        weights = {game: school.cup_rule(game).weight for game in (*CATALOGUE, AWARDS)}
        return Contest(weights, is_capped=True)

    @property
    def stored_period(self) -> str:
        if self.period == "week":
            return week_period(the_school().today())
        return ALL_TIME if self.period == "all" else term_period(self.term_id)

    @property
    def term_id(self) -> int:
        return int(self.period) if self.period.isdigit() else current_term(db.session()).id

    def html(self) -> Markup:
        """The public part, rendered again only when points, the school or the day have changed."""
        school = the_school()
        return _standings_html(
            self, (db.engine.url, last_points_id(), school.revision, school.today())
        )


@lru_cache(maxsize=64)
def _standings_html(board: Board, _as_of: object) -> Markup:
    contest, today = board.contest, the_school().today()
    houses = standings(contest, board.stored_period)
    gains = daily_gains(contest, board.term_id)
    last_day = max(gains, default=today) if board.period.isdigit() else today
    chart = running_totals(gains, [each.house.id for each in houses], last_day)
    template = current_app.jinja_env.get_template("leaderboard/standings.html")
    return Markup(
        compact(template.render(standings=houses, chart=chart, is_past=board.period.isdigit()))
    )


def _periods() -> dict[str, str]:
    """An earlier term is named by its number."""
    return {**PERIODS, **{str(term.id): term.name for term in all_terms()[1:]}}


def _tabs() -> dict[str, str]:
    return {CUP: "House Cup", **{name: front.game.title for name, front in CATALOGUE.items()}}


def _page_context(board: Board) -> dict[str, Any]:
    return {"board": board, "tabs": _tabs(), "periods": _periods()}


@blueprint.get("")
@allow(Who.ANYONE)
def page() -> str:
    board, player, school = Board.asked_for(), member(), the_school()
    context = _page_context(board)
    if player:
        context["place"] = place_of(player, board.contest, board.stored_period)
        context["counted"] = counted_on(school.today(), player.id)
    if htmx_flask.request.htmx:
        return render_template("leaderboard/own.html", **context)
    return render_template("leaderboard/page.html", **context)


@blueprint.get("/display")
@allow(Who.ANYONE)
def display() -> str:
    return render_template("leaderboard/display.html", **_page_context(Board.asked_for()))


@blueprint.get("/events")
@allow(Who.ANYONE, page=False)
def events() -> Response:
    if directory().is_stopping:
        raise Unavailable
    board = Board.asked_for()
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]

    def render() -> str:
        with app.app_context():
            return f'<div id="standings" hx-swap-oob="innerMorph">{board.html()}</div>'

    return live_view(directory().bulletins.find(board, render), SPECTATOR)
