"""Every failure, as a friendly page or as one line of text."""

from flask import Blueprint, Response, current_app, render_template
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from blueprints.access import route_permission
from games.contract import Refused
from models.database import Rejected, db
from realtime.refusals import Ended, Malformed, NotAllowed, TooFast, Unavailable

blueprint = Blueprint("errors", __name__)

_REFUSAL_STATUS = {Malformed: 400, NotAllowed: 403, Ended: 410, TooFast: 429, Unavailable: 503}
_REASONS = {
    404: "We can't find that page.",
    405: "That link doesn't work on its own. Start from the home page.",
    413: "That was too much to send at once. A file can be up to 5 MB.",
    500: "Something went wrong on our side. Try again in a moment.",
}


def refusal_status(refusal: Refused) -> int:
    return _REFUSAL_STATUS.get(type(refusal), 409)


def _wants_plain_text() -> bool:
    permission = route_permission()
    return permission is not None and not permission.is_page


def explain(reason: str, status: int) -> Response:
    if _wants_plain_text():
        return Response(reason, status, mimetype="text/plain")
    db.session.rollback()
    return Response(render_template("error.html", reason=reason, status=status), status)


@blueprint.app_errorhandler(Refused)
def refused(refusal: Refused) -> Response:
    return explain(str(refusal), refusal_status(refusal))


@blueprint.app_errorhandler(Rejected)
def rejected(reason: Rejected) -> Response:
    return explain(str(reason), 400)


@blueprint.app_errorhandler(OperationalError)
def database_away(_error: OperationalError) -> Response:
    reason = "The server can't reach or write to its database just now. Try again in a moment."
    if _wants_plain_text():
        return explain(reason, 503)
    # Without the usual context, which would ask the database who is signed in.
    return Response(
        current_app.jinja_env.get_template("unavailable.html").render(reason=reason), 503
    )


@blueprint.app_errorhandler(CSRFError)
def stale_form(_error: CSRFError) -> Response:
    return explain("That page was out of date (no CSRF token). Load it again and retry.", 400)


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    status = error.code or 500
    is_our_own_reason = error.description != type(error).description
    reason = error.description if is_our_own_reason else _REASONS.get(status)
    response = explain(reason or "That didn't work. Start again from the home page.", status)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response
