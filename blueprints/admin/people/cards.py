"""Sign-in cards. Only hashes are stored, so a card can be printed only as it is made."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from markupsafe import Markup

from blueprints.admin.people.card_passwords import easy_password
from blueprints.shared.access import Who, allow, me
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.forms import tidied
from blueprints.shared.join_address import address_for_pupils, is_unreachable, qr_svg
from blueprints.shared.reach import my_reach, person_or_404
from blueprints.shared.stale_forms import digest
from models.database import db
from models.people.cards import CardHashes, card_hash, issue_cards
from models.people.classes import class_label
from models.people.passwords import hash_password
from models.people.players import IS_CURRENT_PUPIL, Player
from models.people.search import find_people, is_in_class_named
from models.school import the_school
from text.languages import ENGLISH, LANGUAGES
from text.messages import _
from text.reading import read_in

blueprint = Blueprint("cards", __name__)
blueprint.add_app_template_filter(digest)

MOST_CARDS = 120


class Card(NamedTuple):
    person: Player
    password: str
    qr: Markup | None


@blueprint.post("/cards")
@allow(Who.STAFF)
def for_many() -> str:
    """For those who have no password, or for all of a class anew.

    They are of one class, or of the whole school, or have the ids that one import gave out.
    """
    class_name = tidied(request.form.get("class"))
    is_reset = bool(class_name and request.form.get("everyone"))
    which = [IS_CURRENT_PUPIL, is_in_class_named(my_reach(), class_name)]
    if "first_id" in request.form:
        first, last = (request.form.get(f"{end}_id", 0, int) % 2**31 for end in ("first", "last"))
        which.append(Player.id.between(first, last))
    pupils = find_people(my_reach(), *which)
    due = [each for each in pupils if is_reset or each.password_hash is None]
    if is_reset and (losing := [each.real_name for each in pupils if each.password_hash]):
        ask_first(
            _("Reset every password in %(name)s?", name=class_label(class_name)),
            [
                _(
                    "These pupils (%(number)s) will be signed out, and the passwords and cards "
                    "that they have now will stop working:",
                    number=len(losing),
                ),
                ", ".join(losing),
            ],
            button=_("Reset them, and make new cards"),
            back=url_for("admin.people.everyone"),
        )
    now, later = due[:MOST_CARDS], due[MOST_CARDS:]
    # The rest of a class loses its old cards at once, which makes it due for the next sheet.
    withdrawn = later if is_reset else []
    action = _("Reset a password, with their class's") if is_reset else _("Made a sign-in card")
    cards = _issue(now, Audited(action, [each.id for each in (*now, *withdrawn)]), withdrawn)
    return _sheet(cards, still_due=len(later))


@blueprint.post("/people/<id:player_id>/card")
@allow(Who.STAFF)
def for_one(player_id: int) -> str:
    person = person_or_404(player_id)
    if person.id == me().id or person.is_guest or person.left_at:
        abort(
            400,
            _("That account can't have a card. To change your own password, use your own page."),
        )
    as_it_is = digest(person.password_hash)
    if request.form.get("shown.password", as_it_is) != as_it_is:
        ask_first(
            _("Replace %(name)s’s new password?", name=person.real_name),
            [
                _(
                    "They were given one after you opened their page. "
                    "It and its card will stop working."
                )
            ],
            button=_("Replace it"),
            back=url_for("admin.people.person", player_id=player_id),
        )
    return _sheet(_issue([person], Audited(_("Reset a password"), player_id)), still_due=0)


def _cards_language() -> str:
    """Cards are for pupils, whatever their teacher reads."""
    language = the_school().language
    return language if language in LANGUAGES else ENGLISH


def _issue(people: list[Player], auditing: Audited, withdrawn: Sequence[Player] = ()) -> list[Card]:
    language = _cards_language()
    db.session.close()
    cards, hashes = [], {person.id: CardHashes() for person in withdrawn}
    for person in people:
        # A member of staff can see every child's name, so theirs is longer, with no code to scan.
        password = easy_password(language) + (
            f"-{easy_password(language)}" if person.is_staff else ""
        )
        token = secrets.token_urlsafe(16)
        link = address_for_pupils() + url_for("accounts.sign_in.card", token=token)
        cards.append(Card(person, password, None if person.is_staff else qr_svg(link)))
        hashes[person.id] = CardHashes(hash_password(password), card_hash(token))
    if hashes:
        auditing.write(issue_cards, hashes)
    return cards


def _sheet(cards: list[Card], still_due: int) -> str:
    address = address_for_pupils()
    with read_in(_cards_language()):
        printed = render_template("admin/fragments/cards.html", cards=cards, address=address)
    context = {"cards": cards, "still_due": still_due, "printed": Markup(printed)}
    return render_template("admin/cards.html", is_unreachable=is_unreachable(address), **context)
