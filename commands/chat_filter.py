"""`housecup filter`."""

import sys

import click


@click.command("filter")
def filter_lines() -> None:
    """Print ok or blocked for each line of standard input."""
    from school.chat_filter import is_clean

    for line in sys.stdin.buffer:
        text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        click.echo("ok" if is_clean(text) else "blocked")
