"""The commands under `housecup user`, which manage accounts."""

import sys

import click

from commands.arguments import as_text, lines
from commands.storage import storage
from text.limits import bounded

password_option = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input, not a prompt."
)


@click.group()
def user() -> None:
    """Add accounts, set passwords and unlock sign-ins."""


@user.command()
@click.argument("username", type=as_text)
@click.option("--role", type=click.Choice(["pupil", "moderator", "admin"]), default="pupil")
@click.option(
    "--house", type=as_text, metavar="NAME", help="Without it, a pupil joins the smallest house."
)
@password_option
def add(username: str, role: str, house: str | None, password_stdin: bool) -> None:
    """Add an account."""
    from models.people.nicknames import random_nickname
    from models.people.passwords import hash_password
    from models.people.players import Rank, add_player
    from models.safety.audit import ROLE_NAMES
    from text.messages import _

    with storage() as audited:
        password_hash = hash_password(_read_password(password_stdin))
        player = audited(
            _("Added an account (%(role)s)", role=ROLE_NAMES[Rank(role)]),
            add_player,
            username,
            password_hash,
            Rank(role),
            house,
            random_nickname,
        )
        click.echo(f"Added {player.username} ({role}), who plays as {player.nickname}.")


@user.command()
@click.argument("username", type=as_text)
@password_option
def password(username: str, password_stdin: bool) -> None:
    """Set an account's password, and sign it out everywhere."""
    from models.database import db
    from models.people.accounts import set_password
    from models.people.passwords import hash_password
    from models.people.players import player_named
    from text.messages import _

    with storage() as audited:
        password_hash = hash_password(_read_password(password_stdin))
        about_id = player_named(db.session(), username).id
        audited(_("Reset a password"), set_password, username, password_hash, about_id=about_id)
        click.echo(f"Changed the password of {username}.")


@user.command()
@click.argument("username", type=as_text)
def unlock(username: str) -> None:
    """Print a code that lets somebody sign in while others are guessing their password."""
    from flask import current_app

    from models.database import db, utc_now
    from models.people.login_failures import unlock_codes
    from models.people.players import player_named
    from text.messages import _

    with storage() as audited:
        about_id = player_named(db.session(), username).id
        audited(_("Gave out an unlock code"), lambda _session: None, about_id=about_id)
        click.echo(unlock_codes(str(current_app.secret_key), username, utc_now())[0])


def _read_password(from_stdin: bool) -> str:
    try:
        if from_stdin:
            typed = next(lines(sys.stdin.buffer), b"").decode("utf-8-sig", "surrogateescape")
        else:
            typed = click.prompt("Password", hide_input=True, confirmation_prompt=True)
        bounded(typed).encode()
    except UnicodeError:
        raise click.ClickException("The password is not UTF-8 text.") from None
    return str(typed)
