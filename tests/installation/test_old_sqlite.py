import pytest

from tests.support.server import Server, fails_in_one_line

AS_ON_RHEL_9 = (
    'import sqlite3\nsqlite3.sqlite_version_info, sqlite3.sqlite_version = (3, 34, 1), "3.34.1"'
)


@pytest.mark.slow
def test_an_sqlite_that_is_too_old_is_named_before_anything_is_stored(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_RHEL_9)
    stopped = Server(tmp_path)
    stopped.env["PYTHONPATH"] = str(tmp_path)
    for command in (["export", "points"], ["serve", "--port", "0"]):
        assert fails_in_one_line(stopped.run(*command), "needs SQLite 3.35 or later")
    assert not (tmp_path / "data/housecup.db").exists()
