"""What the engine relies on, checked for every game with commands made up from their types."""

from contextlib import suppress
from enum import Enum
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from blueprints.catalogue import CATALOGUE
from games.contract import MODERATOR, PROJECTOR, SPECTATOR, Connect, Drop, Refused, player_viewer
from realtime.parsing import command_from_json, describe_settings
from realtime.room_rules import ROOM_COMMANDS
from tests.support.table import TEACHER, Table

TEXTS = ["", "1", "2", "3", "cat", "<img src=x>", "two words", "5,5 90,90", "bABAAAA", "x" * 500]

every_game = pytest.mark.parametrize("front", CATALOGUE.values(), ids=CATALOGUE.keys())
seeds = given(seed=st.integers(0, 2**32))


def made_up(kind, rng):
    match kind:
        case inspect.Metadata(type=inner):
            return made_up(inner, rng)
        case inspect.UnionType(types=types):
            return made_up(rng.choice(types), rng)
        case inspect.EnumType(cls=choices):
            return rng.choice(list(choices)).value
        case inspect.LiteralType(values=values):
            return rng.choice(values)
        case inspect.IntType() | inspect.FloatType():
            return rng.randint(0, rng.choice([3, 12]))
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.StrType():
            return rng.choice(TEXTS)
    return None


def play(front, seed, moves=120):
    """Yields the table before each move, and the move."""
    rng = Random(seed)
    table = type("AnyTable", (Table,), {"game_type": front.game})(seed=seed, hosted=seed % 2)
    with suppress(Refused):
        table.arrive(12)
    kinds = [*front.game.command_types * 3, *(c for c in ROOM_COMMANDS if c.__name__ != "End")]

    def command():
        kind = inspect.type_info(rng.choice(kinds))
        fields = {field.name: made_up(field.type, rng) for field in kind.fields}
        parsed = command_from_json(front.game, msgspec.json.encode({"do": kind.tag, **fields}))
        actor = TEACHER if parsed.staff_only else rng.choice([*table.match.seated(), 1])
        table.do(actor, parsed)

    def presence():
        table.do(rng.randint(1, 12), rng.choice([Connect(), Connect(), Drop()]))

    def wait():
        table.wait(rng.choice([0.3, 2, 11]))

    for _ in range(moves):
        yield table, rng.choice([command, command, command, presence, wait])


def played(front, seed):
    for table, move in play(front, seed):
        with suppress(Refused):
            move()
        yield table


def viewers(table):
    return [SPECTATOR, MODERATOR, PROJECTOR, *map(player_viewer, table.match.seated())]


def is_plain(value):
    if isinstance(value, msgspec.Struct):
        return value.__struct_config__.frozen and is_plain(msgspec.structs.astuple(value))
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return value is None or isinstance(value, str | int | float | Enum)


@every_game
@settings(max_examples=15)
@seeds
def test_a_refused_command_changes_nothing_and_says_why(front, seed):
    for table, move in play(front, seed):
        before = table.match.snapshot()
        try:
            move()
        except Refused as reason:
            assert (table.match.snapshot(), bool(str(reason))) == (before, True)  # noqa: PT017


@every_game
@settings(max_examples=5)
@seeds
def test_the_same_seed_and_commands_give_the_same_game(front, seed):
    for one, other in zip(played(front, seed), played(front, seed), strict=True):
        assert (one.match.snapshot(), one.effects) == (other.match.snapshot(), other.effects)


@every_game
@settings(max_examples=10)
@seeds
def test_the_state_survives_json_and_looking_at_it_changes_nothing(front, seed):
    for table in played(front, seed):
        copy = msgspec.json.decode(msgspec.json.encode(table.state), type=front.game.state_type)
        assert table.game.views(copy) == table.game.views(table.state)
        assert copy == msgspec.json.decode(msgspec.json.encode(copy), type=type(copy))
        assert copy == table.state


@every_game
@settings(max_examples=10)
@seeds
def test_what_the_engine_remembers_is_never_out_of_date(front, seed):
    for table in played(front, seed):
        fresh = table.game.views(table.state)
        assert {region: table.match.views()[region] for region in fresh} == fresh
        deadline = table.game.deadline(table.state)
        assert deadline is None or deadline > table.now


@every_game
@settings(max_examples=5)
@seeds
def test_every_view_is_frozen_data_that_renders_as_safe_html(app, front, seed):
    render = front.renderer(app)
    rendered = set()
    for table in played(front, seed):
        for viewer in viewers(table):
            assert msgspec.json.encode(table.summary(viewer))
            for view in set(table.seen(viewer).values()) - rendered:
                assert is_plain(view)
                html = render(view)
                assert "<img src=x>" not in html
                assert " style=" not in html
                rendered.add(view)


@every_game
@settings(max_examples=10)
@seeds
def test_no_cause_is_awarded_twice(front, seed):
    *_, table = played(front, seed)
    table.wait(3600)
    causes = [(award.player_id, award.cause) for award in table.awards]
    assert len(causes) == len(set(causes))


@every_game
def test_every_setting_has_a_title_and_bounds_for_the_room_form(front):
    for setting in describe_settings(front.game.settings_type):
        assert setting.title
        assert "None" not in setting.requirement
        assert not setting.requirement.endswith("one of ")
