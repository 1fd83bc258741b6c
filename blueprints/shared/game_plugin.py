"""A game plugin joins a game's rules to its blueprint and its templates.

docs/adding-a-game.md lists the templates that a game has under templates/<game>/.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from flask import Blueprint, Flask
from msgspec import Struct

from blueprints.shared.fragments import fragment_renderer
from games.contract import Game
from models.rooms.saved_work import SavedWork
from models.school import the_school
from realtime.delivery.screens import Renderer
from realtime.rooms.match import Match


class GamePlugin(NamedTuple):
    game: type[Game[Any]]
    blueprint: Blueprint
    # What `ended.html` is told, given the game as it was left and what it kept.
    ending: Callable[[Match, Sequence[SavedWork]], dict[str, Any]] = lambda _match, _kept: {}
    # What `record.html` is told of a player's own saved work, for their page.
    showcase: Callable[[Sequence[SavedWork]], dict[str, Any]] = lambda _kept: {}
    # The part of the game's settings that the administrator sets for every room.
    school_settings_type: type[Struct] | None = None
    # Adds what the game's own `room_form.html` asked for to a new room's settings.
    with_form_extras: Callable[[Any], Struct] = lambda settings: settings
    # What `ended.html` is told of scores, given the game and its room's id in the ledger.
    scores: Callable[[Match, int], dict[str, Any]] = lambda _match, _room_id: {}
    # The fields of `room_form.html`, each with its title. They are remembered for the next lesson.
    extra_fields: Mapping[str, str] = {}
    # Given the room's settings, the values of those fields. Without it, they are kept as posted.
    extras_as_fields: Callable[[Any], Mapping[str, str]] | None = None
    # What `exhibit.html` is told of one piece of saved work, for assembly, unless it is empty.
    exhibit: Callable[[SavedWork], dict[str, Any] | None] | None = None
    # By field, how a lesson's summary writes a value that does not read well as it is kept.
    extras_in_words: Mapping[str, Callable[[str], str]] = {}

    def usual_settings(self) -> Struct | None:
        """What a form starts from, where the school has set some of them."""
        return self.school_settings() if self.school_settings_type else None

    def school_settings(self) -> Struct:
        assert self.school_settings_type, f"{self.game.name} has none"
        stored = the_school().game_settings.get(self.game.name, {})
        return msgspec.convert(stored, self.school_settings_type)

    def renderer(self, app: Flask) -> Renderer:
        return fragment_renderer(app, self.game.name)
