"""Sign-in cards. Only hashes are stored, so a card can be printed only as it is made."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from blueprints.access import Who, allow, me
from blueprints.addresses import address_for_pupils, is_unreachable, qr_svg
from blueprints.admin.people import person_or_404
from blueprints.auditing import Audited
from blueprints.forms import tidied
from models.cards import CardHashes, card_hash, issue_cards
from models.database import db
from models.passwords import hash_password
from models.people import find_people
from models.players import Player
from school.easy_passwords import easy_password

blueprint = Blueprint("cards", __name__)

MOST_CARDS = 120


class Card(NamedTuple):
    person: Player
    password: str
    qr: Markup | None


@blueprint.post("/cards")
@allow(Who.STAFF)
def for_many() -> str:
    """For those in a class, or in the school, who have no password; or for all of a class anew."""
    class_name = tidied(request.form.get("class"))
    is_reset = bool(class_name and request.form.get("everyone"))
    pupils = [each for each in find_people("", class_name, None) if not each.is_staff]
    due = [each for each in pupils if is_reset or each.password_hash is None]
    now, later = due[:MOST_CARDS], due[MOST_CARDS:]
    # The rest of a class loses its old cards at once, which makes it due for the next sheet.
    cards = _issue(now, Audited(f"Made {len(now)} sign-in cards"), later if is_reset else [])
    return _sheet(cards, still_due=len(later))


@blueprint.post("/people/<id:player_id>/card")
@allow(Who.STAFF)
def for_one(player_id: int) -> str:
    person = person_or_404(player_id)
    if person.id == me().id or person.is_guest:
        abort(
            400, "That account can't have a card. To change your own password, use your own page."
        )
    return _sheet(_issue([person], Audited("Reset a password", player_id)), still_due=0)


def _issue(people: list[Player], auditing: Audited, withdrawn: Sequence[Player] = ()) -> list[Card]:
    db.session.close()
    cards, hashes = [], {person.id: CardHashes() for person in withdrawn}
    for person in people:
        # A member of staff can see every child's name, so theirs is longer, with no code to scan.
        password = easy_password() + (f"-{easy_password()}" if person.is_staff else "")
        token = secrets.token_urlsafe(16)
        link = address_for_pupils() + url_for("auth.card", token=token)
        cards.append(Card(person, password, None if person.is_staff else qr_svg(link)))
        hashes[person.id] = CardHashes(hash_password(password), card_hash(token))
    if hashes:
        auditing.write(issue_cards, hashes)
    return cards


def _sheet(cards: list[Card], still_due: int) -> str:
    address = address_for_pupils()
    context = {"cards": cards, "still_due": still_due, "address": address}
    return render_template("admin/cards.html", is_unreachable=is_unreachable(address), **context)
