"""For the technician's monitoring."""

import gc
import os
import secrets

import gevent
from flask import Blueprint, Response, abort, request
from greenlet import greenlet
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from blueprints.access import Who, allow, member
from blueprints.finding import directory
from installation import environment
from models.school import the_school
from realtime import metrics

blueprint = Blueprint("operations", __name__)


@blueprint.get("/healthz")
@allow(Who.ANYONE, page=False)
def health() -> Response:
    the_school()  # the database answers
    if directory().is_stopping or not directory().can_save:
        return Response("stopping, or unable to save", 503, mimetype="text/plain")
    return Response("ok", mimetype="text/plain")


@blueprint.get("/metrics")
@allow(Who.ANYONE, page=False)
def prometheus() -> Response:
    """For an administrator or the token. Behind a proxy, an address would prove nothing."""
    token, player = environment.metrics_token(), member()
    given = request.headers.get("Authorization", "").encode()
    has_token = token and secrets.compare_digest(given, f"Bearer {token}".encode())
    if not (has_token or (player and player.is_admin)):
        abort(403, "Sign in as an administrator, or send HOUSECUP_METRICS_TOKEN as a bearer token.")
    metrics.ROOMS.set(directory().room_count)
    metrics.CONNECTIONS.set(len(directory().connections()))
    if "greenlets" in request.args:  # it walks every object, which stalls rooms
        gc.collect()
        gevent.sleep(0)
        metrics.GREENLETS.set(sum(isinstance(o, greenlet) and not o.dead for o in gc.get_objects()))
    headers = {"Housecup-Process": str(os.getpid())}
    return Response(generate_latest(), content_type=CONTENT_TYPE_LATEST, headers=headers)
