"""Giving a class practice to do later, and withdrawing it."""

from collections.abc import Mapping
from datetime import date, timedelta
from urllib.parse import urlencode

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.lobby.assignments import practice_settings
from blueprints.lobby.setups import as_posted
from blueprints.moles.choices import as_fields
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.chosen_set import asked_keys, set_called
from blueprints.shared.confirming import ask_first
from blueprints.shared.dates import day_in_words
from blueprints.shared.reach import class_called, class_or_404, classes_to_choose_from
from games.moles.settings import Settings
from games.questions.question import QuestionSet
from models.database import Rejected, db
from models.learning.assignments import Assignment, give_practice, withdraw_practice
from models.school import the_school
from realtime.refusals import Malformed
from text.messages import _, ngettext

blueprint = Blueprint("practice", __name__, url_prefix="/practice")

USUAL_TIME, LONGEST_TIME = timedelta(days=7), timedelta(days=366)


@blueprint.get("/new")
@allow(Who.STAFF)
def new() -> str:
    """The query fills it in, with the same fields that it posts."""
    of_a_set = {"mode": "set", "style": "choose"} if request.args.get("set") else {}
    return _form(of_a_set | request.args.to_dict())


def _form(chosen: Mapping[str, str], problem: str = "") -> str:
    today = the_school().today()
    return render_template(
        "admin/practice/new.html",
        chosen=chosen,
        only=asked_keys(chosen),
        today=today,
        usual_day=today + USUAL_TIME,
        last_day=today + LONGEST_TIME,
        problem=problem,
        **classes_to_choose_from(),
    )


@blueprint.post("/new")
@allow(Who.STAFF)
def give() -> ResponseReturnValue:
    try:
        return _give()
    except (Malformed, Rejected) as problem:
        return _form(as_posted(), str(problem)), 400


def _give() -> ResponseReturnValue:
    if not (name := request.form.get("class", "").strip()):
        raise Malformed(_("Choose a class."))
    school_class, due_on = class_called(name), _due_on()
    settings = practice_settings(request.form, None)
    if not settings.questions:
        raise Malformed(_("Choose some sums or a question set."))
    chosen, only = settings.question_set, ",".join(asked_keys(request.form))
    setup = {field: text for field, text in {**as_fields(settings), "only": only}.items() if text}
    if chosen and chosen.left_out.count:
        _ask_about_those_left_out(chosen, {**setup, "class": name, "due_on": str(due_on)})
    title = chosen.name if chosen else _title_of_sums(settings)
    assignment = Assignment(
        class_id=school_class.id,
        set_id=set_called(chosen.name).id if chosen else None,
        title=title,
        setup=setup,
        due_on=due_on,
    )
    names = {"practice": title, "name": school_class.name}
    details = _("Class: %(name)s; %(practice)s; until %(day)s", day=str(due_on), **names)
    Audited(_("Gave a class practice"), details=details).write(give_practice, assignment)
    day = day_in_words(due_on)
    flash(_("“%(practice)s” is on the home pages of %(name)s until %(day)s.", day=day, **names))
    return redirect(url_for("admin.classes.one", class_id=school_class.id))


def _due_on() -> date:
    try:
        due_on = date.fromisoformat(request.form.get("due_on", "").strip())
    except ValueError:
        raise Malformed(_("Give the last day as year-month-day, such as 2026-09-01.")) from None
    if not timedelta(0) <= due_on - the_school().today() <= LONGEST_TIME:
        raise Malformed(_("Choose a last day between today and a year from now."))
    return due_on


def _title_of_sums(settings: Settings) -> str:
    return settings.sums.title_with(() if settings.only else settings.tables)


def _ask_about_those_left_out(chosen: QuestionSet, fields: Mapping[str, str]) -> None:
    count, named = chosen.left_out.count, chosen.left_out.named
    reasons = [
        _("“%(question)s”: %(reason)s", question=label, reason=reason) for label, reason in named
    ]
    if count > len(named):
        reasons.append(_("Only the first %(most)s are listed.", most=len(named)))
    ask_first(
        ngettext(
            "Whack-a-mole can't use %(some)s of the %(num)s question",
            "Whack-a-mole can't use %(some)s of the %(num)s questions",
            count + len(chosen.questions),
            some=count,
        ),
        reasons,
        button=_("Give it without them"),
        back=f"{url_for('.new')}?{urlencode(fields)}",
    )


@blueprint.post("/<id:assignment_id>/withdraw")
@allow(Who.STAFF)
def withdraw(assignment_id: int) -> ResponseReturnValue:
    found = db.session.get(Assignment, assignment_id) or abort(404, _("That practice has gone."))
    school_class, name = class_or_404(found.class_id), found.name
    back = url_for("admin.classes.one", class_id=school_class.id)
    ask_first(
        _("Withdraw “%(practice)s” from %(name)s?", practice=name, name=school_class.name),
        [
            _("It leaves the pupils' home pages, and the list of who has played it is deleted."),
            _("Their points stay, and their answers stay in the reports."),
        ],
        button=_("Withdraw it"),
        back=back,
    )
    details = _("Class: %(name)s; %(practice)s", name=school_class.name, practice=name)
    Audited(_("Withdrew a class's practice"), details=details).write(
        withdraw_practice, assignment_id
    )
    flash(_("“%(practice)s” has been withdrawn.", practice=name))
    return redirect(back)
