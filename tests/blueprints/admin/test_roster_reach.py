import re

import pytest

from models.database import write
from models.school import change_school
from tests.support.exports import ONEROSTER_11, edited
from tests.support.importer import Importer

OTHERS = "Id,Name,Email,Class,Year\n0061,Pia Stone,pia@a.example,11Z,11"


@pytest.fixture
def head(own_app):
    importer = Importer(own_app)
    importer.imports(OTHERS)
    with own_app.app_context():
        write(change_school, own_classes_only=True)
    return importer


@pytest.fixture
def teacher(head):
    importer = Importer(head.app, "hfenn", "moderator")
    importer.imports("Id,Name,Class\n1,Nia Quill,7A")
    return importer


@pytest.mark.parametrize(
    "row",
    [
        "0061,Al Wu,,7A,",
        "61,Al Wu,,7A,",
        ",Al Wu,pia@a.example,7A,",
        "1,Nia Quill,pia@a.example,7A,",
        ",Pia Stone,,7A,",
        "0061,Pia Stone,,7A,",
        "0061,Pia Stone,,,Left",
    ],
)
def test_another_teachers_pupil_is_neither_shown_nor_changed(head, teacher, row):
    before = head.sql("SELECT * FROM players")[:2]
    content = f"Id,Name,Email,Class,Status\n{row}\n2,Omar Brook,,7A,"
    preview = teacher.preview(content).answer({2: head.pupils("id")[0]})
    assert not re.search(r"Pia|Stone|pia[.@]|11Z|0061", preview.text)
    preview.apply()
    assert head.sql("SELECT * FROM players")[:2] == before
    assert head.classes() == {"11Z": ["Pia*"], "7A": ["Nia*", "Omar*"]}


def test_a_question_offers_only_the_teachers_own_namesake(head, teacher):
    head.imports("Id,Name,Class\n9,Nia Quill,11Z")
    preview = teacher.preview("Name,Class\nNia Quill,7B")
    assert preview.asked == [2]
    assert not re.search("11Z|quill2|More than one", preview.text)


def test_new_classes_are_theirs_and_others_are_left_alone(head, teacher):
    preview = teacher.preview("Id,Name,Class,Class 2\n1,Nia Quill,11Z,Choir\n2,Omar Brook,11Z,")
    assert "not yours: 11Z" in preview.text
    assert "none of your classes" in preview.text
    preview.apply()
    assert head.classes() == {"11Z": ["Pia*"], "7A": ["Nia*"], "Choir": ["Nia"]}
    assert head.classes("class_teachers") == {"7A": ["hfenn"], "Choir": ["hfenn"]}


def test_they_cannot_import_into_another_teachers_class(head, teacher):
    theirs = head.class_id("11Z")
    assert teacher.client.get(f"/admin/roster?class={theirs}").status_code == 403
    assert teacher.send("apply", "Al Wu", into_class=theirs).status_code == 403


def test_an_export_does_not_give_them_a_class_or_rename_it(head):
    head.imports(ONEROSTER_11)
    before = head.classes()
    teacher = Importer(head.app, "hfenn", "moderator")
    preview = teacher.preview(edited(ONEROSTER_11, ("7A", "Mine"), ("French,F1", "11Z,F1")))
    assert preview.is_idle
    assert (head.classes(), "7A" in preview.text) == (before, False)


def test_one_class_s_list_does_not_close_sign_up_for_the_school(head, teacher):
    def box(importer, **fields):
        return re.findall(r'"close_signup" ?(\w*)>', importer.preview("Al Wu", **fields).html)

    into = head.class_id("7A")
    assert [box(head), box(head, into_class=into), box(teacher)] == [["checked"], [""], []]
    assert teacher.send("apply", "Al Wu", close_signup="on").status_code == 403
    assert head.sql("SELECT signup_is_open FROM school") == [(1,)]
