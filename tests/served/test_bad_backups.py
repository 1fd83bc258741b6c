"""A backup with a fault is refused in one line that names it, and nothing changes."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.command_line import run_here
from tests.support.sample_school import SampleSchool, rows_by_table, versions
from tests.support.server import fails_in_one_line

pytestmark = pytest.mark.slow

FAULTS = {
    "UPDATE players SET role = 'wizard' WHERE id = 2": "row 2 of players, role is not one of",
    "UPDATE players SET created_at = 'Tuesday'": "created_at is not a date",
    "UPDATE players SET has_slower_pace = 'yes'": "has_slower_pace is not 0 or 1",
    "UPDATE players SET given_name = x'00ff'": "given_name is not text",
    "UPDATE players SET given_name = CAST(x'ff' AS TEXT)": "UTF-8 column 'given_name'.",
    "UPDATE points SET amount = 'lots'": "amount is not a whole number",
    "UPDATE rooms SET room_time = 'late'": "room_time is not a number",
    "UPDATE rooms SET snapshot = '{'": "snapshot is not JSON",
    "UPDATE school SET opens_at = '25:00'": "opens_at is not a time",
    "UPDATE school SET blocked_words = '['": "blocked_words is not JSON",
    "UPDATE school SET open_days = '{}'": "open_days is not JSON of the right shape",
    """UPDATE school SET cup_rules = '{"mine": {"weight": "x"}}'""": "cup_rules",
    "UPDATE school SET time_zone = 'Mars/Olympus'": "time_zone is not known",
    "UPDATE sqlite_sequence SET seq = 'x'": "sqlite_sequence",
    "UPDATE players SET house_id = 7": "A row of players refers to one that houses lacks",
    "DELETE FROM school": "school has 0 rows",
    "DROP TABLE question_sets": "question_sets",
}
ONLY_ON_POSTGRESQL = {
    "UPDATE players SET year = printf('%.17c', '7')": "year is longer than 16",
    "UPDATE players SET given_name = 'a' || char(0) || 'b'": "given_name holds a NUL",
    "UPDATE points SET amount = 1 << 40": "amount is too large",
}


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    folder = tmp_path_factory.mktemp("good")
    SampleSchool(versions()[-1]).put_in(folder)
    assert run_here(folder, "backup", folder / "good.db").returncode == 0
    return folder / "good.db"


def spoiled(good, path, change):
    with closing(sqlite3.connect(shutil.copy(good, path))) as file, file:
        file.execute(change)
    return path


def check_refusal(folder, file, cause, **env):
    def stored():
        assert run_here(folder, "backup", folder / "now.db", **env).returncode == 0
        return rows_by_table(folder / "now.db")

    before = stored()
    done = run_here(folder, "restore", file, **env)
    assert fails_in_one_line(done, cause), done
    assert (stored(), list(folder.glob("before-restore*"))) == (before, [])


@pytest.mark.parametrize("change", FAULTS)
def test_a_bad_value_is_named(good, tmp_path, change):
    check_refusal(good.parent, spoiled(good, tmp_path / "bad.db", change), FAULTS[change])


@pytest.mark.parametrize(("lost", "cause"), [(100, "cut short by 100"), (8192, "cannot be read")])
def test_a_backup_that_lacks_its_end_is_refused(good, tmp_path, lost, cause):
    (tmp_path / "short.db").write_bytes(good.read_bytes()[:-lost])
    check_refusal(tmp_path, tmp_path / "short.db", cause)


def test_what_only_postgresql_cannot_hold_is_refused_only_there(good, tmp_path, services):
    url = services.new_database()
    for change, cause in ONLY_ON_POSTGRESQL.items():
        file = spoiled(good, tmp_path / "bad.db", change)
        check_refusal(tmp_path, file, cause, DATABASE_URL=url)
        assert run_here(tmp_path / "sqlite", "restore", file).returncode == 0


def test_a_bad_value_in_the_database_in_use_is_named_too(good, tmp_path):
    spoiled(good, tmp_path / "housecup.db", "UPDATE players SET role = 'wizard'")
    for command in (["backup", tmp_path / "new.db"], ["restore", good]):
        assert fails_in_one_line(run_here(tmp_path, *command), "role is not one of")


@pytest.mark.parametrize("version", versions())
def test_every_releases_backup_is_still_restored(tmp_path, version):
    file = SampleSchool(version).put_in(tmp_path / "old")
    assert run_here(tmp_path, "restore", file).returncode == 0
