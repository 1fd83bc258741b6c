"""The contest between houses: public and live. A pupil also sees their own place."""

from typing import Any, NamedTuple

import htmx_flask
from flask import Blueprint, Flask, Response, abort, current_app, render_template, request

from blueprints.access import Who, allow, member
from blueprints.catalogue import CATALOGUE
from blueprints.finding import directory
from blueprints.front import compact
from games.contract import SPECTATOR
from models.database import db
from models.rankings import Contest, counted_on, daily_gains, place_of, standings
from models.school import current_term, the_school
from models.totals import ALL_TIME, term_period, week_period
from realtime.event_stream import event_stream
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
        if board.tab not in _tabs() or board.period not in PERIODS:
            abort(404, "There is no such leaderboard.")
        return board

    @property
    def contest(self) -> Contest:
        if self.tab != CUP:
            return Contest.of_game(self.tab)
        school = the_school()
        return Contest({game: school.cup_rule(game).weight for game in CATALOGUE}, is_capped=True)

    @property
    def stored_period(self) -> str:
        if self.period == "week":
            return week_period(the_school().today())
        return term_period(current_term(db.session()).id) if self.period == "term" else ALL_TIME

    def public_part(self) -> dict[str, Any]:
        contest = self.contest
        houses = standings(contest, self.stored_period)
        gains = daily_gains(contest, current_term(db.session()).id)
        chart = running_totals(gains, [each.house.id for each in houses], the_school().today())
        return {"standings": houses, "chart": chart}


def _tabs() -> dict[str, str]:
    return {CUP: "House Cup", **{name: front.game.title for name, front in CATALOGUE.items()}}


@blueprint.get("")
@allow(Who.ANYONE)
def page() -> str:
    board, player, school = Board.asked_for(), member(), the_school()
    context: dict[str, Any] = {"board": board, "tabs": _tabs(), "periods": PERIODS}
    if player:
        context["place"] = place_of(player, board.contest, board.stored_period)
        context["counted"] = counted_on(school.today(), player.id)
    if htmx_flask.request.htmx:
        return render_template("leaderboard/own.html", **context)
    return render_template("leaderboard/page.html", **context, **board.public_part())


@blueprint.get("/display")
@allow(Who.ANYONE)
def display() -> str:
    board = Board.asked_for()
    context = {"board": board, "tabs": _tabs(), "periods": PERIODS, **board.public_part()}
    return render_template("leaderboard/display.html", **context)


@blueprint.get("/events")
@allow(Who.ANYONE, page=False)
def events() -> Response:
    if directory().is_stopping:
        raise Unavailable
    board = Board.asked_for()
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]

    def render() -> str:
        with app.app_context():
            template = app.jinja_env.get_template("leaderboard/standings.html")
            return compact(template.render(is_update=True, **board.public_part()))

    return event_stream(request.environ, directory().bulletins.find(board, render), SPECTATOR)
