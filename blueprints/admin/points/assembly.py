"""Assembly: freezing the leaderboard, picking work to show, the reveal, and its certificate."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, NamedTuple

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import true

from blueprints.accounts.sign_in import next_page
from blueprints.catalogue import CATALOGUE
from blueprints.leaderboard.boards import boards_to_freeze
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.dates import day_in_words
from blueprints.shared.paging import asked_before
from blueprints.shared.reach import my_reach, require_the_whole_school
from models.database import db, utc_now, write
from models.points.rankings import Contest, Standing, cup_standings, standings
from models.points.terms import rolls_for_the_cup
from models.points.totals import week_period
from models.rooms import picks
from models.rooms.event_results import event_standings
from models.rooms.events import Event, is_run_by, latest_events
from models.rooms.saved_work import SavedWork
from models.school import Term, all_terms, change_school, the_school
from text.messages import _

blueprint = Blueprint("assembly", __name__, url_prefix="/assembly")

WORK_A_PAGE = 24
MOST_EVENTS = 30


class Subject(NamedTuple):
    """What can be revealed."""

    title: str
    what: Event | Term | str  # the last is a week's period

    def standings(self) -> list[Standing]:
        if isinstance(self.what, Event):
            return event_standings(db.session(), self.what.id)
        if isinstance(self.what, Term):
            return cup_standings(CATALOGUE, self.what.id)
        return standings(Contest.of_the_cup(CATALOGUE), self.what, rolls_for_the_cup(db.session()))

    @property
    def event_id(self) -> int | None:
        return self.what.id if isinstance(self.what, Event) else None


def _subjects() -> dict[str, Subject]:
    """By the name that an address gives each. The first is this term."""
    school = the_school()
    monday = school.today() - timedelta(days=school.today().weekday())
    subjects = {
        f"term {t.id}": Subject(_("The House Cup: %(term)s", term=t.name), t) for t in all_terms()
    }
    for day in (monday, monday - timedelta(days=7)):
        title = _("The House Cup: the week of %(day)s", day=day_in_words(day))
        subjects[week_period(day)] = Subject(title, week_period(day))
    for event in latest_events(is_run_by(my_reach()) & Event.ended_at.is_not(None), MOST_EVENTS):
        day_of_it = day_in_words(school.local(event.created_at).date())
        game = CATALOGUE[event.game].game.title
        title = _("The %(game)s event of %(day)s", game=game, day=day_of_it)
        subjects[f"event {event.code}"] = Subject(title, event)
    return subjects


def _asked() -> dict[str, Any]:
    subjects = _subjects()
    key = request.args.get("of") or next(iter(subjects))
    if key not in subjects:
        abort(404, _("There is no such term, week or event to reveal."))
    return {"subjects": subjects, "key": key, "subject": subjects[key]}


def _exhibits(works: Iterable[SavedWork]) -> list[tuple[SavedWork, dict[str, Any]]]:
    shows = ((work, CATALOGUE[work.game].exhibit) for work in works if work.game in CATALOGUE)
    return [(work, shown) for work, show in shows if show and (shown := show(work))]


@blueprint.get("")
@allow(Who.STAFF)
def set_up() -> str:
    asked, games = _asked(), [name for name, plugin in CATALOGUE.items() if plugin.exhibit]
    event_id = asked["subject"].event_id
    found = picks.work_to_pick_from(my_reach(), games, event_id, WORK_A_PAGE, asked_before())
    return render_template(
        "assembly/set_up.html",
        picked=_exhibits(picks.picked_work(my_reach())),
        offered=_exhibits(each for each in found if each.picked_at is None),
        older=found[-1].id if len(found) == WORK_A_PAGE else None,
        **asked,
    )


@blueprint.post("/picks/<id:work_id>")
@allow(Who.STAFF, repeatable=True)
def pick(work_id: int) -> ResponseReturnValue:
    change = picks.put_back if request.form.get("put_back") else picks.pick
    write(change, my_reach(), SavedWork.id == work_id)
    flash(_("Put back.") if change is picks.put_back else _("Picked for assembly."))
    return redirect(next_page(url_for(".set_up")))


@blueprint.post("/picks/clear")
@allow(Who.STAFF, repeatable=True)
def clear_picks() -> ResponseReturnValue:
    write(picks.put_back, my_reach(), true())
    return redirect(next_page(url_for(".set_up")))


@blueprint.post("/freeze")
@allow(Who.STAFF)
def freeze() -> ResponseReturnValue:
    require_the_whole_school()
    if request.form.get("thaw"):
        Audited(_("Unfroze the leaderboard")).write(change_school, frozen_at=None, frozen_boards={})
        flash(_("The leaderboard is live again."))
    elif not the_school().frozen_at:  # freezing it again would bring it up to date
        boards = boards_to_freeze()
        Audited(_("Froze the leaderboard")).write(
            change_school, frozen_at=utc_now(), frozen_boards=boards
        )
        flash(_("The leaderboard is frozen. Points are still being counted."))
    return redirect(next_page(url_for(".set_up")))


@blueprint.get("/reveal")
@allow(Who.STAFF)
def reveal() -> str:
    asked, picked = _asked(), _exhibits(picks.picked_work(my_reach()))
    houses = asked["subject"].standings()
    return render_template("assembly/reveal.html", standings=houses, picked=picked, **asked)


@blueprint.get("/certificate")
@allow(Who.STAFF)
def certificate() -> str:
    asked = _asked()
    winners = [each for each in asked["subject"].standings() if each.rank == 1 and each.score > 0]
    return render_template("assembly/certificate.html", winners=winners, **asked)
