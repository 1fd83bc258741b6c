"""Whack-a-mole's menu, and the games marked for a moderator."""

from typing import Any

import msgspec
from flask import Blueprint, render_template, request

from blueprints.moles.choices import as_fields, with_questions
from blueprints.shared.access import Who, allow, visitor
from blueprints.shared.game_plugin import GamePlugin
from blueprints.shared.reach import my_reach
from games.contract import SPECTATOR, LogKind, player_viewer
from games.moles.game import Moles
from games.moles.gardens import QuickGame
from games.moles.mallet import POINTS
from games.moles.settings import SchoolSettings
from games.moles.sitting import SLOWER
from games.questions.sums import TABLES, Sums
from models.rooms.saved_work import latest_work
from models.safety.chat_search import latest_chat
from realtime.rooms.match import Match
from text.messages import _

blueprint = Blueprint("moles", __name__, url_prefix="/moles")

MOLES_FACTS = {
    "points": {kind.value: amount for kind, amount in POINTS.items()},
    "sums": list(Sums),
    "tables": TABLES,
    "slower": SLOWER,
    # A fragment is rendered in no request, so it cannot use `url_for`.
    "menu": "/moles/",
    "leaderboard": "/leaderboard?tab=moles",
}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(MOLES=MOLES_FACTS))


@blueprint.get("/")
@allow(Who.ANYONE)
def menu() -> str:
    return render_template("moles/menu.html", rules=PLUGIN.school_settings())


@blueprint.get("/marked")
@allow(Who.STAFF)
def marked_games() -> str:
    marked = [
        (work, player, msgspec.json.decode(work.content, type=QuickGame))
        for work, player in latest_work(my_reach(), Moles.name, 100)
    ]
    farmed = latest_chat(my_reach(), [], [LogKind.FARMED.value], 100, None)
    return render_template("moles/marked.html", marked=marked, farmed=farmed)


def scores(match: Match, _room_id: int) -> dict[str, Any]:
    player, settings = visitor(), match.state.settings
    mine = match.state.players.get(player.id) if player else None
    return {
        "tally": match.state.tally,
        "has_questions": bool(settings.questions),
        "last_game": mine and match.seen_by(player_viewer(mine.id)).get("card"),
        "rivals": match.seen_by(SPECTATOR).get("rivals"),
        "won": mine.won if mine else 0,
        "asked": mine and mine.asked,
        "right": mine and mine.right,
        "games_played": mine and mine.games,
    }


PLUGIN = GamePlugin(
    Moles,
    blueprint,
    school_settings_type=SchoolSettings,
    with_form_extras=lambda settings: with_questions(settings, request.form),
    scores=scores,
    extra_fields={
        "mode": "",
        "sums": _("Sums"),
        "tables": _("Tables"),
        "set": _("Set"),
        "style": _("Style"),
    },
    extras_as_fields=as_fields,
    extras_in_words={"tables": lambda tables: tables.replace(",", ", ")},
)
