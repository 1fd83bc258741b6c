"""`housecup user`."""

import sys

import click

from commands.storage import storage

password_option = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input, not a prompt."
)


@click.group()
def user() -> None:
    """Add accounts and set passwords."""


@user.command()
@click.argument("username")
@click.option("--role", type=click.Choice(["pupil", "moderator", "admin"]), default="pupil")
@click.option("--house", help="Without it, a pupil joins the smallest house.")
@password_option
def add(username: str, role: str, house: str | None, password_stdin: bool) -> None:
    """Add an account."""
    from models.passwords import hash_password
    from models.players import Rank, add_player
    from school.nicknames import random_nickname

    with storage() as audited:
        password_hash = hash_password(_read_password(password_stdin))
        player = audited(
            f"Added an account ({role})",
            add_player,
            username,
            password_hash,
            Rank(role),
            house,
            random_nickname,
        )
        click.echo(f"Added {player.username} ({role}), who plays as {player.nickname}.")


@user.command()
@click.argument("username")
@password_option
def password(username: str, password_stdin: bool) -> None:
    """Set an account's password, and sign it out everywhere."""
    from models.passwords import hash_password
    from models.players import set_password

    with storage() as audited:
        audited(
            "Reset a password",
            set_password,
            username,
            hash_password(_read_password(password_stdin)),
        )
        click.echo(f"Changed the password of {username}.")


def _read_password(from_stdin: bool) -> str:
    if not from_stdin:
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True))
    try:
        return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise click.ClickException("The password is not UTF-8 text.") from None
