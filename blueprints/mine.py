"""Emerald Mine's own page, and what its templates are told."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import msgspec
from flask import Blueprint, Response, render_template

from blueprints.access import Who, allow, member
from blueprints.downloads import csv_download
from blueprints.finding import record_or_404
from blueprints.front import Front
from games.contract import View
from games.mine import board, chat, guessing, settings, state, tunnel, views
from games.mine.gallery import Drawing
from games.mine.game import Mine
from models.keepsakes import Keepsake, keepsakes_of_room
from models.rankings import Contest, place_of, top_places
from realtime.match import Match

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
    if player := member():
        context = {
            "top": top_places(Mine.name, 10),
            "own": place_of(player, Contest.of_game(Mine.name)),
        }
    return render_template("mine/ranking.html", **context)


def read_drawings(kept: Sequence[Keepsake]) -> list[Drawing]:
    return [msgspec.json.decode(each.content, type=Drawing) for each in kept]


def pictures_of(drawings: list[Drawing]) -> list[tuple[str, str, str]]:
    return [(each.marks, each.word, f"by {each.drawer}") for each in drawings]


def ending(match: Match, kept: Sequence[Keepsake]) -> dict[str, Any]:
    teams = [*match.state.teams.values(), *match.state.past_teams]
    teams.sort(key=lambda team: (team.banked_shards, team.level, team.distance), reverse=True)
    drawings = read_drawings(kept)
    return {"teams": teams, "drawings": drawings, "pictures": pictures_of(drawings)}


@blueprint.get("/rooms/<code>/words.csv")
@allow(Who.STAFF)
def export_words(code: str) -> Response:
    record = record_or_404(code, Mine.name)
    rows = (
        (each.word, each.teams_right, each.teams_wrong, "; ".join(each.wrong_guesses))
        for each in read_drawings(keepsakes_of_room(record.id))
    )
    header = ["word", "teams_right", "teams_wrong", "wrong_guesses"]
    return csv_download(f"words-{record.code}", header, rows)


def named_in(view: View) -> list[int] | None:
    match view:
        case views.Roll(teams=teams, waiting=waiting):
            return [person.id for person in chain(waiting, *(team.members for team in teams))]
        case views.StaffChat(entries=lines):
            return [line.player_id for line in lines]
    return None


FRONT = Front(Mine, blueprint, named_in, ending)
