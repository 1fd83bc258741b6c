"""The slower pace that a teacher can give one pupil, for the games that are played alone."""

from typing import Any

from flask_login import current_user
from msgspec import Struct

from games.contract import Game
from realtime.parsing import at_a_slower_pace


def at_my_pace(game: type[Game[Any]], settings: Struct) -> Struct:
    is_slower = game.is_solo and current_user.is_authenticated and current_user.has_slower_pace
    return at_a_slower_pace(game, settings) if is_slower else settings
