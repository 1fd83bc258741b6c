"""What a moderator does to a room, its door and what it has kept."""

import pytest

from tests.support.forms import form_on, words_of
from tests.support.school_rooms import Room


def guest_in(school, room):
    guest = school.visitor()
    assert guest.post(f"{room.path}/join").status_code == 200
    guest.id = school.sql("SELECT max(id) FROM players")[0][0]
    return guest


def is_seated(person, room):
    return 'id="region-me"' in person.get(room.path).text


@pytest.fixture
def gallery(school):
    """A mine whose first drawing has been guessed, and is still on the board."""
    room = school.mine(school.pupils(9))
    room.drawer, room.word = room.draw()
    room.guess(room.word)
    return room


def test_a_readmitted_guest_is_back_although_no_new_guest_is_let_in(school):
    room = school.zibbit([], guests="on")
    guest = guest_in(school, room)
    room.moderate("remove", player_id=guest.id).moderate("readmit", player_id=guest.id)
    assert guest.get(room.path).status_code == 200
    guest.post(f"{room.path}/join")
    assert is_seated(guest, room)
    assert "Sign in" in words_of(school.visitor().post(f"{room.path}/join"))


def test_a_readmitted_pupil_passes_a_locked_door_once_and_nobody_else_does(school):
    ana, ben, cai = school.pupils(3)
    room = school.zibbit([ana, ben]).moderate("set_door", locked="true")
    room.moderate("remove", player_id=ana.id)
    room.moderate("readmit", player_id=ana.id).moderate("readmit", player_id=cai.id)
    assert [each.post(f"{room.path}/join").status_code for each in (ana, cai)] == [200, 403]
    room.do(ana, "leave")
    assert ana.post(f"{room.path}/join").status_code == 403


@pytest.mark.parametrize(("who", "pupils_stay"), [("guests", True), ("everyone", False)])
def test_one_action_clears_the_seats_and_shuts_the_door_behind_them(school, who, pupils_stay):
    ana, ben = school.pupils(2)
    room = school.zibbit([ana, ben], guests="on")
    guests = [guest_in(school, room) for _ in range(5)]
    assert "Remove 5 guests" in room.watch(as_desk=True).reads("door")
    room.moderate("clear_seats", who=who)
    for person in (ana, *guests):
        person.post(f"{room.path}/join")
    assert [is_seated(each, room) for each in (ana, *guests)] == [pupils_stay] + [False] * 5


def test_the_watch_page_counts_the_people_who_are_there(school):
    ana, ben = school.pupils(2)
    room = Room(school, ana.client.post("/play/zibbit").location[-6:]).join(ana, ben)

    def count():
        school.directory.check_rooms_are_mine()  # which saves, as the next second would
        return school.visitor().reads("/watch").partition("Zibbit! The school’s open room ")[2][:8]

    assert count() == "2 player"
    room.drop(ana)
    assert count() == "1 player"
    school.restart()
    assert count() == "0 player"


def test_joining_by_command_is_attendance_too_and_erasing_finds_the_room(school):
    ana, ben, cai = school.pupils(3)
    room = school.zibbit([]).join(ben, cai)
    room.do(ana, "join")
    assert ana.username in school.head.reads(f"{room.path}/summary")
    (nickname,) = school.sql("SELECT nickname FROM players WHERE id = ?", ana.id)[0]
    school.head.post(f"/admin/people/{ana.id}/erase")
    assert nickname not in school.sql("SELECT snapshot FROM rooms")[0][0]


def test_a_story_that_is_deleted_in_its_break_is_gone(school):
    ana, ben = school.pupils(2)
    room = school.zibbit([ana, ben])
    room.write(ana, "one two three")
    room.finish_story()
    word_id = room.word_id(0)
    school.head.post(f"/admin/rooms/{room.code}/take-down/1")
    room.attempt(school.head, "remove_word", word_id=word_id)
    assert (room.pages[ana].reads("story"), school.sql("SELECT * FROM keepsakes")) == ("", [])
    assert "taken this story down" in room.pages[ana].reads("bank")


def test_a_drawing_that_is_deleted_leaves_the_board_and_its_word_stays(school, gallery):
    page = gallery.watch()
    school.head.post(f"/admin/rooms/{gallery.code}/take-down/1")
    (row,) = school.head.sheet(f"/mine/rooms/{gallery.code}/words.csv")
    assert (row["word"], row["teams_right"], page.ink) == (gallery.word, "2", "")
    assert "data-marks" not in school.head.get(gallery.moderate("end").path).text


def test_erasing_a_drawer_takes_the_drawing_and_leaves_its_word(school, gallery):
    page = gallery.watch()
    school.head.post(f"/admin/people/{gallery.drawer.id}/erase")
    (row,) = school.head.sheet(f"/mine/rooms/{gallery.code}/words.csv")
    assert (row["word"], page.ink) == (gallery.word, "")
    assert '"drawer":"","marks":""' in school.sql("SELECT content FROM keepsakes")[0][0]


@pytest.mark.parametrize("window", ["watch", "projector"])
def test_a_public_window_never_becomes_a_staff_page(school, gallery, window):
    page = school.head.get(f"{gallery.moderate('end').path}/{window}")
    after_deleting = form_on(page, "take-down").send(school.head.client)
    assert after_deleting.request.path == page.request.path
    for shown in (page, after_deleting):
        assert ("pupil0" in shown.text, ".csv" in shown.text) == (False, False)
    assert "pupil0" in school.head.get(gallery.path).text


def test_nobody_is_thanked_for_a_report_that_goes_nowhere(school):
    ana = school.pupils(1)[0]
    practice = Room(school, ana.client.post("/practice/mine").location[-6:]).connect(ana)
    refused = practice.attempt(ana, "report")
    assert (refused.status_code, "no teacher" in refused.text) == (409, True)
    assert "Report this drawing" not in ana.get(practice.path).text


def test_a_report_is_stored_before_its_sender_is_thanked(school, gallery):
    reporter = next(each for each in gallery.present if each is not gallery.drawer)
    gallery.do(reporter, "report")
    assert "Thank you" in gallery.pages[reporter].regions["me"]
    assert "Reported by" in school.head.reads("/admin/messages")


@pytest.mark.parametrize("game", ["mine", "zibbit"])
def test_going_back_to_a_practice_that_was_left_offers_another(school, game):
    visitor = school.visitor()
    path = visitor.client.post(f"/practice/{game}").location
    visitor.post(f"{path}/leave")
    for page in (visitor.get(path), visitor.post(f"{path}/join")):
        assert f"/practice/{game}" in page.text


def test_out_of_hours_play_gives_the_opening_times(school):
    (ana,) = school.pupils(1)
    hours = {"opens_at": "00:00", "closes_at": "00:01", "retention_days": 30}
    other_day = (int(school.sql("SELECT strftime('%w')")[0][0]) + 2) % 7
    school.head.post("/admin/safety", open_days=other_day, **hours)
    page = words_of(ana.post("/play/mine"))
    assert ("from 00:00 until 00:01 on " in page, "Oops" in page) == (True, False)
