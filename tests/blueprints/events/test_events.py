from collections import Counter

import pytest

from realtime.events import entering, running, spreading
from tests.support.forms import form_on, words_of
from tests.support.leaderboard import house_totals
from tests.support.school_rooms import MineRoom, Room, ZibbitRoom

HOUSES = {"Ember": 8, "Tide": 4, "Grove": 2}


@pytest.fixture
def pupils(school, monkeypatch):
    """Ember's first. They make two rooms."""
    monkeypatch.setattr(spreading, "ROOM_SIZE", 8)
    return [pupil for house, n in HOUSES.items() for pupil in school.pupils(n, house=house)]


@pytest.fixture
def event(school, pupils):
    return school.event("zibbit", pupils, game_seconds=100).do("start")


def scores(event):
    return [tuple(each.values()) for each in event.state()["houses"]]


def write_for(event, pupils, **words):
    """A pupil of each house that is named writes that many words, and the event is ended."""
    rooms = event.rooms(ZibbitRoom, pupils)
    for house, author in {"Ember": pupils[0], "Tide": pupils[8], "Grove": pupils[12]}.items():
        if house in words:
            room = next(each for each in rooms if author in each.pages)
            room.write(author, " ".join([house] * words[house]))
    event.do("end")


def test_one_code_gathers_pupils_who_are_dealt_evenly_and_begin_at_the_start(school, pupils):
    event = school.event("zibbit", pupils[1:])
    assert "You’re in!" in words_of(pupils[0].post("/join", code=event.code.lower()))
    pupils[1].post(f"{event.path}/leave")
    assert (event.state(pupils[0])["room"], scores(event)[0][:2]) == (None, ("Ember", 7))
    event.join(pupils[1], pupils[1]).do("start").do("start")
    rooms = event.rooms(ZibbitRoom, pupils)
    assert [room.state()["game_status"] for room in rooms] == ["IN_PLAY"] * 2
    for room in rooms:
        assert Counter(pupils.index(p) // 4 for p in room.pages if p in pupils[8:]) == {2: 2, 3: 1}
    assert pupils[0].post(f"{event.path}/join").request.path == rooms[0].path


def test_in_the_mine_every_team_is_of_one_house_and_a_late_house_gets_bots(school, pupils):
    event = school.event("mine", pupils, teams="mixed").do("start")
    late = school.pupils(1, house="Dawn")
    rooms = event.join(*late).rooms(MineRoom, pupils + late)
    houses = dict(map(tuple, school.sql("SELECT id, house_id FROM players")))
    for room in rooms:
        while room.state()["round"] < 2:
            room.next_phase()
    teams = [team["player_ids"] for room in rooms for team in room.state()["teams"]]
    assert all(len({houses[n] for n in team if n > 0}) <= 1 and len(team) >= 3 for team in teams)
    assert sorted(n for team in teams for n in team if n > 0) == [p.id for p in pupils + late]


def test_nobody_picks_their_own_room_or_slips_away_from_a_removal(school, event, pupils):
    first, second = event.rooms(ZibbitRoom, pupils)
    pupil, outsider = first.present[0], school.add("outsider")
    for person in (pupil, outsider):
        assert person.post(f"{second.path}/join").request.path == event.path
        assert second.attempt(person, "join").status_code == 403
    assert second.attempt(school.head, "set_door", guests="true").status_code == 409
    first.moderate("remove", player_id=pupil.id)
    pupil.post(f"{event.path}/leave")
    assert pupil.post(f"{event.path}/join").status_code == 403


def test_latecomers_fill_the_rooms_then_get_a_new_one_which_keeps_step(school, event, monkeypatch):
    monkeypatch.setattr(spreading, "FULL_ROOM", 8)
    monkeypatch.setattr(entering, "MOST_ENTRANTS", 18)
    late = school.pupils(4, house="Dawn")
    rooms = event.do("pause").join(*late).rooms(ZibbitRoom, late)
    assert sorted(len(room.pages) for room in rooms) == [1, 1, 2]
    assert all("Paused" in room.watch().reads("paused") for room in rooms)
    event.do("resume")
    rooms[2].propose(late[2], "hello")
    refused = school.add("onetoomany").post(f"{event.path}/join")
    assert (refused.status_code, "full" in refused.text) == (409, True)


def test_latecomers_avoid_a_locked_room_and_are_not_counted_if_all_are(school, event, pupils):
    first, second = event.rooms(ZibbitRoom, pupils)
    *late, too_late = school.pupils(4, house="Dawn")
    first.moderate("set_door", locked="true")
    assert {each.post(f"{event.path}/join").request.path for each in late} == {second.path}
    second.moderate("set_door", locked="true").moderate("pause")
    desk = school.head.reads(event.path)
    assert (desk.count("Locked"), desk.count("Paused")) == (2, 1)
    refused = too_late.post(f"{event.path}/join")
    assert (refused.status_code, "Every room" in refused.text) == (409, True)
    assert ("Dawn", 3) in [each[:2] for each in scores(event)]


def test_a_pupil_whose_room_was_ended_is_not_offered_it_again(event, pupils):
    first, second = event.rooms(ZibbitRoom, pupils)
    stopped, playing = first.present[0], second.present[0]
    assert "The event’s other rooms go on" in first.teacher.reads(first.path)
    first.moderate("end")
    assert "Your room has finished" in stopped.reads(event.path)
    assert ["Go to my game" in each.reads(event.path) for each in (stopped, playing)] == [
        False,
        True,
    ]


def test_the_desk_shows_the_time_that_is_left_only_in_a_timed_game(school, event, pupils):
    assert 'id="time-left"' not in school.head.get(event.path).text
    sitting = school.event("moles", pupils[:2], minutes=2).do("start")
    (room,) = sitting.rooms(Room, pupils[:2])
    assert "About 2 minutes left" in school.head.reads(sitting.path)
    sitting.do("pause")
    room.wait(70)
    assert "About 2 minutes left" in school.head.reads(sitting.path)
    sitting.do("resume")
    room.wait(70)
    assert "Less than a minute left" in school.head.reads(sitting.path)
    assert 'id="time-left"' not in school.head.get(sitting.do("end").path).text


@pytest.mark.parametrize("step", ["pause", "end"])
def test_a_step_that_a_crash_cut_short_is_finished_after_the_restart(
    school, event, pupils, monkeypatch, step
):
    codes = [room.code for room in event.rooms(ZibbitRoom, pupils)]
    with monkeypatch.context() as cut_off:
        cut_off.setattr(running, "_tell", lambda *_: False)
        event.do(step)
    assert "yet to follow" in school.head.reads(event.path)
    school.restart()
    school.keep_house()
    assert "yet to follow" not in school.head.reads(event.path)
    for code in codes:
        refused = ZibbitRoom(school, code).attempt(school.head, "start")
        assert refused.status_code == {"pause": 409, "end": 410}[step]


def test_steps_out_of_order_say_why_and_a_sitting_ends_the_event_by_itself(school, pupils):
    event = school.event("moles", [], minutes=0.1)
    assert [event.attempt(step).status_code for step in ("start", "pause", "dance")] == [
        409,
        409,
        400,
    ]
    rooms = event.join(*pupils).do("start").rooms(Room, pupils)
    school.keep_house()
    assert event.state()["status"] == "playing"
    for room in rooms:
        room.wait(10)
    school.keep_house()
    assert (event.state()["status"], event.attempt("resume").status_code) == ("ended", 410)
    assert school.add("late").post(f"{event.path}/join").status_code == 410


def test_a_small_house_wins_on_points_for_each_pupil_and_erasing_changes_nothing(
    school, event, pupils
):
    write_for(event, pupils, Ember=5, Tide=3, Grove=2)
    expected = [("Grove", 2, 2, 1), ("Tide", 4, 3, 0.75), ("Ember", 8, 5, 0.625), ("Dawn", 0, 0, 0)]
    assert scores(event) == expected
    school.erase(pupils[12])
    assert scores(event) == expected
    public = school.visitor().get(f"{event.path}/projector").text
    assert house_totals(public) == {"Grove": 1, "Tide": 0.75, "Ember": 0.62, "Dawn": 0}
    school.void(school.last_points_of(pupils[8]))
    assert [house for house, *_ in scores(event)][:2] == ["Grove", "Ember"]


def test_prizes_are_paid_once_after_the_end_and_a_tie_shares_a_place(school, event, pupils):
    prizes = {"first": 100, "second": 50, "third": 25}
    assert "End the event first" in school.head.post(f"{event.path}/prizes", **prizes).text
    write_for(event, pupils, Ember=4, Tide=4, Grove=2)
    stale, form = (form_on(school.head.get(event.path), "prizes") for _ in range(2))
    assert form.send(school.head.client, first="lots").status_code == 400
    form.send(school.head.client)
    assert "paid already" in stale.send(school.head.client, first=500).text
    cup = house_totals(school.head.get("/leaderboard").text)
    assert cup == {"Tide": 104, "Grove": 102, "Ember": 29, "Dawn": 0}
    desk = school.head.reads(event.path)
    assert ("Ember was paid 25 points" in desk, desk.count("was paid")) == (True, 3)


def test_a_result_counts_only_entrants_and_for_the_house_that_they_entered_for(
    school, event, pupils
):
    room = next(each for each in event.rooms(ZibbitRoom, pupils) if pupils[12] in each.pages)
    teacher = school.add("teacher", "moderator")
    dawn = "(SELECT id FROM houses WHERE name = 'Dawn')"
    school.sql(
        f"UPDATE players SET house_id = {dawn} WHERE id IN (?, ?)", teacher.id, pupils[12].id
    )
    room.join(teacher).write(teacher, "one two three")
    room.write(pupils[12], "four five")
    event.do("end")
    assert school.sql(f"SELECT sum(amount) FROM points WHERE house_id = {dawn}")[0][0] == 5
    assert [each for each in scores(event) if each[2]] == [("Grove", 2, 2, 1.0)]


def test_in_a_cup_for_each_pupil_a_place_is_worth_the_same_to_any_house(school, event, pupils):
    school.head.post("/admin/games/ranking", by="pupil")
    write_for(event, pupils, Ember=5, Grove=1)
    school.head.post(f"{event.path}/prizes", first=140, second=70)
    paid = school.sql("SELECT amount FROM points WHERE game = 'award' ORDER BY id")
    assert (paid[0][0] / HOUSES["Ember"], paid[1][0] / HOUSES["Grove"]) == (30, 15)


def test_the_desk_shows_every_rooms_alerts_and_only_its_own_staff_run_it(school, event, pupils):
    first, second = event.rooms(ZibbitRoom, pupils)
    first.attempt(first.present[0], "propose", phrase="you bellend")
    second.attempt(second.present[0], "propose", phrase="my dad hits me")
    event.do("pause")  # which saves the chat at once
    desk = school.head.reads(event.path)
    assert all(text in desk for text in ("you bellend", "1 alert", "A concern", second.code))
    assert "hits me" not in desk

    school.sql("UPDATE school SET own_classes_only = 1")
    teacher = school.add("teacher", "moderator")
    assert teacher.post(f"{event.path}/do", do="end").status_code == 403
    assert event.code not in teacher.reads("/events")
    for person in (teacher, pupils[0], school.visitor()):
        assert "bellend" not in person.reads(event.path)
