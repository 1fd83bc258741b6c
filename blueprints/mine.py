"""Emerald Mine's own page, and what its templates are told."""

from itertools import chain
from typing import Any

from flask import Blueprint, render_template

from blueprints.access import Who, allow, visitor
from blueprints.front import Front
from games.contract import View
from games.mine import board, chat, guessing, settings, state, tunnel, views
from games.mine.game import Mine
from models.rankings import Contest, place_of, top_places

blueprint = Blueprint("mine", __name__, url_prefix="/mine")

MINE_FACTS = {
    "colours": board.COLOURS,
    "sizes": board.SIZES,
    "paper": board.PAPER,
    "width": board.WIDTH,
    "height": board.HEIGHT,
    "team_names": state.TEAM_NAMES,
    "fewest_players": settings.FEWEST_PLAYERS,
    "tunnel_metres": tunnel.TUNNEL_METRES,
    "shards_per_emerald": tunnel.SHARDS_PER_EMERALD,
    "longest_guess": guessing.LONGEST_GUESS,
    "longest_message": chat.LONGEST_MESSAGE,
}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(MINE=MINE_FACTS))


@blueprint.get("/")
@allow(Who.ANYONE)
def ranking() -> str:
    """Even nicknames are ranked only for those who are signed in."""
    context: dict[str, Any] = {}
    if player := visitor():
        context = {
            "top": top_places(Mine.name, 10),
            "own": place_of(player, Contest.of_game(Mine.name)),
        }
    return render_template("mine/ranking.html", **context)


def named_in(view: View) -> list[int] | None:
    match view:
        case views.Roll(teams=teams, waiting=waiting):
            return [person.id for person in chain(waiting, *(team.members for team in teams))]
        case views.StaffChat(entries=lines):
            return [line.player_id for line in lines]
    return None


FRONT = Front(Mine, blueprint, named_in)
