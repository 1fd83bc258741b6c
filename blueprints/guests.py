"""Playing without an account."""

from flask_login import login_user

from blueprints.access import visitor
from models.database import write
from models.players import Player, add_guest
from school.nicknames import random_nickname


def visitor_or_new_guest() -> Player:
    player = visitor()
    if player is None:
        player = write(add_guest, random_nickname)
        login_user(player)
    return player
