"""The slower pace that a teacher can give one pupil, for the games that are played alone."""

from typing import Any

from msgspec import Struct

from blueprints.access import visitor
from games.contract import Game
from realtime.parsing import at_a_slower_pace


def at_my_pace(game: type[Game[Any]], settings: Struct) -> Struct:
    player = visitor()
    is_slower = game.is_solo and player and player.has_slower_pace
    return at_a_slower_pace(game, settings) if is_slower else settings
