"""The administrator's page of settings for the games and the House Cup."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from blueprints.catalogue import CATALOGUE
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.game_settings import Setting, describe_settings, settings_from_form
from blueprints.shared.stale_forms import Edit
from models.database import Rejected
from models.safety.audit import from_to
from models.school import EVEN_RULES, CupRule, change_school, the_school
from realtime.refusals import Malformed
from text.messages import N_, _, joined

blueprint = Blueprint("games", __name__)

RULE_NAMES = {
    "weight": _("weight"),
    "daily_cap": _("daily cap"),
    "answers_weight": _("answers weight"),
    "full_room": _("full room"),
}


Groups = dict[str, dict[str, Struct]]
"""Settings by the school's column, then by game."""


class CupSettings(Struct):
    weight: Annotated[
        float,
        Meta(
            ge=0,
            le=100,
            title=N_("Weight in the House Cup"),
            description=N_("It applies to past terms too, and can change their winners."),
        ),
    ]
    daily_cap: Annotated[
        int,
        Meta(
            ge=1,
            le=1_000_000,
            title=N_("Most points a pupil adds to the Cup in a day"),
            description=N_("Before the weight. A new cap applies to points earned from now on."),
        ),
    ]
    friends_limit: Annotated[
        int,
        Meta(
            ge=0,
            le=1_000_000,
            title=N_("Most points a pupil wins in friends' rooms in a day"),
            description=N_("Past it they play for fun. With 0 these rooms never pay."),
        ),
    ]
    full_room: Annotated[
        int,
        Meta(
            ge=1,
            le=99,
            title=N_("Players for a room's points to count in full"),
            description=N_("With half as many they count half in the Cup, from now on."),
        ),
    ]


class CupSettingsWithQuestions(CupSettings):
    answers_weight: Annotated[
        float,
        Meta(
            ge=0,
            le=100,
            title=N_("Further weight when played with questions"),
            description=N_("An answer takes longer than a click. It applies from now on."),
        ),
    ]


def _cup_settings(game: str, rule: CupRule) -> Struct:
    has_questions = CATALOGUE[game].game.has_question_modes
    kind = CupSettingsWithQuestions if has_questions else CupSettings
    return kind(**{name: getattr(rule, name) for name in kind.__struct_fields__})


@blueprint.route("/games", methods=["GET", "POST"])
@allow(Who.ADMIN)
def edit() -> ResponseReturnValue:
    school = the_school()
    stored: Groups = {
        "cup_rules": {name: _cup_settings(name, school.cup_rule(name)) for name in CATALOGUE},
        "game_settings": {
            name: plugin.school_settings()
            for name, plugin in CATALOGUE.items()
            if plugin.school_settings_type
        },
    }
    edit, problem = Edit(_by_field(stored), _titles(stored)), None
    if request.method == "POST":
        try:
            posted = {column: _changed(each, request.form) for column, each in stored.items()}
            changes = {name: str(value) for name, value in edit.changes(_by_field(posted)).items()}
            columns = {c: msgspec.to_builtins(_changed(s, changes)) for c, s in stored.items()}
            changing = Audited(_("Changed the games or the Cup"), details=edit.describe(changes))
            changing.write(change_school, **columns)
            flash(_("Saved."))
            return redirect(url_for(".edit"))
        except (Malformed, Rejected) as error:
            problem = str(error)
    page = render_template(
        "admin/games.html",
        edit=edit,
        groups=stored.values(),
        describe=describe_settings,
        problem=problem,
        suggestions=_suggestions(),
    )
    return page, 400 if problem else 200


def _suggestions() -> dict[str, CupRule]:
    """Nothing, if the school has them already. Its limit for friends is its own affair."""
    now = {game: the_school().cup_rule(game) for game in EVEN_RULES}
    even = {g: r._replace(friends_limit=now[g].friends_limit) for g, r in EVEN_RULES.items()}
    return {} if even == now else even


@blueprint.post("/games/even")
@allow(Who.ADMIN)
def take_the_suggestion() -> ResponseReturnValue:
    ask_first(
        _("Use the suggested weights and caps?"),
        [
            _(
                "A weight applies to the past too, so the House Cup's totals will change for every "
                "term, and so may its winners. No pupil's own points change."
            )
        ],
        button=_("Use them"),
        back=url_for(".edit"),
    )
    school, even = the_school(), _suggestions()
    details = joined(
        from_to(_in_game(game, RULE_NAMES[name]), old, new)
        for game, rule in even.items()
        for name, old, new in zip(rule._fields, school.cup_rule(game), rule, strict=True)
        if old != new
    )
    rules = school.cup_rules | {game: rule._asdict() for game, rule in even.items()}
    Audited(_("Took the suggested weights"), details=details).write(change_school, cup_rules=rules)
    flash(_("Saved."))
    return redirect(url_for(".edit"))


@blueprint.post("/games/ranking")
@allow(Who.ADMIN)
def choose_ranking() -> ResponseReturnValue:
    if (by := request.form.get("by")) not in ("total", "pupil"):
        raise Rejected(_("Choose how the houses are ranked."))
    details = from_to(_("For each pupil"), the_school().cup_is_per_pupil, by == "pupil")
    changing = Audited(_("Changed how the Cup is ranked"), details=details)
    changing.write(change_school, cup_is_per_pupil=by == "pupil")
    flash(_("Saved."))
    return redirect(url_for(".edit"))


def _changed(by_game: dict[str, Struct], form: Mapping[str, str]) -> dict[str, Struct]:
    """A field is named "<game>.<setting>". One that is left out keeps its value."""
    changed = {}
    for game, values in by_game.items():
        fields = {name: form.get(f"{game}.{name}", "") for name in values.__struct_fields__}
        changed[game] = settings_from_form(type(values), fields, values)
    return changed


def _each_setting(groups: Groups) -> Iterator[tuple[str, Setting, Struct]]:
    for by_game in groups.values():
        for game, values in by_game.items():
            yield from ((game, setting, values) for setting in describe_settings(type(values)))


def _by_field(groups: Groups) -> dict[str, Any]:
    # A default of 1 and a posted 1.0 are the same, though their JSON is not.
    values = {f"{game}.{s.name}": getattr(v, s.name) for game, s, v in _each_setting(groups)}
    return {name: f"{n:.9g}" if isinstance(n, int | float) else n for name, n in values.items()}


def _in_game(game: str, setting: str) -> str:
    return _("%(game)s: %(setting)s", game=CATALOGUE[game].game.title, setting=setting)


def _titles(groups: Groups) -> dict[str, str]:
    return {
        f"{game}.{setting.name}": _in_game(game, setting.title)
        for game, setting, _values in _each_setting(groups)
    }
