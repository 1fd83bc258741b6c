"""Every figure about points agrees with the ledger, whatever has been corrected since."""

import re

import pytest

from games.mine.tunnel import SHARDS_PER_EMERALD
from models.database import write
from models.points.ledger import Payment, pay
from tests.support.leaderboard import house_totals

pytestmark = pytest.mark.slow

GROVE, DAWN = 2, 3


def cup(school, **query):
    totals = house_totals(school.head.get("/leaderboard", query_string=query).text)
    return {name: total for name, total in totals.items() if total}


def score(school, person, amount, game="moles"):
    cause = f"game {school.sql('SELECT count(*) FROM points')[0][0]}"
    with school.app.app_context():
        write(pay, game, None, [Payment(person.id, amount, cause)])
    return school.last_points_of(person)


def set_cup(school, **rules):
    school.head.post("/admin/games", **{f"moles.{name}": value for name, value in rules.items()})


def paid(school, person):
    return school.sql("SELECT total(amount) FROM points WHERE player_id = ?", person.id)[0][0]


def kept(page):
    emeralds, shards = re.search(r"Kept: (\d+) emeralds? (\d+) shard", page.reads("me")).groups()
    return int(emeralds) * SHARDS_PER_EMERALD + int(shards)


def team_figures(school, room):
    return [int(n) for n in re.findall(r'"Shards">(\d+)', school.head.get(room.path).text)]


@pytest.fixture
def story(school):
    """Ana's three words have been paid, and the room is in its break."""
    ana, ben = school.pupils(2, house="Grove")
    room = school.zibbit([ana, ben])
    room.write(ana, "one two three")
    room.finish_story()
    return ana, room


def test_ending_after_the_bell_pays_those_whom_it_cut_off_and_the_summary_agrees(school):
    pupils = school.pupils(9)
    room = school.mine(pupils)
    room.finish_level(pupils[0])
    while not all(team["carried_shards"] for team in room.state()["teams"]):
        room.play_round()
    due = {pupil: paid(school, pupil) + room.team_of(pupil)["carried_shards"] for pupil in pupils}
    room.drop(*pupils)
    room.wait(97)
    room.moderate("end", keep="true")
    assert {pupil: paid(school, pupil) for pupil in pupils} == due
    assert sorted(team_figures(school, room) * 3) == sorted(due.values())


def test_a_teams_figure_in_the_summary_follows_voids(school):
    pupils = school.pupils(9)
    room = school.mine(pupils)
    room.finish_level(pupils[0])
    room.moderate("end", keep="false")
    for (points_id,) in school.sql("SELECT id FROM points"):
        school.void(points_id)
    assert team_figures(school, room) == [0, 0, 0]
    assert "No house points" in school.head.reads(room.path)


def test_a_pupil_who_forfeited_a_level_is_told_why_it_is_not_theirs(school):
    pupils = school.pupils(9)
    room, ana = school.mine(pupils, election_seconds=600), pupils[0]
    room.drop(ana)
    room.wait(91)
    room.connect(ana).finish_level(ana)
    mate = next(p for p in pupils[1:] if p.id in room.team_of(ana)["player_ids"])
    is_marked = ['data-mark="missed"' in room.pages[each].regions["me"] for each in (ana, mate)]
    assert (is_marked, paid(school, ana)) == ([True, False], 0)
    assert "away too long to keep its shards" in room.pages[ana].reads("team")


def test_kept_is_the_ledgers_after_a_kick_a_void_and_a_restart(school):
    pupils = school.pupils(9)
    room, ana = school.mine(pupils), pupils[0]
    room.finish_level(ana)
    room.moderate("kick_team", team_id=room.team_of(ana)["team_id"])
    room.moderate("readmit", player_id=ana.id).join(ana)
    assert kept(room.pages[ana]) == paid(school, ana) > 0

    school.void(school.last_points_of(ana))
    room.settle()
    assert kept(room.pages[ana]) == 0
    school.restart()
    assert kept(room.connect(ana).pages[ana]) == 0


def test_points_in_zibbit_are_the_ledgers_after_leaving_and_coming_back(story):
    ana, room = story
    room.do(ana, "leave")
    assert "3 points" in room.join(ana).pages[ana].reads("me")


def test_bests_follow_corrections(school, story):
    ana, room = story
    score(school, ana, 51)
    school.void(score(school, ana, 57))
    room.moderate("remove_word", word_id=room.word_id(0))
    assert "Best game: 51 points" in ana.reads("/me")
    assert "Most in one story: 2." in ana.reads("/me")


@pytest.mark.parametrize("voids_first", [True, False])
def test_a_story_is_never_taken_back_twice(school, story, voids_first):
    ana, room = story
    award = school.last_points_of(ana)
    if voids_first:
        school.void(award)
    for _ in range(2):
        room.moderate("remove_word", word_id=room.word_id(0))
    school.void(award)
    school.head.post(f"/admin/points/{award + 1}/void", reason="And that one")
    assert (paid(school, ana), cup(school)) == (0, {})
    assert "0 points" in room.pages[ana].reads("me")


def test_a_correction_lands_in_the_term_and_house_of_what_it_corrects(school, story):
    ana, room = story
    room.moderate("pause")
    school.head.post("/admin/points/term", name="Spring")
    school.move(ana, DAWN)
    room.moderate("remove_word", word_id=room.word_id(0))
    assert (cup(school), cup(school, period="1")) == ({}, {"Grove": 2})


def test_voiding_points_makes_room_under_the_cap_for_the_house_that_won_the_next(school):
    (ana,) = school.pupils(1, house="Grove")
    set_cup(school, daily_cap=30, weight=2)
    first = score(school, ana, 28)
    school.move(ana, DAWN)
    score(school, ana, 16)
    assert cup(school) == {"Grove": 56, "Dawn": 4}
    school.void(first)
    assert cup(school) == {"Dawn": 32}


def test_a_void_goes_by_the_cap_that_each_game_was_played_under(school):
    (ana,) = school.pupils(1, house="Grove")
    set_cup(school, daily_cap=30)
    score(school, ana, 44)
    set_cup(school, daily_cap=100)
    school.move(ana, DAWN)
    school.void(score(school, ana, 20))
    assert cup(school) == {"Grove": 30}


def test_voiding_an_erased_pupils_points_takes_only_what_the_cup_was_given(school):
    (ana,) = school.pupils(1, house="Grove")
    set_cup(school, daily_cap=30)
    score(school, ana, 28)
    second = score(school, ana, 16)
    school.head.post(f"/admin/people/{ana.id}/erase")
    school.void(second)
    assert cup(school) == {"Grove": 28}


def test_staff_are_not_ranked_among_pupils(school):
    (ana,) = school.pupils(1)
    for game in ("moles", "mine"):
        score(school, ana, 5, game)
        score(school, school.head, 9, game)
    assert "You are number 1 " in ana.reads("/leaderboard")
    assert "Number 2" not in ana.reads("/me")
    assert ana.get("/mine/").text.count('class="rank ') == 1
    assert "Staff are not ranked" in school.head.reads("/leaderboard")


def test_a_result_says_how_much_the_daily_cap_let_through(school, story):
    ana, room = story
    set_cup(school, daily_cap=30)
    score(school, ana, 28)
    assert "2 of your 5 went to the House Cup" in ana.reads(school.play_moles(ana, 5).path)
    assert "daily limit" not in ana.reads(room.moderate("end").path)


def test_a_result_says_when_it_has_been_voided(school):
    (ana,) = school.pupils(1)
    game = school.play_moles(ana, 2)
    assert "voided" not in ana.reads(game.path)
    school.void(school.last_points_of(ana))
    assert "voided" in ana.reads(game.path)


def test_a_half_point_always_rounds_up_and_ranks_go_by_the_true_score(school):
    set_cup(school, weight=0.5)
    for house, amount in [("Ember", 33), ("Tide", 35), ("Grove", 36)]:
        (pupil,) = school.pupils(1, house=house)
        score(school, pupil, amount)
    assert list(cup(school).items()) == [("Grove", 18), ("Tide", 18), ("Ember", 17)]
    assert re.findall(r"rank-(\d)", school.head.get("/leaderboard").text) == ["1", "2", "3"]


def test_a_full_stop_is_a_word_nowhere(school):
    ana, ben = school.pupils(2)
    room = school.zibbit([ana, ben])
    room.write(ana, "one two three")
    room.write(ana, ".")
    room.finish_story()
    assert "3 words in the story · 3 points" in room.pages[ana].reads("me")
    assert "You wrote 3 words" in room.pages[ana].reads("bank")


def test_a_story_that_goes_over_the_cap_says_so_at_once_to_its_author_alone(school):
    school.head.post("/admin/games", **{"zibbit.daily_cap": 2})
    ana, ben = school.pupils(2)
    room = school.zibbit([ana, ben])
    room.write(ana, "one two three")
    room.write(ben, "four five")
    room.finish_story()
    assert ["limit" in room.pages[each].regions["cap"] for each in (ana, ben)] == [True, False]


def test_a_second_void_says_that_it_did_nothing_and_is_not_logged(school):
    points_id = score(school, school.pupils(1)[0], 5)
    school.void(points_id)
    again = school.head.post(f"/admin/points/{points_id}/void", reason="Me too")
    assert "voided already" in again.text
    assert school.head.reads("/admin/audit").count("Voided 5 points") == 1
