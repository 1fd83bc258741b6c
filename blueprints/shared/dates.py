"""Showing a stored time in the school's time zone, and reading the days that a search asks for."""

import re
from datetime import date, datetime, time, timedelta

from babel.dates import format_skeleton
from flask import abort, g, request
from flask_babel import format_date, get_locale
from sqlalchemy import ColumnElement
from sqlalchemy.orm import Mapped

from models.school import the_school
from text.messages import _, pgettext, translated


def _local(stored: datetime) -> datetime:
    # `the_school` forgets when the session closes, as an export's does after each page. Reading it
    # again would hold a connection for as long as the browser took to download that page.
    if "school" not in g:
        g.school = the_school()
    local: datetime = g.school.local(stored)
    return local


def local_time(stored: datetime) -> str:
    local = _local(stored)
    return f"{long_date(local.date())}, {local:%H:%M}"


def long_date(day: date) -> str:
    return _with_the_first_named(format_date(day, "long"))


def day_in_words(day: date) -> str:
    """Babel's pattern for all three would shorten the weekday."""
    in_its_month = format_skeleton("MMMMd", datetime.combine(day, time.min), locale=get_locale())
    weekday = format_date(day, "EEEE")
    return _("%(weekday)s %(date)s", weekday=weekday, date=_with_the_first_named(in_its_month))


def _with_the_first_named(written: str) -> str:
    """French writes "1er mai" but "2 mai", which Babel does not know."""
    return re.sub(r"^1\b", lambda _one: translated(pgettext("day of the month", "1")), written)


def local_timestamp(stored: datetime) -> str:
    return _local(stored).isoformat(timespec="seconds")


def on_the_days_asked(when: Mapped[datetime]) -> list[ColumnElement[bool]]:
    """From the query's `from` to the end of its `until`."""
    school, first, last = the_school(), _asked_day("from"), _asked_day("until")
    conditions = [when >= school.start_of(first)] if first else []
    return [*conditions, when < school.start_of(last + timedelta(days=1))] if last else conditions


def are_days_reversed() -> bool:
    first, last = _asked_day("from"), _asked_day("until")
    return bool(first and last and first > last)


def _asked_day(field: str) -> date | None:
    try:
        day = date.fromisoformat(text) if (text := request.args.get(field, "").strip()) else None
    except ValueError:
        abort(400, _("Give a date as year-month-day, such as 2026-09-01."))
    # A date box sends the year 2 on the way to 2026, and the calendar's ends overflow.
    return day and min(max(day, date(1970, 1, 2)), date(9000, 1, 1))
