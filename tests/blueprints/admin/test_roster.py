import re
from collections import Counter
from io import BytesIO

import pytest

from models.database import db, write
from models.people.players import Player, find_player
from models.people.reach import WHOLE_SCHOOL
from models.people.search import find_people
from models.points.ledger import Payment, pay
from models.points.ledger_rows import totals_for_export
from tests.support.forms import agree
from tests.support.pages import visit, visit_as_new

LIST = "Id,Forename,Surname,Reg,Allergy\n1,Ivy,Marsh,7A,nuts\n2,Ivy,Marsh,7A,\n3,Zoë,O'Hara,7B,\n"


@pytest.fixture
def teacher(own_app):
    return visit_as_new(own_app, "teacher", "moderator")


def preview(teacher, text, **fields):
    upload = {"file": (BytesIO(text.encode()), "list.csv"), **fields}
    return teacher.post("/admin/roster/preview", data=upload).text


def hidden(page, name):
    return re.search(rf'name="{name}" value="(\w+)"', page)[1]


def import_list(teacher, text, **fields):
    fingerprint = hidden(preview(teacher, text, **fields), "fingerprint")
    fields = {"pasted": text, "fingerprint": fingerprint, **fields}
    return teacher.post("/admin/roster/apply", data=fields).text


def pupils(app):
    with app.app_context():
        return [person for person in find_people(WHOLE_SCHOOL) if not person.is_staff]


def cards(page):
    return re.findall(r'"typed">([^<]+)</dd>\s*<dt>Password</dt><dd class="typed">([^<]+)', page)


def test_a_preview_changes_nothing_and_an_import_shows_its_progress(own_app, teacher):
    page = preview(teacher, LIST)
    assert ("To add: 3" in page, "nuts" in page, pupils(own_app)) == (True, False, [])

    stream = import_list(teacher, LIST, close_signup="on")
    assert (stream.count("<progress"), "3 added" in stream) == (3, True)
    added = pupils(own_app)
    assert [person.real_name for person in added][:2] == ["Ivy Marsh", "Ivy Marsh"]
    assert len({p.username for p in added}) == len({p.house_id for p in added}) == 3
    assert visit(own_app).get("/signup").status_code == 403


def test_importing_again_with_one_more_adds_one_and_touches_no_password_or_points(own_app, teacher):
    import_list(teacher, LIST)
    (username, password), *_ = cards(teacher.post("/admin/cards").text)
    with own_app.app_context():
        write(pay, "mine", None, [Payment(find_player(db.session, username).id, 7, "x")])

    assert "1 added, 1 changed, 2 unchanged" in import_list(
        teacher, LIST.replace("7B", "8B") + "4,Al,Wu,7A,\n"
    )
    signing_in = visit(own_app).post("/login", data={"username": username, "password": password})
    assert signing_in.status_code == 302
    assert [name for name, _ in cards(teacher.post("/admin/cards").text)] == ["al.wu"]
    with own_app.app_context():
        assert [total for *_, total in totals_for_export(WHOLE_SCHOOL)] == [7]


def test_the_teacher_corrects_the_columns(own_app, teacher):
    text = "Marsh;Ivy;7A\nWu;Al;7B\n"
    page = preview(teacher, text)
    assert 'role="alert"' in page
    import_list(
        teacher, text, source=hidden(page, "source"), family_name=0, given_name=1, **{"class": 2}
    )
    assert [(p.real_name, p.class_name) for p in pupils(own_app)] == [
        ("Ivy Marsh", "7A"),
        ("Al Wu", "7B"),
    ]


@pytest.mark.parametrize("typed", ["Robins", "robins"])
def test_saving_a_pupils_page_leaves_them_in_their_imported_class(own_app, teacher, typed):
    import_list(teacher, "Name,Class\nIvy Marsh,Robins\nAl Wu,Robins\nJo Orr,7AB")
    jo, ivy, _ = pupils(own_app)
    for pupil, class_name in [(ivy, typed), (jo, "7ab")]:
        fields = {"role": "pupil", "house_id": pupil.house_id, "class_name": class_name}
        assert teacher.post(f"/admin/people/{pupil.id}", data=fields).status_code == 302
    assert [pupil.class_name for pupil in pupils(own_app)] == ["7AB", "Robins", "Robins"]


def test_what_was_not_previewed_is_not_applied(own_app, teacher):
    fields = {
        "pasted": LIST + "4,Al,Wu,7A,\n",
        "fingerprint": hidden(preview(teacher, LIST), "fingerprint"),
    }
    assert "Preview again" in teacher.post("/admin/roster/apply", data=fields).text
    assert pupils(own_app) == []


def test_a_file_past_the_limit_is_refused_at_once(teacher):
    response = teacher.post("/admin/roster/preview", data={"file": (BytesIO(bytes(6 << 20)), "x")})
    assert (response.status_code, "5 MB" in response.text) == (413, True)


@pytest.mark.slow
def test_5000_pupils_are_imported_and_spread_evenly(own_app, teacher):
    text = "Id,Name\n" + "".join(f"{number},Pat Lee\n" for number in range(1, 5001))
    assert "5000 added" in import_list(teacher, text)
    added = pupils(own_app)
    assert Counter(person.house_id for person in added) == dict.fromkeys(range(4), 1250)
    assert len({person.session_key for person in added}) == 5000


def test_a_reset_gives_a_new_card_and_the_old_one_stops_working(own_app, teacher, monkeypatch):
    links = []
    monkeypatch.setattr(
        "blueprints.admin.people.cards.qr_svg", lambda link: links.append(link) or "qr"
    )
    import_list(teacher, "Ivy Marsh")
    teacher.post("/admin/cards")
    ivy = visit(own_app)
    assert "Hello, Ivy" in ivy.get(links[0]).text
    assert "Sign out" in ivy.post(links[0], follow_redirects=True).text

    (_, password), *_ = cards(teacher.post(f"/admin/people/{pupils(own_app)[0].id}/card").text)
    assert re.fullmatch(r"[a-z]{6,12}\d\d", password)
    assert ("Sign out" in ivy.get("/").text, ivy.post(links[0]).status_code) == (False, 404)
    with own_app.app_context():
        assert db.session.get(Player, 2).card_hash not in links[1]


def test_new_cards_for_a_class_too_big_for_one_sheet_go_on_to_the_rest(teacher, monkeypatch):
    import_list(teacher, LIST)
    old = dict(cards(teacher.post("/admin/cards", data={"class": "7A"}).text))
    monkeypatch.setattr("blueprints.admin.people.cards.MOST_CARDS", 1)

    first = agree(
        teacher, teacher.post("/admin/cards", data={"class": "7A", "everyone": "on"})
    ).text
    assert "1 more to make" in first
    rest = teacher.post("/admin/cards", data={"class": "7A"}).text
    assert dict(cards(first + rest)).keys() == old.keys()


def test_a_lost_sheet_can_be_made_again_for_pupils_with_no_class(teacher):
    import_list(teacher, LIST)
    import_list(teacher, "Ada Okafor\nBen Reyes\n")
    lost = dict(cards(teacher.post("/admin/cards").text))
    assert "(no class)</option>" in teacher.get("/admin/people").text

    asked = teacher.post("/admin/cards", data={"class": "(no class)", "everyone": "on"})
    again = agree(teacher, asked).text
    assert (len(lost), dict(cards(again)).keys()) == (5, {"ada.okafor", "ben.reyes"})


CZECH = "Name\nJiří Dvořák\n".encode("cp1250")


def send(teacher, path, data, **fields):
    upload = {"file": (BytesIO(data), "list.csv"), **fields}
    return teacher.post(f"/admin/{path}", data=upload, follow_redirects=True).text


def test_the_encoding_chosen_in_the_preview_is_the_one_imported(own_app, teacher):
    page = send(teacher, "roster/preview", CZECH)
    assert "(Windows-1252). Check the spelling of “Jiøí Dvoøák”." in page
    chosen = {"encoding": "cp1250", "encoding_for": hidden(page, "encoding_for")}
    page = send(teacher, "roster/preview", CZECH, **chosen)
    assert ('"cp1250" selected' in page, "not Unicode" in page) == (True, False)

    send(teacher, "roster/apply", CZECH, fingerprint=hidden(page, "fingerprint"), **chosen)
    assert [pupil.real_name for pupil in pupils(own_app)] == ["Jiří Dvořák"]
    assert "Zoë" in preview(teacher, LIST, **chosen)  # the choice was for another file


def test_a_file_that_cannot_be_read_still_offers_the_encodings(teacher):
    page = send(teacher, "roster/preview", "Pavel Šťastný".encode("cp1250"))
    assert ('role="alert"' in page, "Central European (Windows-1250)" in page) == (True, True)


def test_a_french_reader_imports_a_spanish_list_and_the_stream_is_in_french(own_app, teacher):
    teacher.environ_base["HTTP_ACCEPT_LANGUAGE"] = "fr"
    text = "Nombre;Apellidos;Rol\nAna;Gil Ruiz;Alumna\nEva;Gil;Profesora"
    assert "Un membre du personnel" in preview(teacher, text)
    stream = import_list(teacher, text)
    assert ("Lecture de la liste" in stream, "1 ajout," in stream) == (True, True)
    assert [person.real_name for person in pupils(own_app)] == ["Ana Gil Ruiz"]
    assert "La liste est vide" in preview(teacher, "")
