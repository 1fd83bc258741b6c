"""The games on offer, in the home page's order. A new game is registered here."""

from flask import abort

from blueprints import mine, moles, zibbit
from blueprints.front import Front

CATALOGUE = {front.game.name: front for front in (mine.FRONT, zibbit.FRONT, moles.FRONT)}


def front_or_404(game: str) -> Front:
    return CATALOGUE.get(game) or abort(404, f"The games are: {', '.join(CATALOGUE)}.")
