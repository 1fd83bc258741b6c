"""Stored times, as the school's clocks showed them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from models.school import the_school


def local_time(stored: datetime) -> str:
    local = stored.replace(tzinfo=UTC).astimezone(ZoneInfo(the_school().time_zone))
    return f"{local.day} {local:%B %Y, %H:%M}"
