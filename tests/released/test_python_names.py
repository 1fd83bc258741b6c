"""The Python names and macros that release 0.1.0 offered. Add to these lists, but take nothing."""

import inspect
import runpy

import pytest
from werkzeug.exceptions import NotFound

from bench import chat_sets
from games import contract

CONTRACT = """
    Actor Audience Award Bar Blocked Bot Command Connect Drop EVERYONE Effect End Entry Feed Forget
    Game Join Keep Leave MODERATOR Occasion PROJECTOR Refused Remark RemarkKind Role RoundCommand
    SPECTATOR SeatCommand Signal StaffCommand Start StateT TextFilter Turn View Viewer Views is_bot
    player_viewer refuse_if_full refuse_if_stale snake_case
"""
MEMBERS = {
    "Command": "staff_only works_while_paused is_speech changes_views",
    "Feed": "entries forgets named_players",
    "Game": """
        paced_settings practice_settings keepsakes_expire is_solo state_version bots_wanted make_bot
        is_finished catch_up
    """,
    "Occasion": "OPEN CLASS PRACTICE",
    "RemarkKind": "SAID BLOCKED REPORTED",
    "Role": "PLAYER MODERATOR SPECTATOR PROJECTOR",
}
ARGUMENTS = {
    "Actor": "id nickname is_staff is_guest is_muted private_names",
    "Award": "player_id amount cause",
    "Bar": "player_id nickname",
    "Blocked": "text reason",
    "End": "keep",
    "Forget": "player_id",
    "Keep": "number content player_ids",
    "Remark": "kind player_id text drawing reporter_id",
    "RoundCommand": "round",
    "Signal": "text",
    "Turn": "command wait_seconds",
    "Viewer": "role player_id",
    "refuse_if_full": "seated most",
    "refuse_if_stale": "command current_round",
}
MACROS = {
    "command": "do class",
    "mark": "name selector",
    "countdown": "began_at ends_at",
    "cancel": "popover label",
    "invitation": "room address is_unreachable",
    "practise_instead": "room token",
}


def assert_takes(function, names):
    """In that order. Whatever has been added since comes after them, and is optional."""
    names, parameters = names.split(), list(inspect.signature(function).parameters.values())
    assert [each.name for each in parameters[: len(names)]] == names
    assert all(each.default is not each.empty for each in parameters[len(names) :])


def test_the_contract_has_every_name_that_it_had():
    assert set(CONTRACT.split()) <= set(dir(contract))
    for name, members in MEMBERS.items():
        assert set(members.split()) <= set(dir(getattr(contract, name)))
    for name, arguments in ARGUMENTS.items():
        assert_takes(getattr(contract, name), arguments)


def test_a_game_or_a_bot_need_have_no_new_method():
    methods = "new apply deadline advance seated views audiences summary"
    assert contract.Game.__abstractmethods__ <= set(methods.split())
    assert contract.Bot.__abstractmethods__ == {"take_turn"}


def test_dice_roll_as_they_did_and_text_is_vetted():
    from games.dice import Dice
    from games.text import vet

    dice = Dice(seed=7, rolls=0)
    assert (dice.roll().randrange(1000), dice.fixed("map").randrange(1000)) == (673, 632)
    assert vet(text=" a  cat ", longest=5, is_clean=lambda _text: True) == "a cat"
    with pytest.raises(contract.Blocked):
        vet("cat", 5, lambda _text: False)


def test_the_catalogue_holds_a_front_for_each_game():
    from blueprints.catalogue import CATALOGUE, front_or_404
    from blueprints.front import Front

    assert_takes(Front, "game blueprint ending showcase school_settings_type with_form_extras")
    assert {"school_settings", "renderer"} <= set(dir(Front))
    for name in ("mine", "zibbit", "moles"):
        assert isinstance(CATALOGUE[name], Front)
        assert front_or_404(name).game.name == name
    with pytest.raises(NotFound):
        front_or_404("chess")


def test_the_factories_need_no_argument():
    """test_over_http.py serves `wsgi:app`, which calls both."""
    from app import create_app, create_storage_app

    for factory in (create_app, create_storage_app):
        assert_takes(factory, "installation")
        inspect.signature(factory).bind()


def test_the_macros_take_what_they_took(app):
    parts = app.jinja_env.get_template("rooms/parts.html").module
    for name, arguments in MACROS.items():
        assert getattr(parts, name).arguments[: len(arguments.split())] == tuple(arguments.split())
    form = parts.command("vote", "row", word_id=7, caller=lambda: "Vote!")
    for part in ('class="row"', 'name="do" value="vote"', 'name="word_id" value="7"', "Vote!"):
        assert part in form


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_the_chat_filters_benchmark_runs(capsys, monkeypatch):
    """On a tenth of its messages, since only that it runs is promised."""
    every = chat_sets.labelled
    monkeypatch.setattr(chat_sets, "labelled", lambda name: every(name)[::10])
    monkeypatch.setattr("sys.argv", ["chat_filter"])
    runpy.run_module("bench.chat_filter", run_name="__main__")
    assert "innocent: " in capsys.readouterr().out


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_the_sketches_benchmark_begins(monkeypatch):
    """It is stopped where it would fetch its icons, since the rest is slow."""

    def stop(**_options):
        raise SystemExit("begun")

    monkeypatch.setattr("provision.node.ensure_node_modules", stop)
    with pytest.raises(SystemExit, match="begun"):
        runpy.run_module("bench.sketches", run_name="__main__")
