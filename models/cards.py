"""Sign-in cards, of which only hashes are stored."""

import hashlib
from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from models.database import db
from models.login_failures import account_key, forgive
from models.players import Player, sign_out_everywhere


def card_hash(token: str) -> str:
    """The token is long and random, so a quick hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def issue_cards(session: Session, hashes: Mapping[int, tuple[str, str]]) -> None:
    """By player: the hashes of a new password and card token. The old ones stop working."""
    for player in session.scalars(select(Player).where(Player.id.in_(hashes))).all():
        sign_out_everywhere(session, player)
        player.password_hash, player.card_hash = hashes[player.id]
        forgive(session, account_key(player.username))


def player_with_card(token: str) -> Player | None:
    return db.session.scalar(select(Player).filter_by(card_hash=card_hash(token)))
