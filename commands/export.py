"""The command `housecup export`, which prints CSV."""

import sys
from collections.abc import Iterable, Sequence

import click

from commands.arguments import as_text
from commands.storage import storage
from text.csv_export import csv_lines


def _print(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    sys.stdout.buffer.writelines(map(str.encode, csv_lines(header, rows)))


@click.group()
def export() -> None:
    """Print what the school has stored, as CSV."""


@export.command()
def points() -> None:
    """Each player's total in each game."""
    from models.people.reach import WHOLE_SCHOOL
    from models.points.ledger_rows import TOTALS_HEADER, totals_for_export

    with storage():
        _print(TOTALS_HEADER, totals_for_export(WHOLE_SCHOOL))


_of_a_term = click.option("--term", type=as_text, help="The term's name. Without it, all time.")


@export.command()
@_of_a_term
def houses(term: str | None) -> None:
    """The House Cup, as the leaderboard shows it when it is not frozen."""
    from models.points.rankings import cup_standings, games_with_points
    from models.points.terms import term_called

    with storage():
        cup = cup_standings(games_with_points(), None if term is None else term_called(term).id)
        _print(["house", "points"], [(each.house.name, each.score) for each in cup])


@export.command()
@_of_a_term
def ledger(term: str | None) -> None:
    """Every row of the ledger."""
    from models.people.reach import WHOLE_SCHOOL
    from models.points.ledger_rows import LEDGER_HEADER, Selection, whole_ledger
    from models.points.terms import term_called

    with storage():
        selection = Selection(None if term is None else term_called(term).id)
        _print(LEDGER_HEADER, whole_ledger(WHOLE_SCHOOL, selection))


@export.command()
def pupils() -> None:
    """Every pupil, with those who have left."""
    from models.people.houses import House
    from models.people.players import Player, Rank
    from models.people.reach import WHOLE_SCHOOL
    from models.people.search import every_person

    fields = ["username", "school_id", "given_name", "family_name", "email", "year"]
    columns = [*(getattr(Player, n) for n in fields), Player.class_name, House.name, Player.left_at]
    with storage():
        found = every_person(WHOLE_SCHOOL, Player.role == Rank.PUPIL, columns)
        rows = ((*details, "left" if left_at else "current") for *details, left_at in found)
        _print([*fields, "class", "house", "status"], rows)


@export.command()
def answers() -> None:
    """How often each pupil was asked each question, and was right."""
    from models.learning.answer_reading import EXPORT_HEADER, answers_for_export
    from models.people.reach import WHOLE_SCHOOL

    with storage():
        _print(EXPORT_HEADER, answers_for_export(WHOLE_SCHOOL))


@export.command()
def concerns() -> None:
    """Every safeguarding concern and request for help that is still kept."""
    from sqlalchemy import true

    from models.safety.case_reading import EXPORT_HEADER, every_concern
    from models.school import the_school
    from text.messages import _

    with storage() as audited:
        audited(_("Exported the concerns"), lambda _session: None)
        local = the_school().local
        found = every_concern(true())
        _print(EXPORT_HEADER, ((local(t).isoformat(timespec="seconds"), *r) for t, *r in found))
