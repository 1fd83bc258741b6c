import re

import pytest

from models.database import write
from models.people.accounts import change_player
from models.people.house_changes import rename_houses
from tests.support.exports import EXPORTS, ONEROSTER_11, edited
from tests.support.importer import Importer
from tests.support.pages import add_account


@pytest.fixture
def head(own_app):
    return Importer(own_app)


@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.parametrize("is_zipped", [True, False])
def test_an_export_gives_classes_with_their_pupils_and_teachers(head, kind, is_zipped):
    add_account(head.app, "hfenn", "moderator")
    export = EXPORTS[kind] if is_zipped else list(EXPORTS[kind].items())
    preview = head.preview(export)
    assert "not linked to them: Una Vale." in preview.text
    preview.apply()

    form = ["Nia*", "Omar*"] if "OneRoster" in kind else ["Nia", "Omar"]
    assert head.classes() == {"7A": form, "French": ["Nia"], "French (F2)": ["Omar"]}
    assert head.classes("class_teachers") == {"7A": ["hfenn"]}
    assert head.preview(export).is_idle
    stored = repr(head.sql("SELECT * FROM players") + head.sql("SELECT * FROM audit"))
    assert not re.search("hunter2|2015-03|ros@", preview.html + stored)


def test_a_teacher_who_gets_an_account_later_is_linked_by_email(head):
    head.imports(ONEROSTER_11)
    teacher = add_account(head.app, "miss.v", "moderator")
    with head.app.app_context():
        write(change_player, teacher.id, email="uvale@a.example")
    head.imports(ONEROSTER_11)
    assert head.classes("class_teachers") == {"French": ["miss.v"]}
    assert "member of staff" in head.preview("Name,Email\nUna Vale,uvale@a.example").text


def test_classes_that_swap_names_are_still_the_same_classes(head):
    head.imports(ONEROSTER_11)
    form, french = head.class_id("7A"), head.class_id("French")
    swapped = edited(ONEROSTER_11, ("c1,,7A", "c1,,French"), ("c2,,French", "c2,,7A"))
    head.imports(swapped)
    assert (head.class_id("French"), head.class_id("7A")) == (form, french)
    assert head.preview(swapped).is_idle


def test_an_export_takes_over_a_class_that_has_no_id_and_moves_pupils_between_its_own(head):
    head.imports("Id,Name,Class,Class 2\ns1,Nia Quill,7a,Choir")
    head.imports(ONEROSTER_11)
    head.imports(edited(ONEROSTER_11, ("c2,s1", "c3,s1")))
    assert head.classes() == {
        "7A": ["Nia*", "Omar*"],
        "Choir": ["Nia"],
        "French (F2)": ["Nia", "Omar"],
    }


def test_a_change_of_class_moves_a_pupil_but_the_order_of_their_rows_does_not(head):
    head.imports("Id,Name,Class\n1,Nia Quill,7A\n1,Nia Quill,Choir")
    assert head.preview("Id,Name,Class\n1,Nia Quill,Choir\n1,Nia Quill,7A").is_idle
    head.imports("Id,Name,Class\n1,Nia Quill,7B")
    assert head.classes() == {"7B": ["Nia*"], "Choir": ["Nia"]}
    head.imports("Id,Name,Class\n1,Nia Quill,Choir")
    assert head.classes() == {"Choir": ["Nia*"]}
    assert head.sql("SELECT name FROM classes") == [("Choir",)]


def test_a_list_is_imported_into_a_class_beside_its_pupils_forms(head):
    head.imports("Id,Name,Class\n1,Nia Quill,7A")
    head.client.post("/admin/classes", data={"name": "Chess"})
    chess = head.class_id("Chess")
    link = f"/admin/roster?class={chess}"
    assert link in head.client.get(f"/admin/classes/{chess}/edit").text
    assert "Import pupils into Chess" in head.client.get(link).text
    head.imports("Id,Name\n1,Nia Quill\n2,Omar Brook", into_class=chess)
    assert head.classes() == {"7A": ["Nia*"], "Chess": ["Nia", "Omar*"]}, (
        "a new pupil has no other form"
    )
    assert head.client.get("/admin/roster?class=7A").status_code == 404


def test_a_teacher_who_imports_one_class_teaches_it(head):
    teacher = Importer(head.app, "hfenn", "moderator")
    teacher.imports("Name,Class\nNia Quill,7A")
    teacher.imports("Name,Class\nOmar Brook,7B\nJo Orr,7C")
    assert head.classes("class_teachers") == {"7A": ["hfenn"]}


def test_a_renamed_house_answers_to_its_old_name(head):
    head.imports("Name,House\nNia Quill,Larch")
    (larch,) = head.pupils("house_id")
    with head.app.app_context():
        write(rename_houses, {larch: "Rowan"})
    head.imports("Name,House\nNia Quill,Larch\nOmar Brook,larch house")
    assert head.pupils("house_id") == [larch, larch]
    assert ("Larch",) not in head.sql("SELECT name FROM houses")


def test_their_cards_are_only_those_of_that_import(head):
    head.imports("Name,Class\nNia Quill,9D")
    stream = head.imports("Name,Class\nOmar Brook,10E\nJo Orr,10E")
    head.imports("Name,Class\nAl Wu,10E")
    ids = dict(re.findall(r'form="cards" name="(\w+)" value="(\d+)"', stream))
    sheet = head.client.post("/admin/cards", data=ids).text
    assert sorted(re.findall(r'"typed">(\w+\.\w+)<', sheet)) == ["jo.orr", "omar.brook"]
    assert "their cards" not in head.imports("Name,Class,Year\nAl Wu,10E,10")
