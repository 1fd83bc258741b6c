"""`housecup roster`."""

import json
from typing import BinaryIO

import click

from commands.storage import storage


@click.group()
def roster() -> None:
    """Class lists."""


@roster.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the pupils as they were read.")
def import_list(file: BinaryIO, dry_run: bool, as_json: bool) -> None:
    """Add and update pupils from a CSV, TSV or xlsx file, or a list of names. All or nothing."""
    from blueprints.admin.importing import outcome, prepare_import
    from school.rosters.columns import guess_layout
    from school.rosters.problems import RosterError
    from school.rosters.pupils import Roster, read_pupils
    from school.rosters.rows import MOST_BYTES
    from school.rosters.tables import read_table

    with storage() as audited:
        try:
            table = read_table(file.read(MOST_BYTES + 1))
            read = read_pupils(table, guess_layout(table))
            planned = prepare_import(read)
        except RosterError as problem:
            raise click.ClickException(str(problem)) from None
        plan = planned.plan
        if not dry_run:
            audited(f"Imported a class list: {outcome(plan)}", planned.as_change())

    if as_json:
        skipped_lines = {each.line for each in plan.skipped}
        pupils = [pupil for pupil in read.pupils if pupil.line not in skipped_lines]
        click.echo(json.dumps(Roster(pupils, plan.skipped).as_json()))
        return
    for skipped in plan.skipped:
        click.echo(f"Skipped line {skipped.line}: {skipped.reason}")
    for house in plan.unknown_houses:
        click.echo(f"New house: {house}")
    click.echo(f"{'Would be: ' if dry_run else ''}{outcome(plan)}.")
