"""The package, installed as a technician would: into an empty environment, far from here.

HOUSECUP_PYTHON names another Python to install it for.
"""

import os
import subprocess
import sys
import tomllib
from contextlib import closing
from importlib.metadata import distributions

import pytest

from installation import SOURCE
from tests.support.server import Server
from tests.support.short_lesson import play_every_game
from tests.support.waiting import until

pytestmark = pytest.mark.slow

PYPROJECT = tomllib.loads((SOURCE / "pyproject.toml").read_text())
FOR_DEVELOPERS = {"hatchling", "hypothesis", "playwright", "pytest", "svgelements", "websockets"}


def run(*command, cwd):
    # Under a git hook, GIT_DIR and its kin would point at the real repository.
    env = {k: v for k, v in os.environ.items() if k != "PYTHONPATH" and not k.startswith("GIT_")}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(what, folder):
    """With the pinned versions, so that somebody's new release cannot fail an old commit."""
    python = os.environ.get("HOUSECUP_PYTHON", sys.executable)
    run(python, "-m", "venv", "--without-pip", "env", cwd=folder)
    pip = (python, "-m", "pip", "--python", folder / "env/bin/python")
    run(*pip, "install", "--no-compile", "-c", SOURCE / "requirements.txt", what, cwd=folder)
    (site_packages,) = (folder / "env/lib").glob("*/site-packages")
    installed = {each.name.lower(): each for each in distributions(path=[str(site_packages)])}
    assert FOR_DEVELOPERS & set(installed) == set()
    top_level = {file.parts[0] for file in installed["housecup"].files} - {".."}
    assert top_level == {"housecup", f"housecup-{PYPROJECT['project']['version']}.dist-info"}
    return folder / "env/bin/housecup"


def check_the_languages_and_bots(server):
    """These need the files that a build makes, and those that are not Python."""
    for language, leaderboard, worry in [
        ("es", "Clasificación", "mi padre me pega"),
        ("fr", "Classement", "mon père me frappe"),
    ]:
        visitor = server.visitor()
        visitor.http.headers["Accept-Language"] = language
        assert leaderboard in visitor.get("/").text
        assert (
            "concern"
            in server.run("filter", "--concerns", f"--language={language}", stdin=worry).stdout
        )
    mine, pond = (visitor.enter(f"/practice/{game}") for game in ("mine", "zibbit"))
    with closing(visitor.socket(mine)) as socket, closing(visitor.socket(pond)):
        assert until(lambda: any(each[0] == "~" for each in socket.messages), 60), "a bot's stroke"
        assert until(lambda: visitor.state(pond)["candidates"], 60), "a bot's phrase"


def test_the_wheel_serves_every_game_from_any_folder(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=SOURCE)
    (wheel,) = tmp_path.glob("*.whl")
    server = Server(tmp_path, installed=install(wheel, tmp_path))
    for stray in ("app.py", "wsgi.py", "models.py", "gunicorn.conf.py"):
        (tmp_path / stray).write_text("raise SystemExit('a stray file was imported')")

    version = server.run("--version").stdout
    assert version.startswith(f"Housecup {PYPROJECT['project']['version']},")
    assert str(tmp_path / "env") in version
    assert "housecup serve --lan" in server.run("--help").stdout
    with server:
        play_every_game(server)
        check_the_languages_and_bots(server)


def test_a_git_url_serves_every_game_even_without_gunicorn(tmp_path):
    """The repository is made from the working tree, so that it has what is not yet committed."""
    git = ("git", f"--git-dir={tmp_path / 'housecup.git'}", f"--work-tree={SOURCE}")
    author = ("-c", "user.name=Test", "-c", "user.email=test@housecup.test")
    run("git", "init", "--bare", "housecup.git", cwd=tmp_path)
    run(*git, "add", "--all", cwd=SOURCE)
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Release", cwd=SOURCE)
    housecup = install(f"git+file://{tmp_path}/housecup.git", tmp_path)
    (gunicorn,) = tmp_path.glob("env/lib/*/site-packages/gunicorn")
    gunicorn.rename(tmp_path / "as on Windows")

    with Server(tmp_path, installed=housecup) as server:
        assert server.workers() == []
        play_every_game(server)
        check_the_languages_and_bots(server)
