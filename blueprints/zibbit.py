"""Zibbit's finished stories, and what its templates are told."""

from collections.abc import Iterable

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from blueprints.access import Who, allow, visitor
from blueprints.finding import record_or_404
from blueprints.front import Front
from games.contract import View
from games.zibbit import proposals, views
from games.zibbit.game import Zibbit
from games.zibbit.rounds import KeptStory
from models.keepsakes import Keepsake, keepsakes_of_player, keepsakes_of_room
from models.players import usernames
from models.rooms import RoomRecord

blueprint = Blueprint("zibbit", __name__, url_prefix="/zibbit")

STORIES_A_PAGE = 20
ZIBBIT_FACTS = {
    "pads": len(proposals.PADS),
    "most_words": proposals.MOST_WORDS,
    "longest_phrase": proposals.LONGEST_PHRASE,
}
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(ZIBBIT=ZIBBIT_FACTS))


def read_stories(keepsakes: Iterable[Keepsake]) -> list[tuple[Keepsake, KeptStory]]:
    return [(each, msgspec.json.decode(each.content, type=KeptStory)) for each in keepsakes]


@blueprint.get("/")
@allow(Who.ANYONE)
def my_stories() -> str:
    player, before = visitor(), request.args.get("before", 0, type=int) % 2**31
    found = (
        keepsakes_of_player(player.id, Zibbit.name, STORIES_A_PAGE + 1, before) if player else []
    )
    stories = read_stories(found[:STORIES_A_PAGE])
    return render_template("zibbit/mine.html", stories=stories, has_more=len(found) > len(stories))


def _zibbit_room(code: str) -> RoomRecord:
    record = record_or_404(code)
    return record if record.game == Zibbit.name else abort(404, "That room has no stories.")


@blueprint.get("/rooms/<code>")
@allow(Who.STAFF)
def room_stories(code: str) -> str:
    record = _zibbit_room(code)
    stories = read_stories(keepsakes_of_room(record.id))
    authors = {word.author_id for _, story in stories for word in story.words if word.author_id}
    return render_template(
        "zibbit/all.html", room=record, stories=stories, names=usernames(authors)
    )


@blueprint.get("/rooms/<code>/stories.txt")
@allow(Who.STAFF)
def download_stories(code: str) -> Response:
    record = _zibbit_room(code)
    text = "".join(
        f"Story {keepsake.number}\n\n{' '.join(word.text for word in story.words)}\n\n"
        for keepsake, story in read_stories(keepsakes_of_room(record.id))
    )
    filename = f"attachment; filename=zibbit-{record.code}.txt"
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": filename})


def named_in(view: View) -> list[int] | None:
    match view:
        case views.StaffPad(author_id=author_id):
            return [author_id]
        case views.StaffStory(entries=words):
            return [word.author_id for word in words if word.author_id]
    return None


FRONT = Front(Zibbit, blueprint, named_in)
