"""Teachers' own word lists for Emerald Mine."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blueprints.access import Who, allow
from blueprints.admin.background import in_background
from blueprints.auditing import Audited
from blueprints.finding import directory
from blueprints.forms import MOST_UPLOAD_BYTES, file_or_pasted, tidied
from games.text import fold
from models.word_lists import LONGEST_NAME, all_word_lists, delete_word_list, save_word_list
from school.rosters.problems import RosterError
from school.word_lists import read_word_list

blueprint = Blueprint("words", __name__, url_prefix="/words")

FEWEST_WORDS = 3


@blueprint.route("", methods=["GET", "POST"])
@allow(Who.STAFF, most_bytes=MOST_UPLOAD_BYTES)
def lists() -> ResponseReturnValue:
    problem = None
    if request.method == "POST":
        try:
            _save(tidied(request.form.get("name")), file_or_pasted())
            return redirect(url_for(".lists"))
        except RosterError as error:
            problem = str(error)
    page = render_template("admin/words.html", lists=all_word_lists(), problem=problem)
    return page, 400 if problem else 200


def _save(name: str, data: bytes) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        raise RosterError(f"Give the list a name of up to {LONGEST_NAME} characters.")
    read, is_clean = in_background(lambda: read_word_list(data)), directory().is_clean
    words = in_background(lambda: [w for w in read.words if fold(w[0]) and is_clean(w[0])])
    if len(words) < FEWEST_WORDS:
        raise RosterError(f"A list needs at least {FEWEST_WORDS} words that pupils can type.")
    Audited(f"Saved the word list “{name}”").write(save_word_list, name, list(map(list, words)))
    notes = [f"line {each.line} ({each.reason})" for each in read.skipped]
    notes += [
        f"“{each[0]}” (the filter would block it)" for each in read.words if each not in words
    ]
    flash(f"Saved {len(words)} words." + (f" Left out: {'; '.join(notes[:8])}." if notes else ""))


@blueprint.post("/delete")
@allow(Who.STAFF)
def delete() -> ResponseReturnValue:
    name = tidied(request.form.get("name"))
    Audited(f"Deleted the word list “{name}”").write(delete_word_list, name)
    return redirect(url_for(".lists"))
