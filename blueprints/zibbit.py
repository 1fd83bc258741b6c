"""Zibbit's finished stories, and what its templates are told."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from flask import Blueprint, Response, render_template, request

from blueprints.access import Who, allow, member
from blueprints.downloads import download
from blueprints.finding import record_or_404
from blueprints.front import Front
from games.zibbit import proposals
from games.zibbit.game import Zibbit
from games.zibbit.rounds import KeptStory
from models.keepsakes import Keepsake, keepsakes_of_player, keepsakes_of_room
from models.players import real_names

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
    player, before = member(), request.args.get("before", 0, type=int) % 2**31
    found = (
        keepsakes_of_player(player.id, Zibbit.name, STORIES_A_PAGE + 1, before) if player else []
    )
    stories = read_stories(found[:STORIES_A_PAGE])
    return render_template(
        "zibbit/my_stories.html", stories=stories, has_more=len(found) > len(stories)
    )


@blueprint.get("/rooms/<code>")
@allow(Who.STAFF)
def room_stories(code: str) -> str:
    record = record_or_404(code, Zibbit.name)
    stories = read_stories(keepsakes_of_room(record.id))
    authors = {word.author_id for _, story in stories for word in story.words if word.author_id}
    return render_template(
        "zibbit/room_stories.html", room=record, stories=stories, names=real_names(authors)
    )


@blueprint.get("/rooms/<code>/stories.txt")
@allow(Who.STAFF)
def download_stories(code: str) -> Response:
    record = record_or_404(code, Zibbit.name)
    text = "".join(
        f"Story {keepsake.number}\n\n{' '.join(word.text for word in story.words)}\n\n"
        for keepsake, story in read_stories(keepsakes_of_room(record.id))
    )
    return download(f"zibbit-{record.code}.txt", text)


def showcase(kept: Sequence[Keepsake]) -> dict[str, Any]:
    return {"stories": read_stories(kept)}


FRONT = Front(Zibbit, blueprint, ending=lambda _match, kept: showcase(kept), showcase=showcase)
