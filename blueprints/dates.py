"""Stored times, as the school's clocks showed them."""

from datetime import datetime

from models.school import the_school


def local_time(stored: datetime) -> str:
    local = the_school().local(stored)
    return f"{local.day} {local:%B %Y, %H:%M}"
