"""A game's face to the web.

Besides its blueprint, a game has these under templates/<game>/: `card.html` for the home page,
`room.html` for its players, spectators and moderators, `ended.html` for a room that has ended, and
in `fragments/` a macro for each view, named after the view's class.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from flask import Blueprint, Flask
from jinja2.runtime import Macro
from msgspec import Struct

from games.contract import Game, View, snake_case
from models.keepsakes import Keepsake
from models.players import real_names
from realtime.match import Match
from realtime.screens import Renderer

_INDENTATION = re.compile(r"\s*\n\s*")


def compact(html: str) -> str:
    return _INDENTATION.sub(" ", html).strip()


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

    def renderer(self, app: Flask) -> Renderer:
        """For a room's greenlet, which is in no request."""

        @cache
        def macros() -> dict[str, Macro]:
            folders = ("rooms/fragments/", f"{self.game.name}/fragments/")
            files = app.jinja_env.list_templates(filter_func=lambda name: name.startswith(folders))
            modules = (app.jinja_env.get_template(name).module for name in files)
            return {n: m for each in modules for n, m in vars(each).items() if isinstance(m, Macro)}

        def render(view: View) -> str:
            macro = macros()[snake_case(type(view).__name__)]
            named = view.named_players()
            if named is None:
                html = macro(view)
            else:
                with app.app_context():
                    html = macro(view, real_names(named))
            return compact(html)

        return render
