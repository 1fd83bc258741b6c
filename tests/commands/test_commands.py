import sqlite3
import stat
from functools import partial

import pytest

from tests.support.client import PASSWORD, Client
from tests.support.command_line import run_here
from tests.support.server import Server, fails_in_one_line


def test_accounts_are_added_and_reset_while_the_server_runs(server):
    arguments = ["ana", "--role", "pupil", "--house", "TIDE", "--password-stdin"]
    assert server.run("user", "add", *arguments, stdin="first one\r\n").returncode == 0
    assert fails_in_one_line(server.run("user", "add", *arguments, stdin=PASSWORD), "already has")
    assert Client(server.url).post("/login", username="ana", password="first one").ok

    server.run("user", "password", "ana", "--password-stdin", stdin=PASSWORD + "\n")
    assert 'aria-label="Tide"' in Client(server.url).sign_in("ana").get("/").text
    unknown = server.run("user", "password", "nobody", "--password-stdin", stdin=PASSWORD)
    assert fails_in_one_line(unknown, "no account called")


@pytest.mark.slow
def test_the_filter_gives_a_verdict_for_each_line(tmp_path):
    done = Server(tmp_path).run("filter", stdin="hello there\n\nsh1t\nlast")
    assert done.stdout.split() == ["ok", "ok", "blocked", "ok"]


def test_a_concern_is_a_third_verdict_that_outranks_a_block(tmp_path):
    run, typed = partial(run_here, tmp_path), "hello\nsh1t\ni want to die\ni want to fucking die\n"
    verdicts = run("filter", "--concerns", stdin=typed).stdout.split()
    assert verdicts == ["ok", "blocked", "concern", "concern"]
    assert run("filter", stdin=typed).stdout.split() == ["ok", "blocked", "ok", "blocked"]


def test_the_filter_judges_as_in_a_room_of_a_language(tmp_path):
    run, typed = partial(run_here, tmp_path), "el gato es negro\nputa\nshit\nme quiero morir\n"
    verdicts = run("filter", "--language", "es", "--concerns", stdin=typed).stdout.split()
    assert verdicts == ["ok", "blocked", "blocked", "concern"]
    unknown = run("filter", "--language", "xx", stdin=typed)
    assert unknown.returncode != 0
    assert "'xx' is not one of" in unknown.stderr


def test_a_second_server_is_refused_its_port_its_folder_or_more_workers(server):
    assert fails_in_one_line(server.run("serve", "--port", str(server.port)), "already in use")
    assert fails_in_one_line(server.run("serve", "--port", "0"), "already serving")
    assert fails_in_one_line(server.run("serve", "--port", "0", "--workers", "2"), "worker")


@pytest.mark.slow
def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "data").write_text("a file, not a folder")
    for command in (["export", "points"], ["serve", "--port", "0"]):
        assert fails_in_one_line(Server(tmp_path).run(*command), "Set HOUSECUP_DATA")


@pytest.mark.slow
def test_a_database_from_a_newer_release_is_refused(tmp_path):
    stopped = Server(tmp_path)
    assert stopped.exported_points() == {}
    with sqlite3.connect(tmp_path / "data/housecup.db") as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert fails_in_one_line(stopped.run("export", "points"), "newer Housecup")
    for server in ("gunicorn", "gevent"):
        serving = stopped.run("serve", "--port", "0", "--server", server)
        assert fails_in_one_line(serving, "newer Housecup"), serving.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://ana:s3cret@127.0.0.1/school"),
        ("DATABASE_URL", "postgresql://ana:s3cret@127.0.0.1:port/school"),
        ("REDIS_URL", "redis://:s3cret@127.0.0.1"),
        ("HOUSECUP_SECRET_KEY", "s3cret"),
        ("HOUSECUP_ADDRESS", "http://s3cret:8000"),
        ("HOUSECUP_PROXIES", "yes"),
        ("HOUSECUP_METRICS_TOKEN", "s3cret 🐸"),
        ("HOUSECUP_OIDC_CLIENT_SECRET", "s3cret"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_keeps_its_value_private(tmp_path, name, value):
    stopped = Server(tmp_path)
    stopped.env[name] = value
    done = stopped.run("serve", "--port", "0")
    assert fails_in_one_line(done, name.removesuffix("SECRET")), done.stderr
    assert "s3cret" not in done.stderr


def test_a_mistyped_option_is_one_line_that_points_to_the_help(tmp_path):
    for mistake in (["--port", "eighty"], ["--lna"]):
        assert fails_in_one_line(Server(tmp_path).run("serve", *mistake), "serve --help")


@pytest.mark.slow
def test_plain_gunicorn_serves_prints_the_link_and_keeps_its_secret_private(tmp_path):
    server = Server(tmp_path).start(["-m", "gunicorn", "wsgi:app", "--bind", "127.0.0.1:0"])
    try:
        client = Client(server.url)
        assert client.get("/healthz").status_code == 200
        assert "Set up your school" in client.get(server.setup_path()).text
        assert stat.S_IMODE((tmp_path / "data/secret-key").stat().st_mode) == 0o600
    finally:
        server.kill()
