"""Friends' rooms, where they meet the ledger, the staff's pages and the school's settings."""

import pytest

from models.rooms.friends import MOST_AN_HOUR_FOR_A_PUPIL
from tests.support.forms import form_on, words_of
from tests.support.leaderboard import house_totals
from tests.support.school_rooms import MineRoom, Room, ZibbitRoom

GAMES = ["mine", "zibbit", "moles"]


@pytest.fixture
def pupils(school):
    return school.pupils(3, house="Tide")


@pytest.fixture
def pond(school, pupils):
    room = school.for_friends(ZibbitRoom, "zibbit", *pupils, game_seconds=100)
    room.do(pupils[0], "start")
    return room


def points_of(school, pupil):
    return school.sql("SELECT total(amount) FROM points WHERE player_id = ?", pupil.id)[0][0]


def play_again(pupil, room):
    return form_on(pupil.get(room.path), "/friends/zibbit").send(pupil.client).request.path


def write_ten_words(room, author):
    for half in ("one two three four five", "six seven eight nine ten"):
        room.write(author, half)
    room.finish_story()
    room.wait(40)


@pytest.mark.parametrize("game", GAMES)
def test_the_host_sees_no_real_name_or_staff_page_and_staff_see_the_room(school, pupils, game):
    host, friend, _ = pupils
    school.name(friend, "Zebedee", "Quirke")
    room = school.for_friends(Room, game, host, friend)
    assert "Waiting for the host" in room.watch().reads("prompt")
    room.do(host, "start")
    seen = host.get(room.path).text + "".join(room.pages[host].regions.values())
    assert "Remove somebody" in seen
    assert not any(text in seen for text in ("Zebedee", friend.username, "/admin", "Mute"))
    for path in (f"/admin{room.path}", f"{room.path}/summary", f"{room.path}/pupils.csv"):
        assert host.get(path).status_code == 403
    assert room.code not in school.visitor().get("/watch").text

    assert f"Friends’ room {room.code}, opened by {host.username}" in school.head.reads("/admin/")
    assert "Zebedee" in room.watch(as_desk=True).reads("register")
    room.do(host, "end")
    assert "Zebedee" not in host.reads(room.path)
    assert room.code in school.head.reads("/admin/").partition("Past friends’ rooms")[2]


def test_the_filter_the_logs_and_concerns_apply_and_a_removal_is_logged(school, pond, pupils):
    host, friend, _ = pupils
    assert pond.attempt(friend, "propose", phrase="you bellend").status_code == 409
    assert pond.attempt(friend, "propose", phrase="my dad hits me").status_code == 409
    pond.do(host, "remove", player_id=friend.id)
    assert "you bellend" in school.head.reads(f"/admin/messages?room={pond.code}")
    assert friend.username in school.head.reads("/admin/cases")
    assert "remove, as the host of a friends' room" in school.head.reads("/admin/audit")
    assert "teacher has taken" not in words_of(friend.get(pond.path))


def test_a_pupil_sets_no_text_no_holding_and_none_of_the_schools_rules(school, pupils):
    held = {"phrases_float": "when_the_teacher_lets_them", "opening_line": "you bellend"}
    room = school.for_friends(ZibbitRoom, "zibbit", *pupils, **held)
    room.do(pupils[0], "start")
    room.write(pupils[1], "Hello")
    assert room.story == "Hello"

    moles = school.for_friends(Room, "moles", *pupils, game_seconds=600, minutes=10, tables="7")
    moles.do(pupils[0], "start")
    moles.wait(3.01)
    state = moles.state(pupils[1])
    assert (round(state["seconds_left"]), "7" in state["asking"]) == (30, True)
    refused = pupils[0].post("/friends/mine", draw_seconds="soon")
    assert (refused.status_code, "Seconds to draw" in refused.text) == (400, True)


def test_the_open_room_friends_and_the_form_have_a_last_call_but_a_bare_request_has_none(school):
    pupils = school.pupils(9)
    form = form_on(school.head.get("/rooms/new/mine"), "/rooms")
    rooms = {
        "bare": school.mine(pupils),
        "form": MineRoom(school, form.send(school.head.client).request.path[-6:]),
        "open": MineRoom(school, pupils[0].client.post("/play/mine").location[-6:]),
        "friends": school.for_friends(MineRoom, "mine", pupils[0]),
    }
    last_calls = {n: r.handle._match.state.settings.last_call_seconds for n, r in rooms.items()}
    assert last_calls == {"bare": 0, "form": 20, "open": 20, "friends": 20}


def test_it_pays_up_to_a_daily_limit_across_rooms_and_says_so(school, pond, pupils):
    school.head.post("/admin/games", **{"zibbit.friends_limit": 14})
    host, friend, _ = pupils
    write_ten_words(pond, host)
    assert (points_of(school, host), pond.pages[host].regions["cap"].count("won all")) == (10, 0)
    write_ten_words(pond, host)
    assert "14 points" in pond.pages[host].reads("me")
    assert "won all that friends’ rooms pay" in pond.pages[host].regions["cap"]

    school.void(school.last_points_of(host))
    another = school.for_friends(ZibbitRoom, "zibbit", friend, host, game_seconds=100)
    another.do(friend, "start")
    write_ten_words(another, host)
    assert points_of(school, host) == 10
    assert house_totals(host.get("/leaderboard").text)["Tide"] == 3  # a quarter, rounded

    write_ten_words(school.zibbit([host, friend]), host)
    assert points_of(school, host) == 20


def test_alone_it_pays_nothing_until_a_friend_has_come(school, pupils):
    host, friend, _ = pupils
    room = school.for_friends(Room, "moles", host, minutes=5)
    room.do(host, "start")

    def bop_one():
        room.wait(3.01)
        while not room.state(host)["score"]:
            for mole in room.state(host)["moles"]:
                room.do(host, "swing", hole=mole["hole"], mole_id=mole["mole_id"])
            room.wait(0.5)
        room.wait(31)

    bop_one()
    assert (points_of(school, host), "On your own" in room.pages[host].regions["cap"]) == (0, True)
    room.join(friend).do(host, "again")
    bop_one()
    room.do(host, "end")
    assert points_of(school, host) > 0
    assert "voided" not in host.reads(room.path)


def test_staff_turn_them_off_which_ends_them_and_keeps_their_points(school, pond, pupils):
    host, teacher = pupils[0], school.add("teacher", "moderator")
    pond.write(host, "a frog")
    asked = teacher.post("/admin/friends-rooms", switch="off")
    assert asked.status_code == 409
    form_on(asked, "/admin/friends-rooms").send(teacher.client)
    school.keep_house()
    assert ("has ended" in host.reads(pond.path), points_of(school, host)) == (True, 2)
    assert host.post("/friends/mine").status_code == 403
    assert "with friends" not in host.reads("/")

    school.sql("UPDATE school SET own_classes_only = 1")
    assert teacher.post("/admin/friends-rooms", switch="on").status_code == 403
    school.head.post("/admin/friends-rooms", switch="on")
    assert host.post("/friends/mine").status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_they_keep_to_the_open_rooms_hours(school, pupils, game):
    room = school.for_friends(Room, game, pupils[0])
    school.sql("UPDATE school SET open_days = '[]'")
    assert pupils[1].post(f"{room.path}/join").status_code == 409
    assert pupils[1].post(f"/friends/{game}").status_code == 409
    school.keep_house()
    assert "has ended" in pupils[0].reads(room.path)


def test_asking_again_leads_back_and_other_settings_hand_the_old_room_on(school, pupils):
    host, friend, _ = pupils
    room = school.for_friends(Room, "mine", host, friend)
    assert host.post("/friends/mine").request.path == room.path
    assert room.code in friend.reads("/")
    assert host.post("/friends/mine", draw_seconds=30).request.path != room.path
    room.do(friend, "start")


def test_a_pupil_cannot_open_rooms_without_end(pupils):
    seconds = range(1, MOST_AN_HOUR_FOR_A_PUPIL + 2)
    statuses = [pupils[0].post("/friends/mine", draw_seconds=n).status_code for n in seconds]
    assert statuses == [200] * MOST_AN_HOUR_FOR_A_PUPIL + [400]


def test_playing_again_keeps_friends_together_but_not_one_who_was_removed(school, pond, pupils):
    host, friend, removed = pupils
    pond.do(host, "remove", player_id=removed.id)
    pond.do(host, "end")
    assert "Play again" not in removed.reads(pond.path)
    first, second = (play_again(each, pond) for each in (friend, host))
    third = removed.post("/friends/zibbit", after=pond.code).request.path
    assert first == second != third
    again = ZibbitRoom(school, first[-6:])
    again.do(friend, "start")
    state = again.state()
    assert round(state["game_end_utc_time"] - state["game_start_utc_time"]) == 100


@pytest.mark.parametrize("is_locked", [False, True])
def test_playing_again_undoes_nothing_that_a_teacher_did(school, pond, pupils, is_locked):
    host, friend, removed = pupils
    pond.do(school.head, "mute", player_id=host.id, muted=True)
    pond.do(school.head, "remove", player_id=removed.id)
    pond.do(school.head, "set_door", locked=is_locked)
    assert [pond.code in each.reads("/") for each in (friend, removed)] == [True, False]
    pond.do(host, "end")

    again = ZibbitRoom(school, play_again(host, pond)[-6:])
    assert play_again(friend, pond) == again.path
    again.connect(host, friend).do(host, "start")
    assert "muted" in again.attempt(host, "propose", phrase="hello").text
    assert again.attempt(host, "readmit", player_id=removed.id).status_code == 403
    for each in (removed, stranger := school.add("stranger")):
        each.post(f"{again.path}/join")
    seated = set(again.handle._match.seated())
    assert seated - {host.id, friend.id} == (set() if is_locked else {stranger.id})

    school.head.post(f"/admin/people/{removed.id}/erase")
    assert "Removed earlier" in again.watch(as_desk=True).reads("register")


def test_erasing_the_host_keeps_the_room_and_what_the_others_typed(school, pond, pupils):
    host, friend, _ = pupils
    pond.write(friend, "a tall frog")
    school.erase(host)
    school.restart()
    pond.do(friend, "end")
    assert "a tall frog" in school.head.reads(f"/admin/messages?room={pond.code}")
    assert points_of(school, friend) == 3
