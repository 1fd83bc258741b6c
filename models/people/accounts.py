"""Changing an account's details, its role and its password."""

from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from models.database import Rejected
from models.people.class_members import add_teacher, leave_every_class, set_form
from models.people.classes import add_class, find_class
from models.people.players import Player, Rank, existing_player, player_named, sign_out_everywhere
from models.school import change_school
from text.messages import _


def change_player(session: Session, player_id: int, /, **columns: Any) -> None:
    """`class_name` is a pupil's form, or one more class for a member of staff to teach."""
    player = existing_player(session, player_id)
    if player.is_guest:
        raise Rejected(
            _("A guest has no details to change. To keep them, add a pupil under People.")
        )
    if (role := columns.get("role", player.role)) is not player.role:
        _change_role(session, player, role)
    if (email := columns.get("email", player.email)) != player.email:
        if email and session.scalar(select(Player.id).filter_by(email=email)):
            raise Rejected(_("Another account has that email address."))
        player.provider_subject = None
    if {"given_name", "family_name"} & columns.keys():
        change_school(session)  # the filter knows pupils' names
    for name, value in columns.items():
        if name != "class_name":
            setattr(player, name, value)
        elif not player.is_staff:
            set_form(session, player_id, value)
        elif value:
            taught = find_class(session, value) or add_class(session, value)
            add_teacher(session, taught.id, player_id)


def set_password(session: Session, username: str, password_hash: str) -> None:
    player = player_named(session, username)
    player.password_hash = password_hash
    sign_out_everywhere(session, player)


def _change_role(session: Session, player: Player, role: Rank) -> None:
    refuse_if_last_admin(session, player)
    if player.left_at:
        raise Rejected(_("They have left the school. Bring them back first."))
    sign_out_everywhere(session, player)
    if Rank.PUPIL in (role, player.role):
        leave_every_class(session, player.id)
        player.is_lead = False
    if player.role is Rank.PUPIL:  # their password is an easy one, and was printed on a card
        player.password_hash = None
    player.role = role


def refuse_if_last_admin(session: Session, player: Player) -> None:
    admins = session.scalar(select(func.count()).where(Player.role == Rank.ADMIN))
    if player.is_admin and admins == 1:
        raise Rejected(_("That is the only administrator. Make another one first."))
