import json
import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.support.client import PASSWORD
from tests.support.command_line import run_here
from tests.support.sample_school import SampleSchool, rows_by_table
from tests.support.server import Server, fails_in_one_line

pytestmark = pytest.mark.slow

# A restore takes rooms from their owners, tells the servers, and is logged.
CHANGED_BY_A_RESTORE = {"rooms": 0, "school": 0, "audit": 1}
IN_THE_LATER_TABLES = """
    INSERT INTO sent_forms VALUES (1, 'digest', '2026-12-25 12:00:00.000000', 1, 'reply');
    INSERT INTO classes VALUES (1, '7A', 'source');
    INSERT INTO class_pupils VALUES (1, 2, 1);
    INSERT INTO class_teachers VALUES (1, 1, '2026-12-25 12:00:00.000000');
    INSERT INTO cases SELECT 1, created_at, 'concern', 'open', id, NULL, NULL, NULL, created_at,
        created_at FROM players WHERE id = 2;
    INSERT INTO case_entries SELECT 1, 1, created_at, 'help', 2, 'Hi', 'hi', '', '', '', 1
        FROM cases;
    INSERT INTO alert_mails SELECT 1, 1, created_at, 0, '' FROM cases;
    INSERT INTO former_nicknames SELECT 1, 2, 'Old Owl', 'oldowl', created_at FROM cases;
    INSERT INTO answer_figures SELECT 1, 'times_tables', 2, 1, NULL, created_at, '{}' FROM cases;
    INSERT INTO assignments SELECT 1, 1, 1, 'Sevens', '{}', created_at, '2027-01-08' FROM cases;
    INSERT INTO assignment_plays SELECT 1, 1, 2, 1, 9, 7, created_at FROM cases;
    INSERT INTO sign_outs VALUES (1, '2:key:name', '2026-12-25 12:00:00.000000');
    INSERT INTO purchases SELECT 2, 'pizza-pad', 5, created_at FROM cases;
    INSERT INTO badges SELECT 2, 'zibbit', 'wordsmith', NULL, created_at FROM cases;
    INSERT INTO events (id, code, game, host_id, settings, pace, setup, status, changes,
        changes_done, first_rooms, prizes, created_at, ended_at)
        SELECT 1, 'EVENTS', 'mine', 1, '{}', 1, '{}', 'GATHERING', 0, 0, 0, '[]', created_at, NULL
        FROM cases;
    INSERT INTO entrants VALUES (1, 1, 2, 1, NULL);
"""


@pytest.fixture
def backup(tmp_path):
    live = SampleSchool("0.1.0").put_in(tmp_path / "data")
    run_here(tmp_path / "data", "export", "points")  # which brings it up to date
    with closing(sqlite3.connect(live)) as database:
        database.executescript(IN_THE_LATER_TABLES)
    assert run_here(tmp_path / "data", "backup", tmp_path / "first.db").returncode == 0
    return rows_by_table(live), tmp_path / "first.db"


def test_a_backup_has_every_row_of_every_table(backup):
    live, file = backup
    assert [table for table, rows in live.items() if not rows] == []
    assert rows_by_table(file) == live


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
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
    run = partial(run_here, tmp_path / "data")
    run("user", "add", "ana", "--password-stdin", stdin=PASSWORD)
    for content, cause in [(b"", "not a Housecup backup"), (b"name,house" * 99, "cannot be read")]:
        (tmp_path / "file").write_bytes(content)
        assert fails_in_one_line(run("restore", tmp_path / "file"), cause)
    assert run("user", "password", "ana", "--password-stdin", stdin=PASSWORD).returncode == 0


def test_a_second_restore_keeps_what_the_first_set_aside(tmp_path):
    run = partial(run_here, tmp_path / "data")
    run("backup", tmp_path / "empty.db")
    run("user", "add", "ana", "--password-stdin", stdin=PASSWORD)
    for name in ("before-restore.db", "before-restore-2.db"):
        assert name in run("restore", tmp_path / "empty.db").stdout
    run("restore", tmp_path / "data/before-restore.db")
    assert run("user", "password", "ana", "--password-stdin", stdin=PASSWORD).returncode == 0


def test_a_command_leaves_checkpoints_to_a_running_server(own_server, tmp_path):
    own_server.visitor().sign_up("ana")
    own_server.run("backup", tmp_path / "large.db")
    with closing(sqlite3.connect(tmp_path / "large.db")) as large, large:
        # Past the 1,000 pages at which SQLite would checkpoint of its own accord.
        long_word = json.dumps([{"prompt": None, "answers": ["a" * 5_000_000], "wrong": []}])
        large.execute("UPDATE question_sets SET questions = ? WHERE id = 1", [long_word])
    main_file = own_server.folder / "data/housecup.db"
    before = hash(main_file.read_bytes())
    assert own_server.run("restore", tmp_path / "large.db").returncode == 0
    assert hash(main_file.read_bytes()) == before
