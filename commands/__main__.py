"""The `housecup` command group, and its entry point."""

import sys

import click

from commands.arguments import CheckedGroup
from commands.backups import backup, restore
from commands.chat_filter import filter_lines
from commands.classes import classes
from commands.export import export
from commands.recognise import recognise_lines
from commands.roster import roster
from commands.school import school
from commands.serve import serve
from commands.sets import sets
from commands.users import user
from installation import COMMAND, IS_CHECKOUT, SOURCE
from installation.environment import StartupError
from text.limits import TooLong

EXAMPLES = f"""\b
To try it on this computer:  {COMMAND} serve
For a class:                 {COMMAND} serve --lan
More about any command:      {COMMAND} COMMAND --help

HOUSECUP_DATA names the folder that holds the database and the secret key. docs/settings.md, in
the source, lists the other variables.
"""
CHECKOUT_TASKS = """
A checkout also has setup, test, lint, bench, screenshots, sample-school and translate: see
docs/contributing.md.
"""


def _print_version(context: click.Context, _option: click.Parameter, is_asked: bool) -> None:
    if not is_asked:
        return
    import importlib.metadata
    import platform
    import tomllib

    if IS_CHECKOUT:
        number = tomllib.loads((SOURCE / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    else:
        number = importlib.metadata.version("housecup")
    click.echo(f"Housecup {number}, on Python {platform.python_version()}, in {SOURCE}")
    context.exit()


@click.group(
    cls=CheckedGroup,
    commands=[serve, user, roster, sets, classes, school, filter_lines, export, backup, restore],
    epilog=EXAMPLES + (CHECKOUT_TASKS if IS_CHECKOUT else ""),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and where it is installed.",
)
def housecup() -> None:
    """Realtime classroom games that a school runs for itself."""


if IS_CHECKOUT:
    housecup.add_command(recognise_lines)


def _one_line(message: str) -> str:
    """It may quote an argument, which may hold anything."""
    return "Error: " + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)


def main() -> None:
    """Every failure is one line. Click would put its usage above a mistyped option."""
    try:
        sys.exit(housecup(prog_name=COMMAND, standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else COMMAND
        click.echo(_one_line(f"{error.format_message()} See: {command} --help"), err=True)
        sys.exit(error.exit_code)
    except (click.ClickException, StartupError, TooLong) as error:
        sys.exit(_one_line(str(error)))
    except click.Abort:
        sys.exit("Stopped.")


if __name__ == "__main__":
    main()
