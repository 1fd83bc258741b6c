"""Every parameter of every command, given text that is too long or is not text."""

import socket
import unicodedata

import click
import pytest

from commands.__main__ import housecup
from tests.support.client import PASSWORD
from tests.support.command_line import run_here
from tests.support.hostile import NOT_TEXT, TOO_LONG
from tests.support.server import fails_in_one_line
from text.limits import LONGEST_TEXT

pytestmark = pytest.mark.slow

AWKWARD = ["a\udcffb", "a\udcff/b", "two\nlines\x1b[2J", "x" * 300]  # but a file may be so named


def parameters(command, path=()):
    for parameter in command.params:
        if not getattr(parameter, "is_flag", False):
            yield pytest.param(path, command, parameter, id=" ".join((*path, parameter.name)))
    for name, each in getattr(command, "commands", {}).items():
        yield from parameters(each, (*path, name))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def taken_port():
    """So that `serve` stops, even if it accepts what it is given."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.mark.parametrize(("path", "command", "parameter"), list(parameters(housecup)))
def test_a_parameter_gives_one_line_and_no_traceback(
    data, tmp_path, monkeypatch, taken_port, path, command, parameter
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a\udcff").mkdir()
    usual = {"port": ["--port", taken_port], "password_stdin": ["--password-stdin"]}
    arguments = [*path]
    for other in (each for each in command.params if each is not parameter):
        arguments += ["ana"] if isinstance(other, click.Argument) else usual.get(other.name, [])
    if isinstance(parameter, click.Option):
        arguments.append(parameter.opts[0])

    assert fails_in_one_line(run_here(data, *arguments, TOO_LONG, stdin=PASSWORD), "too long")
    for text in NOT_TEXT + AWKWARD:
        done = run_here(data, *arguments, text, stdin=PASSWORD)
        is_file_name = isinstance(parameter.type, click.Path) and text in AWKWARD
        assert fails_in_one_line(done, "Error: ") or (is_file_name and not done.returncode), done
        assert "\x1b" not in done.stderr


@pytest.mark.parametrize("command", ["add", "password"])
def test_a_password_is_bounded_too(data, command):
    for typed, cause in [(TOO_LONG.encode() * 99, "too long"), (b"\xff" * 9, "not UTF-8")]:
        done = run_here(data, "user", command, "ana", "--password-stdin", stdin=typed)
        assert fails_in_one_line(done, cause)


def test_the_filter_blocks_a_long_line_unread_and_goes_on(data, monkeypatch):
    normalise, lengths = unicodedata.normalize, [0]
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalise(form, text),
    )
    lines = ["hello", TOO_LONG, "hello", "hello " * 9000, "a\0b", "🐸" * LONGEST_TEXT, TOO_LONG]
    done = run_here(data, "filter", stdin="\r\n".join(lines).encode())
    assert done.stdout.split() == ["ok", "blocked", "ok", "blocked", "ok", "ok", "blocked"]
    assert max(lengths) <= LONGEST_TEXT
