"""Emerald Mine's own page, and what its templates are told."""

from collections.abc import Sequence
from typing import Any

import msgspec
from flask import Blueprint, Response, render_template, request
from msgspec.structs import replace

from blueprints.access import Who, allow, member
from blueprints.downloads import csv_download
from blueprints.finding import record_or_404
from blueprints.front import Front
from games.mine import board, chat, guessing, settings, state, tunnel
from games.mine.gallery import Drawing
from games.mine.game import Mine
from games.mine.settings import Settings
from models.keepsakes import Keepsake, keepsakes_of_room
from models.rankings import Contest, place_of, top_places
from models.word_lists import all_word_lists
from realtime.match import Match
from realtime.refusals import Malformed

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
blueprint.add_app_template_global(all_word_lists)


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


def showcase(kept: Sequence[Keepsake]) -> dict[str, Any]:
    return {
        "pictures": [
            (each.marks, each.word, "", None) for each in read_drawings(kept) if each.marks
        ]
    }


def ending(match: Match, kept: Sequence[Keepsake]) -> dict[str, Any]:
    teams = [*match.state.teams.values(), *match.state.past_teams]
    teams.sort(key=lambda team: (team.banked_shards, team.level, team.distance), reverse=True)
    drawings = read_drawings(kept)
    pictures = [
        (drawing.marks, drawing.word, f"by {drawing.drawer}", keepsake.number)
        for keepsake, drawing in zip(kept, drawings, strict=True)
        if drawing.marks
    ]
    to_qualify = max(1, min((team.banked_shards for team in teams[:3]), default=0))
    best_teams = [(team, team.banked_shards) for team in teams if team.banked_shards >= to_qualify]
    return {"teams": teams, "best_teams": best_teams, "drawings": drawings, "pictures": pictures}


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


def with_word_list(settings: Settings) -> Settings:
    chosen = request.form.get("word_list")
    if not chosen:
        return replace(settings, own_words=(), own_category="")
    for each in all_word_lists():
        if each.name == chosen:
            return replace(
                settings, own_words=tuple(map(tuple, each.words)), own_category=each.name
            )
    raise Malformed("That word list has been deleted.")


FRONT = Front(Mine, blueprint, ending, showcase, with_form_extras=with_word_list)
