"""Every field of every room command, given hostile text."""

import json

import pytest
from msgspec import inspect

from blueprints.catalogue import CATALOGUE
from blueprints.shared.game_settings import describe_settings
from realtime.rooms.parsing import ROOM_COMMANDS
from tests.support.hostile import NOT_TEXT, STALLING, TAG
from tests.support.hostile_walk import FORM, SHORTER, Walk, encoded
from tests.support.school_rooms import Room


def usual_value(field):
    kind = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
    if isinstance(kind, inspect.StrType):
        return "5,5 90,90"  # both a line and something to say
    if isinstance(kind, inspect.EnumType):
        return next(iter(kind.cls)).value
    return True if isinstance(kind, inspect.BoolType) else 1


def fields_of(game):
    """Yields a command's type, a good message of it, and the name of one field."""
    for command_type in (*game.command_types, *ROOM_COMMANDS):
        info = inspect.type_info(command_type)
        usual = {"do": info.tag} | {f.name: usual_value(f) for f in info.fields if f.required}
        yield from ((command_type, usual, field.name) for field in info.fields)
    yield command_type, usual, "do"


def moments(walk, game):
    """Yields a room at the start of each phase or, for a solo game, in play with each setting."""
    school = walk.school
    if not game.is_solo:
        room = school.open_room(Room, game.name).join(*walk.furnished.pupils).moderate("start")
        yield room
        room.wait(room.handle._match.seconds_to_deadline() + 0.01)
        if room.state().get("phase"):  # without phases, it has simply gone on to a break
            yield room
        return
    for setting in describe_settings(game.settings_type):
        for choice in list(setting.choices)[:2]:
            player = walk.furnished.pupils[0]
            room = walk.furnished.room_of(game.name, player, **{setting.name: choice})
            room.teacher = player
            room.connect(player).wait(4)
            yield room


def as_json(usual, name, texts):
    """As text, and also bare where that is a number or something like one."""
    values = [json.dumps(text) for text in texts]
    values += ["-1", str(2**31), str(2**63), "9" * 5000, "1e999", "NaN", "[" * 5000]
    others = json.dumps({key: value for key, value in usual.items() if key != name} | {name: "?"})
    return [others.replace('"?"', value) for value in values]


@pytest.mark.slow
def test_no_field_of_any_room_command_does_harm(school, monkeypatch):
    walk = Walk(school, monkeypatch)

    def post(room, person, route, fields, what):
        response = person.client.post(
            f"{room.path}/{route}", data=encoded(fields), content_type=FORM
        )
        room.settle()
        for page in pages:
            if any(TAG in html for html in page.regions.values()):
                walk.faults.append(f"{what}: gave markup back")
        return walk.check(what, response)

    for plugin in CATALOGUE.values():
        for room in moments(walk, plugin.game):
            pages = [*room.pages.values(), room.watch(), room.watch(as_desk=True)]
            for command_type, usual, name in fields_of(plugin.game):
                what = f"{plugin.game.name} {usual['do']} {name}"
                senders = [room.teacher] if command_type.staff_only else room.present
                # Each begins with another text, since a game may take only one from each player.
                for first, person in enumerate(senders):
                    messages = as_json(usual, name, SHORTER[first:] + SHORTER[:first])
                    reply = post(room, person, "do-several", {"command": messages}, what)
                    assert reply.status_code == 200, (what, walk.faults)
                for text in (STALLING, *NOT_TEXT):
                    form = {key: [str(value).lower()] for key, value in usual.items()}
                    reply = post(room, senders[0], "do", form | {name: [text]}, what)
                    if text == STALLING and reply.status_code < 400:
                        walk.faults.append(f"{what}: took a text that is too long")
            if not all(page.is_open for page in pages):
                walk.faults.append(f"a room of {plugin.game.name} closed")
    walk.finish()
