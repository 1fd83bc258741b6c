import re

import pytest

from tests.support.forms import agree, form_on, forms_on, words_of
from tests.support.school_rooms import Room, ZibbitRoom


@pytest.fixture
def teacher(school):
    return school.add("teacher", "moderator")


@pytest.fixture
def pupils(school):
    pupils = school.pupils(3, house="Tide")
    for pupil, name in zip(pupils, ["Ana", "Ben", "Émile"], strict=True):
        school.name(pupil, name, "O’Brien")
    return pupils


@pytest.fixture
def path(school, teacher, pupils):
    return f"/admin/classes/{school.make_class('7A', pupils, [teacher])}"


def start_button(teacher, game, class_name):
    forms = forms_on(teacher.get("/admin/classes"))
    return next(
        f for f in forms if [f.fields.get("game"), f.fields.get("class")] == [game, class_name]
    )


def room_of(school, opened):
    return ZibbitRoom(school, opened.request.path[-6:])


def setup_of(school, room):
    return school.sql("SELECT setup FROM rooms WHERE id = ?", room.id)[0][0]


def points(school):
    return dict(map(tuple, school.sql("SELECT player_id, sum(amount) FROM points GROUP BY 1")))


def test_a_class_is_made_by_hand_from_pupils_who_keep_their_form(school, teacher, pupils, path):
    edit = teacher.post("/admin/classes", name=" French  set 1 ").request.path
    offered = form_on(teacher.get(f"{edit}?search=emile o'brien"), "/pupils")
    offered.send(teacher.client, everyone="on")
    assert re.search("7A 3 pupils.*French set 1 1 pupil", teacher.reads("/admin/classes"))
    assert [row["class_name"] for row in teacher.sheet("/admin/people/people.csv")].count("7A") == 3
    assert "already a class called “7A”" in words_of(teacher.post("/admin/classes", name="7a"))


def test_one_press_starts_a_game_as_it_was_last_set_up_for_that_class(school, teacher, path):
    school.make_class("8B", teachers=[teacher])
    first = room_of(
        school, teacher.post("/rooms", game="zibbit", game_seconds=77, **{"class": "7A"})
    )
    teacher.post("/rooms", game="zibbit", game_seconds=88, slower="on", **{"class": "8B"})
    again = room_of(school, start_button(teacher, "zibbit", "7A").send(teacher.client))
    assert again.id != first.id
    assert setup_of(school, again) == setup_of(school, first) == '{"game_seconds": "77"}'


def test_a_past_lesson_is_run_again_with_another_class(school, teacher, path):
    school.make_class("8B", teachers=[teacher])
    chosen = {"game_seconds": 77, "slower": "on", "class": "7A"}
    first = room_of(school, teacher.post("/rooms", game="zibbit", **chosen)).moderate("end")
    link = re.search(r'href="([^"]+)" aria-label="Run again', teacher.get(path).text)[1]
    opened = form_on(teacher.get(link), "/rooms").send(teacher.client, **{"class": "8B"})
    assert setup_of(school, room_of(school, opened)) == setup_of(school, first)
    assert re.search("8B.*Zibbit! is open", teacher.reads("/admin/classes"))


def test_a_room_waits_on_its_classs_home_pages_until_it_ends(school, teacher, pupils, path):
    (other,) = school.pupils(1)
    room = room_of(school, start_button(teacher, "zibbit", "7A").send(teacher.client))
    assert (room.code in pupils[0].get("/").text, room.code in other.get("/").text) == (True, False)
    room.moderate("end")
    assert room.code not in pupils[0].get("/").text


def test_the_desk_names_who_has_not_arrived(school, teacher, pupils, path):
    room = room_of(school, start_button(teacher, "zibbit", "7A").send(teacher.client))
    absent = f"/admin/rooms/{room.code}/not-arrived"
    room.join(pupils[1])
    assert teacher.reads(absent) == "Not here yet from 7A (2) Ana O’Brien Émile O’Brien"
    school.head.post("/admin/leavers", pupil=pupils[2].id)
    room.join(pupils[0])
    assert teacher.reads(absent) == "All of 7A have arrived."


def test_tapped_pupils_or_the_whole_class_are_awarded_once(school, teacher, pupils, path):
    ana, ben, emile = pupils
    tapped = form_on(teacher.get(path), "/points")
    for _ in range(2):
        tapped.send(teacher.client, pupil=ben.id, amount=5, reason="Kindness")
    form_on(teacher.get(path), "/points").send(teacher.client, everyone="on", reason="Tidy")
    assert points(school) == {ana.id: 1, ben.id: 6, emile.id: 1}
    assert "Ben O’Brien 6 points this term" in teacher.reads(path)


def test_a_stale_page_awards_nobody_who_has_gone_or_come_since(school, teacher, pupils, path):
    before_one_came = form_on(teacher.get(path), "/points")
    (newcomer,) = school.pupils(1)
    school.make_class("7A", [newcomer])
    before_one_went = form_on(teacher.get(path), "/points")
    before_one_came.send(teacher.client, everyone="on", reason="Tidy")
    school.head.post("/admin/leavers", pupil=pupils[0].id)
    refused = before_one_went.send(teacher.client, everyone="on", reason="Tidy again")
    assert "The class has changed" in refused.text
    assert points(school) == {pupil.id: 1 for pupil in pupils}


def test_deleting_a_class_asks_and_keeps_its_pupils_points_and_room(school, teacher, pupils, path):
    stale = start_button(teacher, "zibbit", "7A")
    room = room_of(school, start_button(teacher, "zibbit", "7A").send(teacher.client))
    room.join(*pupils).moderate("start")
    agree(teacher.client, teacher.post(f"{path}/delete"))
    room.write(pupils[0], "Still here")
    room.finish_story()
    assert points(school) == {pupils[0].id: 2}
    assert "no class called “7A”" in words_of(stale.send(teacher.client))


def test_a_stale_rename_does_not_undo_a_colleagues(school, teacher, path):
    stale = form_on(teacher.get(f"{path}/edit"), "/name")
    school.head.post(f"{path}/name", name="8A")
    assert "just renamed this class “8A”" in words_of(stale.send(teacher.client, name="7Z"))
    assert "Name: “7A” → “8A”" in school.head.reads("/admin/audit?words=renamed")


def test_only_an_administrator_gives_a_colleague_a_class(school, teacher, pupils, path):
    colleague = school.add("colleague", "moderator")
    assert teacher.post(f"{path}/teachers", teacher=colleague.id).status_code == 403
    assert (
        "not a member of staff" in school.head.post(f"{path}/teachers", teacher=pupils[0].id).text
    )
    school.head.post(f"{path}/teachers", teacher=colleague.id)
    assert "7A 3 pupils" in colleague.reads("/admin/classes")


@pytest.mark.parametrize("typed", ["émile", "EMILE", "E\u0301mile", "o'brien emi", "OBrien Émile"])
def test_a_name_is_found_however_it_is_typed(teacher, pupils, typed):
    assert "Found 1 person" in teacher.reads(f"/admin/people?search={typed}")


def test_an_award_by_name_never_guesses_between_namesakes(school, teacher, pupils):
    school.name(pupils[1], "Ana", "O'Brien")
    refused = teacher.post("/admin/points", to="ana obrien", amount=1, reason="Kind")
    assert "Choose a username: pupil" in words_of(refused)
    teacher.post("/admin/points", to="emile o'brien", amount=1, reason="Kind")
    assert points(school) == {pupils[2].id: 1}


def test_the_audit_log_is_filtered_by_who_whom_what_and_when(school, teacher, pupils):
    teacher.post("/admin/points", to="pupil0", amount=4, reason="Kindness")
    school.head.post("/admin/points", to="pupil1", amount=9, reason="Tidy")
    school.sql("UPDATE audit SET created_at = '2020-02-03 12:00:00' WHERE details LIKE '%Tidy%'")

    def found(query):
        return re.findall(r"Awarded (\d)", school.head.reads(f"/admin/audit?{query}"))

    queries = [
        "by=teach",
        "about=ben",
        "words=kindness",
        "from=2020-02-03&until=2020-02-03",
        "by=%25",
    ]
    assert list(map(found, queries)) == [["4"], ["9"], ["4"], ["9"], []]


def test_a_classs_page_opens_at_its_top(teacher, path):
    assert "autofocus" not in teacher.get(path).text


def test_a_new_teacher_is_led_to_a_first_lesson_and_then_left_alone(school):
    def step():
        found = re.search(
            r"(?s)aria-current=step>.*?</b>(.*?)<", school.head.get("/admin/classes").text
        )
        return found and found[1].strip()

    assert step() == "Name your class"
    assert school.head.post("/admin/classes", name="7A").request.path == "/admin/roster"
    assert step() == "Add its pupils"
    school.make_class("7A", school.pupils(2))
    school.sql("UPDATE players SET password_hash = NULL WHERE role = 'PUPIL'")
    assert (step(), "2 pupils have no card" in school.head.reads("/admin/classes")) == (
        "Print their cards",
        True,
    )
    assert (
        form_on(school.head.get("/admin/classes"), "/cards").send(school.head.client).status_code
        == 200
    )
    assert step() == "Press a game"
    assert "who a worried pupil should talk to" in school.head.reads("/admin/classes")
    form_on(school.head.get("/admin/classes"), "/rooms").send(school.head.client)
    assert step() is None


def test_a_first_class_is_a_form_and_a_second_is_not(school):
    (ana,) = school.pupils(1)
    for name in ("5P", "Chess"):
        editing = school.head.post("/admin/classes", name=name)
        assert ("pupil0" in words_of(editing)) == (name == "5P"), "offered while in no class"
        school.head.post(editing.request.path.replace("/edit", "/pupils"), pupil=ana.id)
    assert school.head.sheet("/admin/people/people.csv")[1]["class_name"] == "5P"


def test_a_room_that_nobody_joined_is_not_offered_again_but_one_in_use_is(school):
    (ana,) = school.pupils(1)
    school.make_class("7A", [ana])
    used, _forgotten, latest = (
        school.open_room(ZibbitRoom, "zibbit", **{"class": "7A"}) for _ in range(3)
    )
    used.join(ana)
    latest.moderate("end")
    assert re.findall(r'id="lesson-(\w+)"', ana.get("/").text) == [used.code]


def test_a_game_is_not_started_over_the_heads_of_pupils_in_another(school):
    ana, ben = school.pupils(2)
    school.make_class("7A", [ana, ben], [school.head])

    def press():
        return form_on(school.head.get("/admin/classes"), "/rooms").send(school.head.client)

    press()
    first = Room(school, press().request.path[-6:]).join(ana).join(ben)  # which saves who is there
    question = press()
    assert "Pupils of 7A are in Emerald Mine" in words_of(question)
    second = agree(school.head.client, question).request.path[-6:]
    assert "has ended" in ana.reads(first.path)
    assert re.findall(r'id="lesson-(\w+)"', ana.get("/").text) == [second]


def test_typing_the_name_of_a_class_that_exists_offers_it(school):
    school.make_class("7B")
    page = school.head.post("/admin/classes", name="7b")
    assert "already a class called “7B”" in words_of(page)
    assert 'aria-label="I teach 7B"' in page.text


def test_an_administrator_is_reminded_until_a_worried_pupil_has_somebody_to_talk_to(school):
    school.zibbit([])
    assert "a worried pupil" in school.head.reads("/admin/classes")
    school.head.post("/admin/safeguarding", who_to_talk_to="Find the nurse.")
    assert "a worried pupil" not in school.head.reads("/admin/classes")
