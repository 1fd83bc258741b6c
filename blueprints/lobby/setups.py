"""A class room's set-up: the fields of its form that were not left as they came."""

from collections.abc import Iterator, Mapping
from typing import Any

from flask import request
from msgspec import Struct

from blueprints.catalogue import CATALOGUE
from blueprints.shared.chosen_set import asked_keys
from blueprints.shared.game_plugin import GamePlugin
from blueprints.shared.game_settings import (
    SLOWER_PACE,
    at_a_slower_pace,
    describe_settings,
    settings_from_form,
)
from blueprints.shared.language import new_room_language
from games.contract import Game
from models.school import the_school
from text.messages import _
from text.reading import language_name

SWITCHES = {
    "slower": _("A slower pace"),
    "listed": _("Listed publicly"),
    "guests": _("Guests let in"),
}


def is_ticked(field: str) -> bool:
    return request.form.get(field, "").lower() in ("1", "on", "true", "y", "yes")


def at_the_pace(game: type[Game[Any]], settings: Struct, *, is_slower: bool) -> tuple[Struct, int]:
    """The room's settings, and the pace of its bots."""
    return (at_a_slower_pace(game, settings), SLOWER_PACE) if is_slower else (settings, 1)


def as_posted() -> dict[str, str]:
    """To fill a form in again."""
    return {name: ",".join(values) for name, values in request.form.lists()}


def posted_settings(plugin: GamePlugin) -> tuple[Struct, dict[str, str]]:
    """A teacher's settings, and the set-up that would give them again."""
    settings = settings_from_form(plugin.game.settings_type, request.form, plugin.usual_settings())
    settings = plugin.with_form_extras(settings)
    return settings, posted_setup(plugin.game, settings)


def posted_setup(game: type[Game[Any]], settings: Struct) -> dict[str, str]:
    plugin, usual = CATALOGUE[game.name], CATALOGUE[game.name].usual_settings()
    changed = [
        each.name
        for each in describe_settings(game.settings_type)
        if getattr(settings, each.name)
        != getattr(usual, each.name, game.suggested_settings.get(each.name, each.default))
    ]
    extras = plugin.extras_as_fields(settings) if plugin.extras_as_fields else request.form
    setup = {name: request.form.get(name, "").strip() for name in changed}
    setup |= {name: extras.get(name, "").strip() for name in plugin.extra_fields}
    setup |= {name: "on" for name in SWITCHES if is_ticked(name)}
    if (language := new_room_language()) != the_school().language:
        setup["language"] = language
    setup["only"] = ",".join(asked_keys(request.form))
    return {name: text for name, text in setup.items() if text}


def describe_setup(game: str, setup: Mapping[str, str]) -> Iterator[str]:
    """An extra field with no title goes without saying."""
    plugin = CATALOGUE[game]
    described = {each.name: each for each in describe_settings(plugin.game.settings_type)}
    others = {
        name: each.title for name, each in described.items() if name not in plugin.extra_fields
    }
    for name, title in {**plugin.extra_fields, **others}.items():
        if name in setup and title:
            choices = described[name].choices if name in described else {}
            typed = plugin.extras_in_words.get(name, str)(setup[name])
            yield _("%(title)s: %(value)s", title=title, value=choices.get(setup[name], typed))
    if "language" in setup:
        yield _("Language: %(name)s", name=language_name(setup["language"]))
    if "only" in setup:
        yield _("Only the hardest questions")
    yield from (title for name, title in SWITCHES.items() if name in setup)
