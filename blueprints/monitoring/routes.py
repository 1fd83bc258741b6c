"""The routes /healthz and /metrics."""

import gc
import os
import secrets

import gevent
from flask import Blueprint, Response, abort, current_app, request
from flask.blueprints import BlueprintSetupState
from greenlet import greenlet
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from blueprints.monitoring.storage_check import StorageCheck
from blueprints.shared.access import Who, allow, member
from blueprints.shared.room_lookup import directory
from installation import environment
from realtime import metrics

blueprint = Blueprint("monitoring", __name__)


@blueprint.record_once
def _prepare(state: BlueprintSetupState) -> None:
    state.app.extensions["storage_check"] = StorageCheck(state.app.extensions["writer"])


@blueprint.get("/healthz")
@allow(Who.ANYONE, page=False, wordless=True)
def health() -> Response:
    fault = _fault()
    return Response(fault or "ok", 503 if fault else 200, mimetype="text/plain")


def _fault() -> str | None:
    rooms = directory()
    if rooms.is_stopping or not rooms.store.can_save:
        return "stopping, or unable to save"
    if rooms.is_cut_off:
        return "Redis cannot be reached"
    storage: StorageCheck = current_app.extensions["storage_check"]
    return storage.fault()


@blueprint.get("/metrics")
@allow(Who.ANYONE, page=False, wordless=True)
def prometheus() -> Response:
    """For an administrator or the token. Behind a proxy, an address would prove nothing."""
    token, player = environment.metrics_token(), member()
    given = request.headers.get("Authorization", "").encode()
    has_token = token and secrets.compare_digest(given, f"Bearer {token}".encode())
    if not (has_token or (player and player.is_admin)):
        abort(403, "Sign in as an administrator, or send HOUSECUP_METRICS_TOKEN as a bearer token.")
    metrics.ROOMS.set(directory().room_count)
    metrics.CONNECTIONS.set(len(directory().connections()))
    admission = directory().admission
    metrics.PLACES.set(admission.places)
    metrics.PLAYING.set(admission.playing)
    metrics.WAITING.set(admission.waiting)
    if "greenlets" in request.args:  # it walks every object, which stalls rooms
        gc.collect()
        gevent.sleep(0)
        metrics.GREENLETS.set(sum(isinstance(o, greenlet) and not o.dead for o in gc.get_objects()))
    headers = {"Housecup-Process": str(os.getpid())}
    return Response(generate_latest(), content_type=CONTENT_TYPE_LATEST, headers=headers)
