import re
from datetime import timedelta

import pytest

from models.database import utc_now
from models.safety.retention import forget_the_old
from tests.support.command_line import run_here
from tests.support.forms import agree, form_on, words_of
from tests.support.school_rooms import ZibbitRoom

WORRY = "my dad hits me"
ALERT = "A safeguarding concern is waiting"


@pytest.fixture
def teacher(school):
    return school.add("teacher", "moderator")


@pytest.fixture
def pupils(school):
    pupils = school.pupils(3)
    school.name(pupils[0], "Ivy", "Marsh")
    return pupils


@pytest.fixture
def room(school, teacher, pupils):
    """Its one case is Ivy's concern, with a phrase on either side."""
    opened = teacher.post("/rooms", game="zibbit", guests="on")
    room = ZibbitRoom(school, opened.request.path[-6:]).join(*pupils).moderate("start")
    room.propose(pupils[1], "going home soon")
    room.attempt(pupils[0], "propose", phrase=WORRY)
    room.propose(pupils[2], "said the frog")
    school.directory.check_rooms_are_mine()  # which saves them
    return room


def is_alerted(person):
    return ALERT in person.reads("/admin/people")


def days_later(school, days):
    with school.app.app_context():
        list(forget_the_old(utc_now() + timedelta(days=days), []))


def test_the_leads_and_the_rooms_teacher_are_alerted_and_no_other_staff(school, teacher, room):
    lead, other = (school.add(name, "moderator") for name in ("lead", "other"))
    people = (school.head, teacher, lead, other)
    assert list(map(is_alerted, people)) == [True, True, False, False]
    school.head.post("/admin/safeguarding", leads=lead.id)
    assert list(map(is_alerted, people)) == [False, True, True, False]

    paths = ["cases", "cases/1", "cases/1/case.csv", "cases/concerns.csv", "messages?words=dad"]
    paths += ["audit", "people/3/data.json", f"messages?room={room.code}"]
    for person, count in ((school.head, 0), (other, 0), (teacher, 6), (lead, 6)):
        assert sum(WORRY in person.get(f"/admin/{path}").text for path in paths) == count


def test_the_desks_mark_says_nothing_that_a_class_could_read(school, room):
    covering = school.add("covering", "moderator")
    mark = covering.get(f"/admin/cases/alert?room={room.code}")
    assert "/admin/cases" in mark.text
    assert not re.search("Ivy|concern|safeguard", words_of(mark))
    desk = covering.get(f"/admin/rooms/{room.code}").text
    assert ("A case is waiting" in desk, "Ivy" in desk) == (True, False)


def test_the_alert_stays_until_a_lead_takes_it_and_returns_with_more(school, teacher, room, pupils):
    school.head.reads("/admin/cases/1")
    assert teacher.post("/admin/cases/1", status="taken").status_code == 403
    assert is_alerted(school.head)
    form_on(school.head.get("/admin/cases/1")).send(school.head.client, status="taken")
    assert (is_alerted(school.head), is_alerted(teacher)) == (False, False)

    stale = form_on(school.head.get("/admin/cases/1"))
    room.attempt(pupils[0], "propose", phrase="im scared to go home")
    refused = stale.send(school.head.client, status="closed", note="All well")
    assert re.search("scared to go home.*More has come in.*All well", words_of(refused))
    assert is_alerted(school.head)


def test_a_case_shows_what_was_said_around_it_and_whose_notes_may_be_read(school, teacher, room):
    teacher.post("/admin/cases/1", note="She was quiet today")
    school.head.post("/admin/cases/1", note="Rang social care\r\nat noon", status="taken")
    page = school.head.reads("/admin/cases/1")
    assert re.search("Ivy Marsh Taken by head.*quiet today.*social care at noon", page)
    assert re.search(f"around it.*going home soon.*{WORRY} This case.*said the frog", page)
    for path in ("/admin/cases/1", "/admin/cases/1/case.csv"):
        page = teacher.get(path).text
        assert ("quiet today" in page, "social care" in page) == (True, False)
    exported = [(row["kind"], row["by"]) for row in school.head.sheet("/admin/cases/1/case.csv")]
    assert exported == [
        *(("concern", "Ivy Marsh"), ("note", "teacher"), ("note", "head"), ("status", "head")),
        *(("chat (said)", "pupil1"), ("chat (said)", "pupil2")),
    ]
    assert not any(row["about"] for row in school.head.sheet("/admin/audit.csv?words=case"))


def test_a_case_and_its_chat_outlive_the_retention_period_until_it_is_closed(school, room):
    guest = school.visitor()
    guest.post(f"{room.path}/join")
    guest.post(f"{room.path}/help", text="Please")
    room.moderate("end")
    school.sql("UPDATE remarks SET created_at = '2020-01-01 00:00:00' WHERE text LIKE 'said%'")
    days_later(school, 400)
    assert re.search("going home soon", school.head.reads("/admin/cases/1"))
    assert [row[0] for row in school.sql("SELECT text FROM remarks")] == ["going home soon"]
    assert "Please" in school.head.reads("/admin/cases/2")

    for case_id in (1, 2):
        school.head.post(f"/admin/cases/{case_id}", status="closed")
    days_later(school, 29)
    assert WORRY in school.head.reads("/admin/cases?closed=1")
    days_later(school, 31)
    for rows in ("cases", "case_entries", "remarks", "players WHERE role = 'GUEST'"):
        assert school.sql(f"SELECT * FROM {rows}") == []


def test_erasing_a_pupil_with_an_open_case_asks_first(school, room, pupils):
    ivy = pupils[0]
    question = school.head.post(f"/admin/people/{ivy.id}/erase")
    assert "safeguarding case that is not closed" in question.text
    school.head.post("/admin/leavers", pupil=ivy.id)
    assert "safeguarding case" in school.head.post("/admin/leavers/erase", all="on").text
    assert WORRY in school.head.get(f"/admin/people/{ivy.id}/data.json").text
    agree(school.head.client, question)
    assert (school.sql("SELECT * FROM case_entries"), is_alerted(school.head)) == ([], False)


def test_a_merged_pupil_keeps_their_case(school, room, pupils):
    kept = school.add("kept")
    agree(school.head.client, school.head.post(f"/admin/people/{kept.id}/merge", duplicate=3))
    folder = school.app.extensions["installation"].folder
    header, row = run_here(folder, "export", "concerns").stdout.splitlines()
    assert header == "time,username,room,text,status"
    assert re.fullmatch(rf"\d{{4}}-\S+[+-]\d\d:\d\d,kept,{room.code},{WORRY},open", row)


def test_a_report_is_a_case_that_any_teacher_can_close_and_raises_no_alert(school, room, pupils):
    school.head.post("/admin/cases/1", status="closed")
    phrase_id = room.state()["candidates"][0]["candidate_id"]
    room.moderate("remove_phrase", candidate_id=phrase_id)  # it can be reported even so
    for reporter in (pupils[0], pupils[0], pupils[2]):
        room.do(reporter, "report", candidate_id=phrase_id)
    other = school.add("other", "moderator")
    assert re.findall(r"Reported by (\w+)", other.reads("/admin/cases/2")) == ["Ivy", "pupil2"]
    assert not is_alerted(school.head)
    assert "involves: pupil2" in school.head.post(f"/admin/people/{pupils[2].id}/erase").text
    other.post("/admin/cases/2", status="closed")
    assert "No case is open" in other.reads("/admin/cases")


def test_a_lead_who_becomes_a_pupil_or_is_erased_leaves_the_administrators_alerted(school, room):
    for change in ("/admin/people/{}/erase", "/admin/people/{}"):
        lead = school.add("lead", "moderator")
        school.head.post("/admin/safeguarding", leads=lead.id)
        assert not is_alerted(school.head)
        school.head.post(change.format(lead.id), role="pupil", house_id="")
        assert is_alerted(school.head)


def test_whoever_takes_on_a_class_does_not_gain_its_earlier_cases(school, teacher, pupils):
    class_id = school.make_class("7B", pupils, [teacher])
    room = school.open_room(ZibbitRoom, "zibbit", **{"class": "7B"}).join(*pupils).moderate("start")
    room.attempt(pupils[0], "propose", phrase=WORRY)
    late = school.add("late", "moderator")
    school.make_class("7B", teachers=[late])
    assert [each.get("/admin/cases/1").status_code for each in (teacher, late)] == [200, 404]

    school.sql("UPDATE school SET own_classes_only = 1")
    assert late.get(f"/admin/rooms/{room.code}").status_code == 200
    room.moderate("end")
    school.make_class("7B", teachers=[next_years := school.add("next", "moderator")])
    for person, may_read in ((late, True), (next_years, False)):
        assert (person.get(f"{room.path}/pupils.csv").status_code == 200) is may_read
        assert (room.code in person.get(f"/admin/classes/{class_id}").text) is may_read


def test_the_list_shows_a_cases_gravest_line(school, pupils):
    room = school.zibbit(pupils)
    pupils[0].post(f"{room.path}/help", text="poo")
    for phrase in (WORRY, "i wanna die"):
        room.attempt(pupils[0], "propose", phrase=phrase)
        assert phrase in school.head.reads("/admin/cases")


def test_erasing_somebody_who_spoke_around_an_open_case_asks_first(school, room, pupils):
    asked = school.head.post(f"/admin/people/{pupils[1].id}/erase")
    assert "what they said around any other case" in words_of(asked)
