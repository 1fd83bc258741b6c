"""Whack-a-mole's menu and result, and the games marked for a moderator."""

from collections.abc import Sequence
from typing import Any

import msgspec
from flask import Blueprint, render_template

from blueprints.access import Who, allow, visitor
from blueprints.front import Front
from blueprints.pace import at_my_pace
from games.contract import SPECTATOR
from games.moles.ending import QuickGame
from games.moles.game import Moles
from games.moles.mallet import POINTS
from games.moles.settings import SchoolSettings, Settings, Sums
from models.database import db
from models.keepsakes import Keepsake, latest_keepsakes
from models.players import real_names
from models.points import best_award
from models.rankings import Contest, place_of, standings
from models.school import current_term
from models.totals import term_period
from realtime.match import Match

blueprint = Blueprint("moles", __name__, url_prefix="/moles")


def _usual_game() -> Settings:
    """The school's settings, with the default for each that a pupil chooses."""
    return Settings(**msgspec.structs.asdict(FRONT.school_settings()))


@blueprint.get("/")
@allow(Who.ANYONE)
def menu() -> str:
    points = {kind.value: amount for kind, amount in POINTS.items()}
    rules = at_my_pace(FRONT.game, _usual_game())
    return render_template("moles/menu.html", rules=rules, points=points, sums=Sums)


@blueprint.get("/marked")
@allow(Who.STAFF)
def marked_games() -> str:
    marked = [
        (keepsake, msgspec.json.decode(keepsake.content, type=QuickGame))
        for keepsake in latest_keepsakes(Moles.name, 100)
    ]
    names = real_names({game.player_id for _, game in marked})
    return render_template("moles/marked.html", marked=marked, names=names)


def result(match: Match, _kept: Sequence[Keepsake]) -> dict[str, Any]:
    player = visitor()
    assert player, "only its player is let into a solo game"
    contest, term = Contest.of_game(Moles.name), term_period(current_term(db.session()).id)
    houses = standings(contest, term)
    return {
        "seen": match.seen_by(SPECTATOR),
        "was_cut_short": match.clock.now() < match.state.ends_at,
        "best": best_award(player.id, Moles.name),
        "place": place_of(player, contest, term),
        "standing": next((each for each in houses if each.house.id == player.house_id), None),
    }


FRONT = Front(Moles, blueprint, ending=result, school_settings_type=SchoolSettings)
