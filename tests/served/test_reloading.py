"""`serve --reload`, on a copy of the source."""

import re
import shutil
import tomllib
from contextlib import suppress

import pytest
import requests

from installation import SOURCE
from tests.support.command_line import run_here
from tests.support.server import Server, fails_in_one_line
from tests.support.waiting import until


@pytest.fixture
def source(tmp_path):
    build = tomllib.loads((SOURCE / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    (copy := tmp_path / "a [copy]").mkdir()
    for name in build["targets"]["wheel"]["only-include"]:
        (shutil.copytree if (SOURCE / name).is_dir() else shutil.copy2)(SOURCE / name, copy / name)
    return copy


@pytest.fixture
def reloading(tmp_path, source):
    server = Server(tmp_path, "--reload")
    server.source = source
    server.env.pop("PYTHONPATH", None)
    try:
        yield server.start()
    finally:
        server.kill()


def reads(client, path):
    with suppress(requests.ConnectionError):  # the old worker may stop under a request
        return client.get(path).text
    return ""


@pytest.mark.slow
def test_a_change_shows_and_rooms_go_on_even_past_a_mistake(reloading, source, zibbit_room):
    ana, ben = reloading.pupils(2)
    room = zibbit_room(reloading.staff(), [ana, ben], decay_seconds=600).start()
    ana.do(room.code, "propose", phrase="onwards")

    stylesheet = re.search(r"/static/\w+/site/tokens.css", reads(ana, "/"))[0]
    (source / "static/site/tokens.css").write_text("/* restyled */")
    assert room.sockets[ana].close_code() == 1012
    until(lambda: "tokens.css" in (home := reads(ana, "/")) and stylesheet not in home)
    assert reads(ana, stylesheet) == "/* restyled */"

    (source / "templates/zibbit/card.html").write_text("Reworded")
    until(lambda: "Reworded" in reads(ana, "/"))
    assert not re.search("Traceback|RuntimeWarning", reloading.log)

    code = (errors := source / "blueprints/shared/errors.py").read_text()
    errors.write_text("a_mistake")
    until(lambda: "could not load" in reads(ana, "/"))
    errors.write_text(code + '_REASONS[404] = "Mended"')
    until(lambda: "Mended" in reads(ana, "/nowhere"))
    assert reloading.log.count("Traceback") == reloading.log.count("NameError") == 1

    assert room.state()["candidates"][0]["phrase"] == "onwards"


def test_gevents_own_server_says_that_it_cannot_reload(tmp_path):
    done = run_here(tmp_path, "serve", "--port", 0, "--server", "gevent", "--reload")
    assert fails_in_one_line(done, "Only gunicorn can reload")
