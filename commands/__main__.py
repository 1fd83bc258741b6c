import click

from commands.backups import backup, restore
from commands.chat_filter import filter_lines
from commands.export import export
from commands.roster import roster
from commands.serve import serve
from commands.users import user


@click.group(commands=[serve, user, roster, filter_lines, export, backup, restore])
def housecup() -> None:
    """Realtime classroom games that a school runs for itself.

    HOUSECUP_DATA names the folder that holds the database and the secret key.
    """


if __name__ == "__main__":
    housecup(prog_name="housecup")
