"""`housecup filter`."""

import sys

import click

from commands.storage import storage


@click.command("filter")
def filter_lines() -> None:
    """Print ok or blocked for each line of standard input."""
    from models.school import the_school
    from school.chat_filter import school_filter

    with storage():
        is_clean = school_filter(the_school().blocked_words, the_school().allowed_words)
    for line in sys.stdin.buffer:
        text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        click.echo("ok" if is_clean(text) else "blocked")
