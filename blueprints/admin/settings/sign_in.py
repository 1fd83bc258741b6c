"""The Sign-in page, which shows the providers and their failures, and unlinking accounts."""

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from blueprints.accounts.openid import providers, redirect_address
from blueprints.accounts.provider_faults import SHARED_TENANT
from blueprints.shared.access import Who, allow
from blueprints.shared.auditing import Audited
from blueprints.shared.confirming import ask_first
from blueprints.shared.reach import person_or_404
from models.database import db
from models.people.provider_failures import latest_failures, outage
from models.people.provider_links import count_linked, unlink, unlink_everybody
from text.messages import _

blueprint = Blueprint("sign_in", __name__, url_prefix="/sign-in")


@blueprint.app_template_global()
def provider_troubles() -> list[str]:
    """What stops people from signing in now, for each provider that has such a fault."""
    troubles = []
    for settings in (each.settings for each in providers()):
        if settings.has_shared_tenant:
            troubles.append(SHARED_TENANT.described(settings))
        elif entry := outage(db.session(), settings.kind):
            troubles.append(entry.action_to_show)
    return troubles


@blueprint.get("")
@allow(Who.ADMIN)
def overview() -> str:
    offered = [each.settings for each in providers()]
    return render_template(
        "admin/sign_in.html",
        providers=offered,
        redirect_address=redirect_address(),
        failures=latest_failures([each.kind for each in offered]),
        linked=count_linked(),
    )


@blueprint.post("/unlink")
@allow(Who.ADMIN)
def unlink_all() -> ResponseReturnValue:
    if linked := count_linked():
        ask_first(
            _("Unlink everybody?"),
            [
                _("Accounts that are linked: %(number)s.", number=linked),
                _(
                    "Each will be linked to whoever next signs in with its email address. So first "
                    "correct any address that has changed, or that now belongs to somebody else."
                ),
                _("Points, passwords and cards stay as they are, and nobody is signed out."),
            ],
            button=_("Unlink everybody"),
            back=url_for(".overview"),
        )
        Audited(_("Unlinked every account from its sign-in provider")).write(unlink_everybody)
    flash(_("No account is linked now."))
    return redirect(url_for(".overview"))


@blueprint.post("/unlink/<id:player_id>")
@allow(Who.ADMIN)
def unlink_one(player_id: int) -> ResponseReturnValue:
    if person_or_404(player_id).provider_subject:
        Audited(_("Unlinked an account from its sign-in provider"), player_id).write(
            unlink, player_id
        )
    flash(_("Unlinked. The next sign-in with their email address will link the account again."))
    return redirect(url_for("admin.people.person", player_id=player_id))
