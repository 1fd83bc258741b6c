"""Finding and changing accounts."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, func, or_, select
from sqlalchemy.orm import Session

from models.database import Rejected, db
from models.players import Player, Rank, sign_out_everywhere


def _listed_class() -> ColumnElement[str]:
    return func.coalesce(Player.class_name, "(no class)")


def find_people(search: str, class_name: str, count: int | None, skip: int = 0) -> Sequence[Player]:
    people = select(Player).where(Player.role != Rank.GUEST)
    for word in search.split()[:5]:
        fields = (Player.username, Player.nickname, Player.given_name, Player.family_name)
        people = people.where(or_(*(each.icontains(word, autoescape=True) for each in fields)))
    if class_name:
        people = people.where(_listed_class() == class_name)
    in_order = people.order_by(Player.class_name, Player.family_name, Player.username)
    return db.session.scalars(in_order.limit(count).offset(skip)).all()


def class_names() -> list[str]:
    return sorted(
        db.session.scalars(select(_listed_class()).where(Player.role == Rank.PUPIL).distinct())
    )


def change_player(session: Session, player_id: int, /, **columns: Any) -> None:
    player = session.get_one(Player, player_id)
    if player.is_guest:
        raise Rejected("A guest has no details to change. To keep them, add a pupil under People.")
    if columns.get("role", player.role) is not player.role:
        refuse_if_last_admin(session, player)
        sign_out_everywhere(session, player)
    if (email := columns.get("email", player.email)) != player.email:
        if email and session.scalar(select(Player.id).filter_by(email=email)):
            raise Rejected("Another account has that email address.")
        player.provider_subject = None
    for name, value in columns.items():
        setattr(player, name, value)


def refuse_if_last_admin(session: Session, player: Player) -> None:
    admins = session.scalar(select(func.count()).where(Player.role == Rank.ADMIN))
    if player.is_admin and admins == 1:
        raise Rejected("That is the only administrator. Make another one first.")


def link_provider(session: Session, subject: str, email: str) -> Player | None:
    """The first time by email, and from then on by the provider's own id, which is never reused."""
    player = session.scalar(select(Player).filter_by(provider_subject=subject))
    if player is None:
        player = session.scalar(select(Player).filter_by(email=email, provider_subject=None))
        if player:
            player.provider_subject = subject
    return player
