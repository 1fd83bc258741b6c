import shutil

import pytest

from tests.support.client import PASSWORD
from tests.support.sample_school import SampleSchool, rows_by_table, versions
from tests.support.server import Server, fails_in_one_line

# A restore takes rooms from their owners, tells the servers, and is logged.
CHANGED_BY_A_RESTORE = {"rooms": 0, "school": 0, "audit": 1}


@pytest.fixture
def backup(tmp_path):
    live = SampleSchool(versions()[-1]).put_in(tmp_path / "data")
    assert Server(tmp_path).run("backup", tmp_path / "first.db").returncode == 0
    return rows_by_table(live), tmp_path / "first.db"


def test_a_backup_has_every_row_of_every_table(backup):
    live, file = backup
    assert [table for table, rows in live.items() if not rows] == []
    assert rows_by_table(file) == live


@pytest.mark.parametrize("into", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def test_a_restore_brings_back_every_row_of_every_table(backup, tmp_path_factory, request, into):
    live, file = backup
    is_sqlite = into == "sqlite"
    other = (
        Server(tmp_path_factory.mktemp("other")) if is_sqlite else request.getfixturevalue("host")()
    )
    assert other.run("restore", file).returncode == 0
    assert other.run("backup", file).returncode == 0

    restored = rows_by_table(file)
    for table, rows_added in CHANGED_BY_A_RESTORE.items():
        assert len(restored.pop(table)) == len(live.pop(table)) + rows_added
    assert restored == live


def test_once_stopped_the_main_file_alone_holds_everything(own_server, tmp_path_factory):
    def usernames_in_a_copy():
        copy = shutil.copy(own_server.folder / "data/housecup.db", tmp_path_factory.mktemp("copy"))
        return {username for _id, username, *_ in rows_by_table(copy)["players"]}

    own_server.visitor().sign_up("ana")
    own_server.stop()
    assert usernames_in_a_copy() == {"ana"}
    own_server.run("user", "add", "ben", "--password-stdin", stdin=PASSWORD)
    assert usernames_in_a_copy() == {"ana", "ben"}


def test_what_is_not_a_backup_is_refused_and_nothing_changes(tmp_path):
    stopped = Server(tmp_path)
    stopped.run("user", "add", "ana", "--password-stdin", stdin=PASSWORD)
    for content, cause in [(b"", "not a Housecup backup"), (b"name,house" * 99, "cannot be read")]:
        (tmp_path / "file").write_bytes(content)
        assert fails_in_one_line(stopped.run("restore", tmp_path / "file"), cause)
    assert (
        stopped.run("user", "password", "ana", "--password-stdin", stdin=PASSWORD).returncode == 0
    )


def test_a_second_restore_keeps_what_the_first_set_aside(tmp_path):
    stopped = Server(tmp_path)
    stopped.run("backup", tmp_path / "empty.db")
    stopped.run("user", "add", "ana", "--password-stdin", stdin=PASSWORD)
    for name in ("before-restore.db", "before-restore-2.db"):
        assert name in stopped.run("restore", tmp_path / "empty.db").stdout
    stopped.run("restore", tmp_path / "data/before-restore.db")
    assert (
        stopped.run("user", "password", "ana", "--password-stdin", stdin=PASSWORD).returncode == 0
    )
