"""A live view as an event stream or, where the page asks with `poll`, one answer at a time."""

import msgspec
from flask import Response, abort, request

from blueprints.finding import directory
from blueprints.seating import my_session_id
from games.contract import Viewer
from models.database import db
from realtime.event_stream import event_stream
from realtime.handle import LiveSource
from realtime.mailboxes import Poll


def live_view(source: LiveSource, viewer: Viewer) -> Response:
    session_id = my_session_id()
    db.session.close()
    if "poll" not in request.args:
        return event_stream(request.environ, source, viewer, session_id, directory().crowd)
    had = request.args.get("had", 0, type=int) % 2**31
    messages = source.poll(Poll(viewer, session_id, request.args["poll"][:32], had))
    if messages is None:
        abort(409, "Start again with a new name for `poll`.")
    return Response(msgspec.json.encode(messages), mimetype="application/json")
