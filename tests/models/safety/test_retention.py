"""Deleting by age: in short batches, and only by a clock that can be trusted."""

from datetime import timedelta

import pytest
from sqlalchemy import event

from models.database import utc_now, write
from models.safety.chat_log import NewLogEntry, add_to_chat_log
from realtime.housekeeping import Housekeeping
from tests.support.forms import form_on

DAY = timedelta(days=1)


@pytest.fixture
def chat(school):
    """One line, in a class room that is still open."""
    room = school.zibbit([])
    with school.app.app_context():
        write(add_to_chat_log, room.id, [NewLogEntry("said", school.head.id, "hello", "", None)])
    return room


@pytest.fixture
def start_at(school, monkeypatch):
    """Starts the server that many days from now. Returns how many lines and open rooms are left."""

    def start(days):
        now = utc_now() + days * DAY
        monkeypatch.setattr("realtime.housekeeping.utc_now", lambda: now)
        monkeypatch.setattr("blueprints.admin.safety.filter_and_hours.utc_now", lambda: now)
        school.restart()
        housekeeping = Housekeeping(school.app, school.directory)
        with school.app.app_context():
            housekeeping.end_finished_rooms()
            housekeeping.delete_the_old()
        lines = school.sql("SELECT count(*) FROM remarks")[0][0]
        return lines, school.sql("SELECT count(*) FROM rooms WHERE ended_at IS NULL")[0][0]

    return start


@pytest.mark.parametrize("has_run_before", [True, False], ids=["later", "just upgraded"])
def test_one_start_with_a_fast_clock_deletes_and_ends_nothing(chat, start_at, has_run_before):
    if has_run_before:
        start_at(0)
    assert [start_at(days) for days in (60, 0, 61, 62)] == [(1, 1)] * 4


def test_a_jump_that_has_lasted_is_believed(chat, start_at):
    assert [start_at(days) for days in (0, 60, 62.9, 63.1)] == [(1, 1), (1, 1), (1, 1), (0, 0)]


def test_so_is_one_that_an_administrator_confirms(school, chat, start_at):
    start_at(60)
    form_on(school.head.get("/admin/"), "/clock").send(school.head.client)
    assert start_at(60) == (0, 0)
    assert "clock right?" not in school.head.reads("/admin/safety")


@pytest.mark.parametrize("days_apart", [0.9, 7])
def test_a_server_that_is_often_switched_off_still_deletes(chat, start_at, days_apart):
    left = {n * days_apart: start_at(n * days_apart)[0] for n in range(int(45 / days_apart))}
    assert 30 < min(day for day, lines in left.items() if not lines) <= 35


def test_a_long_clean_up_goes_in_short_transactions(school, chat, start_at):
    with school.app.app_context():
        write(
            add_to_chat_log, chat.id, [NewLogEntry("said", school.head.id, "old", "", None)] * 1000
        )
    school.sql("UPDATE remarks SET created_at = ? WHERE text = 'old'", str(utc_now() - 40 * DAY))
    deleted = []

    @event.listens_for(school.app.extensions["writer"]._engine, "after_cursor_execute")
    def note(_connection, cursor, statement, *_rest):
        if statement.startswith("DELETE FROM remarks"):
            deleted.append(cursor.rowcount)

    assert start_at(0) == (1, 1)
    assert deleted == [100] * 10
