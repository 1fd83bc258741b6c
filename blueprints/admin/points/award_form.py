"""The forms for awarding points: on the Points page, on a person's own, and on a class's."""

from collections.abc import Sequence

from flask import flash
from wtforms import StringField
from wtforms.validators import DataRequired, InputRequired, Length, NumberRange

from blueprints.shared.access import me
from blueprints.shared.auditing import Audited
from blueprints.shared.forms import Form, WholeNumberField, tidied
from blueprints.shared.reach import my_reach
from models.database import Rejected, db
from models.people.houses import House, house_named
from models.people.players import Player, folded_username
from models.people.search import IS_ON_THE_ROLL, find_people, is_called
from models.points.corrections import award_to_house, award_to_people
from models.points.ledger import LONGEST_REASON
from text.folding import fold
from text.messages import _, ngettext

MOST_NAMED = 4


class AwardForm(Form):
    amount = WholeNumberField(
        _("Points"),
        [InputRequired(_("Say how many.")), NumberRange(-10_000, 10_000)],
        description=_("They count in the House Cup, with no cap. A minus takes them away."),
    )
    reason = StringField(
        _("Reason"),
        [DataRequired(_("Give a reason.")), Length(max=LONGEST_REASON)],
        filters=[tidied],
    )

    def award_to_house(self, house: House) -> None:
        amount, name = self._amount, house.name
        action = ngettext(
            "Awarded %(num)s point to %(name)s",
            "Awarded %(num)s points to %(name)s",
            amount,
            name=name,
        )
        awarding = Audited(action, details=self._details)
        awarding.write(award_to_house, house.id, amount, self._reason, me().id)
        flash(_awarded(amount, [name]))

    def award_to(self, people: Sequence[Player]) -> None:
        if any(each.is_guest or each.left_at for each in people):
            raise Rejected(_("Points can't be given to a guest, or to a pupil who has left."))
        ids, amount = [each.id for each in people], self._amount
        action = ngettext("Awarded %(num)s point", "Awarded %(num)s points", amount)
        Audited(action, ids, self._details).write(award_to_people, ids, amount, self._reason)
        flash(_awarded(amount, [each.real_name for each in people]))
        if houseless := ", ".join(each.real_name for each in people if each.house is None):
            flash(
                _("No house gains from these, since they are in none: %(names)s.", names=houseless)
            )

    @property
    def _amount(self) -> int:
        return self.amount.data or 0

    @property
    def _reason(self) -> str:
        return self.reason.data or ""

    @property
    def _details(self) -> str:
        return _("Reason: “%(reason)s”.", reason=self._reason)


class AwardByNameForm(AwardForm):
    to = StringField(_("House or pupil"), [DataRequired(_("Say who."))], filters=[tidied])

    def award(self) -> None:
        """A house comes first, so that no pupil can catch its points by choosing its name."""
        name = self.to.data or ""
        try:
            house = house_named(db.session(), name)
        except Rejected:
            self.award_to([_person_called(name)])
        else:
            self.award_to_house(house)


def _awarded(amount: int, names: Sequence[str]) -> str:
    if len(names) == 1:
        return ngettext(
            "Awarded %(num)s point to %(name)s.",
            "Awarded %(num)s points to %(name)s.",
            amount,
            name=names[0],
        )
    many = ngettext("%(num)s pupil", "%(num)s pupils", len(names))
    return ngettext(
        "Awarded %(num)s point each to %(pupils)s.",
        "Awarded %(num)s points each to %(pupils)s.",
        amount,
        pupils=", ".join(names) if len(names) <= MOST_NAMED else many,
    )


def _person_called(name: str) -> Player:
    """By their username, or by their whole name if nobody else has it."""
    reach = my_reach()
    found = find_people(reach, IS_ON_THE_ROLL, Player.username == folded_username(name)) or [
        each
        for each in find_people(reach, IS_ON_THE_ROLL, is_called(name), count=200)
        if fold(each.real_name) == fold(name)
    ]
    if len(found) > 1:
        usernames = ", ".join(each.username for each in found[:MOST_NAMED])
        raise Rejected(
            _(
                "More than one pupil is called “%(name)s”. Choose a username: %(usernames)s.",
                name=name,
                usernames=usernames,
            )
        )
    if found:
        return found[0]
    if reach.is_limited:
        raise Rejected(
            _("There is no house called “%(name)s”, and no such pupil in your classes.", name=name)
        )
    raise Rejected(_("There is no house or pupil called “%(name)s”.", name=name))
