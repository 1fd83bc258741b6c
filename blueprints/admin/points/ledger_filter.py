"""The part of the ledger that a request asks for. The page and its exports all read it here."""

from typing import NamedTuple

from flask import abort, request

from blueprints.catalogue import CATALOGUE
from blueprints.shared.forms import tidied
from blueprints.shared.reach import class_called, my_reach
from models.database import db
from models.people.class_members import pupils_in
from models.people.houses import house_named
from models.people.search import people_called
from models.points.ledger_rows import Selection
from models.points.terms import term_called
from models.school import AWARDS, Term
from text.messages import _

ALL_TERMS = "all"
MOST_PUPILS = 30  # whom a name may match, so that its first letters do not add up the whole school


def sources_of_points() -> dict[str, str]:
    return {**{name: plugin.game.title for name, plugin in CATALOGUE.items()}, AWARDS: _("Awards")}


def typed_filter() -> dict[str, str]:
    """An award is posted with it, so that the rows go on matching the boxes above them."""
    sent = request.form if request.method == "POST" else request.args
    names = ("term", "house", "class", "pupil", "game")
    return {name: text for name in names if (text := tidied(sent.get(name)))}


class LedgerFilter(NamedTuple):
    selection: Selection
    term: Term | None
    query: dict[str, str]  # which asks for the same again
    matches_too_many: bool

    @classmethod
    def asked_for(cls, usual_term: Term | None) -> "LedgerFilter":
        query = typed_filter()
        term = _term(query["term"]) if "term" in query else usual_term
        house_id = house_named(db.session(), query["house"]).id if "house" in query else None
        if (game := query.get("game")) not in (None, *sources_of_points()):
            abort(404, _("There is no such game."))
        people = [_class(query["class"])] if "class" in query else []
        named = _pupils(query["pupil"]) if "pupil" in query else None
        is_too_many = len(named or ()) > MOST_PUPILS
        people += [] if named is None else [set() if is_too_many else named]
        ids = tuple(sorted(set.intersection(*people))) if people else None
        query["term"] = str(term.id) if term else ALL_TERMS
        return cls(
            Selection(term.id if term else None, house_id, game, ids), term, query, is_too_many
        )

    @property
    def period(self) -> str:
        return self.term.name if self.term else _("All time")


def _term(asked: str) -> Term | None:
    """A number comes first here, since the page's own links use it."""
    if asked == ALL_TERMS:
        return None
    is_a_number = asked.isascii() and asked.isdecimal() and len(asked) < 10
    return (db.session.get(Term, int(asked)) if is_a_number else None) or term_called(asked)


def _class(name: str) -> set[int]:
    return {each.id for each in pupils_in(class_called(name).id)}


def _pupils(name: str) -> set[int]:
    return {each.id for each in people_called(my_reach(), name, MOST_PUPILS + 1)}
