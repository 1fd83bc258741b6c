"""`housecup export`."""

import sys

import click

from commands.storage import storage
from school.spreadsheets import csv_text


@click.group()
def export() -> None:
    """Print what the school has stored, as CSV."""


@export.command()
def points() -> None:
    """Each player's total in each game."""
    from models.points import EXPORT_HEADER, totals_for_export

    with storage():
        table = csv_text(EXPORT_HEADER, totals_for_export())
        sys.stdout.buffer.write(table.encode())
