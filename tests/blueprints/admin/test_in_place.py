"""The staff pages answer htmx with a fragment, and a plain form with a page."""

import html
import re

import pytest
from sqlalchemy.exc import OperationalError

from games.contract import LogKind
from models.database import write
from models.safety.chat_log import NewLogEntry, add_to_chat_log
from tests.support.forms import form_on, forms_on, words_of
from tests.support.hostile import MARKUP, TAG
from tests.support.school_rooms import Room

AWARD = {"amount": 5, "reason": "Kindness"}


class Htmx:
    """A person's client, as htmx uses it for the element with that id."""

    def __init__(self, person, source=""):
        self._client = person.client
        self._headers = {"HX-Request": "true", "HX-Source": f"form#{source}"}

    def get(self, path):
        return self._fragment(self._client.get(path, headers=self._headers))

    def post(self, path, **options):
        return self._fragment(self._client.post(path, headers=self._headers, **options))

    def _fragment(self, response):
        assert "<html" not in response.text
        return response


def in_place(response, action):
    """That form, sent where its `hx-post` says."""
    form = form_on(response, action)
    address = re.search(rf'action="{form.action}"[^>]*hx-post="([^"]+)"', response.text)[1]
    form.action = html.unescape(address)
    return form


def row_form(teacher, person):
    return in_place(Htmx(teacher).get(f"/admin/people/{person.id}/row/edit"), "/people")


def focused(response):
    (tag,) = re.findall(r"<[^<>]*\bautofocus\b[^<>]*>", response.text)
    return tag


def link(response, text):
    return html.unescape(re.search(rf'hx-get="([^"]+)"[^>]*>{text}</a>', response.text)[1])


def amounts(school):
    return [amount for (amount,) in school.sql("SELECT amount FROM points ORDER BY id")]


FORM = "(SELECT name FROM classes JOIN class_pupils ON id = class_id WHERE player_id = players.id)"


@pytest.fixture
def ana(school):
    ana = school.add("ana", house="Tide")
    school.make_class("7A", [ana])
    details = "given_name = 'Ana', email = 'a@x.org', has_slower_pace = 1"
    school.sql(f"UPDATE players SET {details} WHERE id = ?", ana.id)
    return ana


@pytest.fixture
def short_pages(monkeypatch):
    monkeypatch.setattr("blueprints.shared.paging.ROWS_A_PAGE", 2)


@pytest.mark.parametrize(
    ("query", "said", "cards_for"),
    [
        ("search=&class=", "Found 2 people.", ""),
        ("search=an&class=7A", "Found 1 person.", "7A"),
        ("class=9Z", "Nobody matches.", "9Z"),
    ],
)
def test_a_search_is_counted_and_the_cards_follow_its_class(school, ana, query, said, cards_for):
    for client in (school.head, Htmx(school.head)):
        found = client.get(f"/admin/people?{query}")
        assert (said in found.text, "autofocus" in found.text) == (True, False)
        assert form_on(found, "/cards").fields["class"] == cards_for


@pytest.mark.parametrize(
    ("path", "onward"),
    [("people?search=pupil", "Next page"), ("points", "Older"), ("audit", "Older")],
)
def test_paging_gives_the_same_rows_alone_and_focuses_them(school, short_pages, path, onward):
    for pupil in school.pupils(3):
        school.head.post("/admin/points", to=pupil.username, **AWARD)
    address = link(school.head.get(f"/admin/{path}"), onward)
    fragment, page = Htmx(school.head, "turn-1").get(address), school.head.get(address)
    rows = [words_of(re.search("<tbody>.*</tbody>", r.text, re.S)[0]) for r in (fragment, page)]
    assert (rows[0], rows[0].count("pupil") > 0, "pupil1" in rows[0]) == (rows[1], True, False)
    assert ('role="group"' in focused(fragment), 'id="award"' in fragment.text) == (True, False)


def test_a_page_of_the_chat_log_with_a_drawing_is_loaded_whole(school, ana, short_pages):
    room = school.open_room(Room, "mine")
    drawing = NewLogEntry(LogKind.REPORTED.value, ana.id, "", "marks", ana.id)
    texts = [NewLogEntry(LogKind.BLOCKED.value, ana.id, f"rude {n}") for n in range(4)]
    with school.app.app_context():
        write(add_to_chat_log, room.id, [drawing, *texts])
    htmx = Htmx(school.head, "turn-1")
    second = htmx.get(link(school.head.get(f"/admin/messages?room={room.code}"), "Older"))
    assert (second.text.count("rude"), "HX-Redirect" in second.headers) == (2, False)
    third = htmx.get(link(second, "Older")).headers["HX-Redirect"]
    assert (third, "gallery.js" in school.head.get(third).text) == (link(second, "Older"), True)


def test_a_row_is_saved_and_audited_and_the_rest_of_the_account_is_kept(school, ana):
    saved = row_form(school.head, ana).send(Htmx(school.head), class_name="7B", house_id="0")
    assert (words_of(saved).endswith("Saved."), "Edit Ana" in focused(saved)) == (True, True)
    columns = f"{FORM}, house_id, email, has_slower_pace"
    stored = school.sql(f"SELECT {columns} FROM players WHERE id = ?", ana.id)[0]
    assert stored[:] == ("7B", 0, "a@x.org", 1)
    logged = school.head.reads("/admin/audit")
    assert re.search("Changed an account.*Class: “7A” → “7B”.*House: “Tide” → “Ember”", logged)


def test_without_htmx_a_rows_link_and_form_lead_to_the_persons_page(school, ana):
    path = f"/admin/people/{ana.id}"
    assert re.search(rf'href="{path}"\s+aria-label="Edit', school.head.get("/admin/people").text)
    (form,) = forms_on(school.head.get(f"{path}/row/edit"))
    saved = form.send(school.head.client, family_name="Lee")
    assert (saved.request.path, "Saved." in saved.text) == (path, True)


def test_a_mistake_in_a_row_is_shown_at_its_field(school, ana):
    refused = row_form(school.head, ana).send(Htmx(school.head), family_name=MARKUP + "x" * 100)
    assert (refused.status_code, TAG in refused.text) == (400, False)
    assert re.search('aria-invalid="true".*name="family_name"', focused(refused))


def test_a_stale_row_keeps_a_colleagues_changes_and_tells_of_a_clash(school, ana):
    stale, htmx = row_form(school.head, ana), Htmx(school.head)
    theirs = {"class_name": "8C", "email": "b@x.org", "has_slower_pace": None, "house_id": "3"}
    form_on(school.head.get(f"/admin/people/{ana.id}")).send(school.head.client, **theirs)
    clash = stale.send(htmx, class_name="7B")
    assert "Somebody else changed “Class”" in clash.text
    in_place(clash, "/people").send(htmx)
    columns = f"{FORM}, email, has_slower_pace, house_id"
    stored = school.sql(f"SELECT {columns} FROM players WHERE id = ?", ana.id)[0]
    assert stored[:] == ("7B", "b@x.org", 0, 3)


def test_a_moderator_edits_only_pupils_and_promotes_nobody(school, ana):
    moderator = school.add("mo", "moderator")
    htmx, head = Htmx(moderator), f"/admin/people/{school.head.id}"
    assert htmx.get("/admin/people").text.count("/row/edit") == 1
    refused = [htmx.get(f"{head}/row"), htmx.get(f"{head}/row/edit")]
    refused += [htmx.post(f"{head}/row/edit"), htmx.post(f"{head}/points", data=AWARD)]
    assert {each.status_code for each in refused} == {403}
    assert row_form(moderator, ana).send(htmx, role="admin").status_code == 400


@pytest.mark.parametrize("path", ["/admin/points", "/admin/people/2"])
def test_an_award_sent_twice_is_made_once_and_can_be_made_again(school, ana, path):
    form, htmx = in_place(school.head.get(path), "/points"), Htmx(school.head, "award")
    form.send(htmx, to="ana", **AWARD)
    again = form.send(htmx, to="ana", **AWARD)
    assert (amounts(school), again.text.count("Awarded 5 points to Ana.")) == ([5], 1)
    fresh = next(each for each in forms_on(again) if each.action == form.action)
    fresh.send(htmx, to="ana", **AWARD)
    assert amounts(school) == [5, 5]


def test_a_persons_page_awards_as_a_plain_form_even_to_a_pupil_named_like_a_house(school):
    pupil = school.add("tide", house="Dawn")
    form = form_on(school.head.get(f"/admin/people/{pupil.id}"), "/points")
    refused = form.send(school.head.client, amount=5)
    assert (refused.status_code, "Give a reason." in refused.text) == (400, True)
    assert re.search(r"<option selected[^>]*>Dawn", refused.text)
    assert "Awarded 5 points to tide." in form.send(school.head.client, **AWARD).text
    assert school.sql("SELECT player_id FROM points")[0][0] == pupil.id


@pytest.mark.parametrize("path", ["/admin/points?before=2", "/admin/people/2"])
def test_a_void_comes_back_to_the_rows_that_were_shown(school, ana, path):
    for to in ("ana", "Ember"):
        school.head.post("/admin/points", to=to, **AWARD)
    form = in_place(school.head.get(path), "/1/void")
    voided = form.send(Htmx(school.head, "void-1"), reason="A mistake")
    rows = voided.text[voided.text.rindex("<table") :]  # the sums above them name every house
    assert (amounts(school), "Ember" in rows) == ([5, 5, -5], False)
    assert (words_of(voided).endswith("Voided."), focused(voided)[:5]) == (True, "<span")


def test_an_award_keeps_the_ledgers_filter(school):
    school.head.post("/admin/points", to="Ember", **AWARD)
    shown = school.head.post("/admin/points", to="Tide", house="Tide", **AWARD).text
    assert [name in shown[shown.rindex("<table") :] for name in ("Ember", "Tide")] == [False, True]


def test_the_ledger_takes_the_focus_if_the_voided_row_has_left_the_page(school, short_pages):
    for _ in range(2):
        school.head.post("/admin/points", to="Ember", **AWARD)
    form = in_place(school.head.get("/admin/points"), "/1/void")
    assert 'id="ledger"' in focused(form.send(Htmx(school.head, "void-1"), reason="A mistake"))


def test_a_refusal_is_a_toast_that_swaps_nothing_else(school):
    htmx = Htmx(school.head)
    for refused, said in [
        (htmx.post("/admin/points/1/void", data={"reason": " "}), "Give a reason"),
        (htmx.get("/admin/people/99/row/edit"), "no such account"),
        (htmx.get("/admin/nowhere"), "find that page"),
    ]:
        assert (refused.headers["HX-Reswap"], 'id="trouble"' in refused.text) == ("none", True)
        assert said in refused.text


def test_a_fault_of_the_server_is_one_line_of_text(school, monkeypatch):
    def away(*_arguments, **_options):
        raise OperationalError("", None, Exception())

    monkeypatch.setattr("blueprints.admin.people.accounts.find_people", away)
    answer = Htmx(school.head).get("/admin/people")
    assert (answer.status_code, answer.mimetype) == (503, "text/plain")
