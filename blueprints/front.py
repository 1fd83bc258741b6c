"""A game's face to the web.

Besides its blueprint, a game has these under templates/<game>/: `card.html` for the home page,
`room.html` for its players, spectators and moderators, `ended.html` for a room that has ended, and
in `fragments/` a macro for each view, named after the view's class.
"""

import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from flask import Blueprint, Flask
from jinja2.runtime import Macro
from msgspec import Struct

from games.contract import Game, View, snake_case
from models.keepsakes import Keepsake
from models.players import real_names
from models.school import the_school
from realtime.match import Match
from realtime.screens import Renderer

NAME_SECONDS = 60  # for which a desk may go on using a name that has been changed


def compact(html: str) -> str:
    return " ".join(filter(None, map(str.strip, str(html).split("\n"))))


class Front(NamedTuple):
    game: type[Game[Any]]
    blueprint: Blueprint
    # What `ended.html` is told, given the game as it was left and what it kept.
    ending: Callable[[Match, Sequence[Keepsake]], dict[str, Any]] = lambda _match, _kept: {}
    # What `record.html` is told of a player's own keepsakes, for their page.
    showcase: Callable[[Sequence[Keepsake]], dict[str, Any]] = lambda _kept: {}
    # The part of the game's settings that the administrator sets for every room.
    school_settings_type: type[Struct] | None = None
    # Adds what the game's own `room_form.html` asked for to a new room's settings.
    with_form_extras: Callable[[Any], Struct] = lambda settings: settings

    def school_settings(self) -> Struct:
        assert self.school_settings_type, f"{self.game.name} has none"
        stored = the_school().game_settings.get(self.game.name, {})
        return msgspec.convert(stored, self.school_settings_type)

    def renderer(self, app: Flask) -> Renderer:
        """For a room's greenlet, which is in no request."""

        @cache
        def macros() -> dict[str, Macro]:
            folders = ("rooms/fragments/", f"{self.game.name}/fragments/")
            files = app.jinja_env.list_templates(filter_func=lambda name: name.startswith(folders))
            modules = (app.jinja_env.get_template(name).module for name in files)
            return {n: m for each in modules for n, m in vars(each).items() if isinstance(m, Macro)}

        @cache
        def macro_for(view_type: type[View]) -> Macro:
            return macros()[snake_case(view_type.__name__)]

        names = _RecentNames(app)

        def render(view: View) -> str:
            macro, named = macro_for(type(view)), view.named_players()
            return compact(macro(view) if named is None else macro(view, names.of(named)))

        return render


class _RecentNames:
    """A desk names somebody at every vote or message, which would be a query each time."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._names: dict[int, str] = {}
        self._forget_at = 0.0

    def of(self, player_ids: Sequence[int]) -> dict[int, str]:
        if time.monotonic() >= self._forget_at:
            self._names, self._forget_at = {}, time.monotonic() + NAME_SECONDS
        names = self._names
        if missing := set(player_ids) - names.keys():
            with self._app.app_context():
                found = real_names(missing)
            names |= {player_id: found[player_id] for player_id in missing}
        return names
