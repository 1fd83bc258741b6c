"""The game in docs/adding-a-game.md, copied out of the page and played."""

import inspect
import re

import pytest

from blueprints.catalogue import CATALOGUE
from games import contract
from installation import SOURCE
from tests.games import test_contract as checks
from tests.support import promises
from tests.support.added_game import school_with_game
from tests.support.school_rooms import Room

PAGE = (SOURCE / "docs/adding-a-game.md").read_text("utf-8")
FILE_NAME = re.compile(r"^(?:#|\{#|<!--) (\w+/[\w/.]+)(?: #\}| -->)?\n", re.MULTILINE)


def files_in_the_page():
    for block in re.findall(r"^```\w+\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        unnamed, *parts = FILE_NAME.split(block)
        assert not unnamed, "Begin each block with a comment that names its file"
        yield from zip(parts[::2], parts[1::2], strict=True)


FILES = dict(files_in_the_page())


@pytest.fixture
def school(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    with school_with_game(tmp_path, "hunch", "PLUGIN", tmp_path / "data", monkeypatch) as school:
        yield school


def test_a_class_plays_it_and_the_winner_is_paid(school):
    ana, ben = school.pupils(2)
    assert "Seconds to guess" in school.head.reads("/rooms/new/hunch")
    room = school.open_room(Room, "hunch", seconds=30).join(ana, ben)
    assert 'value="start"' in school.head.get(room.path).text
    assert 'value="guess"' in ana.get(room.path).text
    assert room.attempt(ana, "guess", word="otter").status_code == 409

    room.moderate("start")
    animal = re.fullmatch(r"It's (\w+)!", room.watch(as_desk=True).reads("prompt"))[1]
    room.do(ben, "guess", word="teapot")
    room.do(ana, "guess", word=animal)

    assert room.state(ana) == {"prompt": f"It's {animal}!"}
    assert room.state(ben) == {"prompt": "Guess the animal."}
    assert room.watch().reads("score") == "Right so far: 1"
    for page in (school.visitor().get(f"{room.path}/{each}") for each in ("watch", "projector")):
        assert all(f'id="region-{name}"' in page.text for name in ("timer", "prompt", "score"))
    assert animal not in school.visitor().get(room.path, follow_redirects=True).text

    room.wait(30)
    assert f"The animal was the {animal}." in ben.reads(room.path)
    assert "Points: 5" in ana.reads("/me")
    assert "teapot" in school.head.reads(f"/admin/messages?room={room.code}")


@pytest.mark.parametrize("button", ["/play/hunch", "/practice/hunch"])
def test_the_buttons_on_its_card_start_a_game(school, button):
    (ana,) = school.pupils(1)
    home = ana.get("/").text
    assert button in home
    assert "static/" + re.search(r"hunch/[\w.]+svg", home)[0] in FILES
    room = Room(school, ana.client.post(button).location[-6:])
    assert room.state(ana) == {"prompt": "Guess the animal."}


def test_it_passes_every_check_of_the_contract(school, monkeypatch):
    added = dict(vars(promises))
    exec(FILES["tests/support/promises.py"], added)
    monkeypatch.setitem(promises.LESSONS, "hunch", added["HunchLesson"])
    given = {"app": school.app, "plugin": CATALOGUE["hunch"], "seed": 1}

    for_every_game = [
        check.hypothesis.inner_test if hasattr(check, "hypothesis") else check
        for name, check in vars(checks).items()
        if name.startswith("test_") and "plugin" in inspect.signature(check).parameters
    ]
    assert len(for_every_game) >= 10
    for check in for_every_game:
        check(**{name: given[name] for name in inspect.signature(check).parameters})


def test_the_names_in_its_tables_and_the_files_that_it_cites_exist():
    for cell in re.findall(r"^\| (`.+?) \|", PAGE, re.MULTILINE):
        for name in re.findall(r"`(\w+)`", cell):
            assert hasattr(contract, name) or hasattr(contract.Game, name), name
    for path in re.findall(r"`(\w+/[\w/]+\.\w+)`", PAGE):
        assert (SOURCE / path).exists() or (SOURCE / "templates" / path).exists(), path
