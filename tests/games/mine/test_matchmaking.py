import pytest

from games.contract import MODERATOR, Refused, Start
from games.mine.commands import MovePlayer, PlanTeams
from games.mine.views import Hold, Waiting
from tests.support.mine_table import MineTable


def sizes(table):
    return sorted(len(team.player_ids) for team in table.teams)


@pytest.mark.parametrize(
    ("players", "team_size", "expected"),
    [
        (9, 4, [3, 3, 3]),
        (26, 4, [4, 4, 4, 4, 5, 5]),
        (99, 3, [3] * 33),
        (90, 30, [30, 30, 30]),
        (99, 30, [24, 25, 25, 25]),
    ],
)
def test_everyone_waiting_is_dealt_evenly(players, team_size, expected):
    assert sizes(MineTable.electing(players, team_size)) == expected


@pytest.mark.parametrize("team_size", [3, 4, 7, 30])
def test_rule_a_room_holds_9_to_99_players_in_3_to_33_teams_of_3_to_30(team_size):
    for players in range(9, 100, 5):
        dealt = sizes(MineTable.electing(players, team_size))
        assert sum(dealt) == players
        assert 3 <= len(dealt) <= 33
        assert 3 <= dealt[0] <= dealt[-1] <= min(30, dealt[0] + 1)


def test_the_hundredth_arrival_is_told_that_the_room_is_full():
    table = MineTable()
    table.arrive(99)
    with pytest.raises(Refused, match="room is full"):
        table.arrive()


def test_the_hold_screen_says_what_it_waits_for():
    table = MineTable()
    ana, *_ = table.arrive(7)
    assert table.seen(ana)["prompt"] == Waiting(Hold.PLAYERS, 2)
    with pytest.raises(Refused, match="Waiting for 2 more"):
        table.moderate(Start())

    table.arrive(2)
    table.wait(600)
    assert table.seen(ana)["prompt"] == Waiting(Hold.START, 0)


def test_the_open_room_counts_down_ten_seconds_from_nine_players():
    table = MineTable(hosted=False)
    table.arrive(8)
    table.wait(60)
    table.arrive()
    table.wait(9.9)
    table.arrive(3)
    assert table.phase == "waiting"

    table.wait(0.2)
    assert (table.phase, sizes(table)) == ("electing", [4, 4, 4])


def test_the_countdown_stops_below_nine_players():
    table = MineTable(hosted=False)
    ana, *_ = table.arrive(9)
    table.wait(5)
    table.leave(ana)
    table.wait(60)
    assert table.seen()["prompt"] == Waiting(Hold.PLAYERS, 1)


def test_rule_a_joiner_is_on_hold_until_two_others_make_a_team(table):
    late = table.arrive(2)
    table.next_round()
    assert table.seen(late[0])["team"].players_missing == 1

    late += table.arrive()
    assert table.summary(late[0])["me"]["team_id"] is None
    table.play_round()
    table.next_round()
    assert sorted(table.teams[-1].player_ids) == late


def test_rule_teams_are_on_hold_until_there_are_three(table):
    table.leave(*table.guessing_team())
    table.finish_round()
    assert table.phase == "reveal"
    progress = [team.distance for team in table.teams]

    table.wait(600)
    assert table.seen()["prompt"] == Waiting(Hold.PLAYERS, 3)
    table.arrive(3)
    assert table.phase == "electing"
    assert [team.distance for team in table.teams] == [*progress, 0]


def test_rule_nobody_joins_a_team_once_it_is_formed(table):
    team = table.guessing_teams[0]
    ana, ben, cai = team.player_ids
    table.leave(ana)
    table.arrive()
    table.next_round()
    assert team.player_ids == [ben, cai]


def test_rule_a_team_is_destroyed_when_its_last_member_leaves(table):
    team = table.guessing_teams[0]
    ana, ben, cai = team.player_ids
    table.leave(ana, ben)
    assert team in table.teams
    table.leave(cai)
    assert team not in table.teams


def test_the_cap_on_teams_holds_even_when_there_is_room_for_players():
    table = MineTable.electing(99)
    table.leave(*(team.player_ids[0] for team in table.teams[:3]))
    ana, *_ = table.arrive(3)
    table.next_round()
    assert len(table.teams) == 33
    assert not table.seen(ana)["team"].has_room_for_a_team


def test_a_moderator_rearranges_the_teams_before_start():
    table = MineTable(team_size=4)
    table.arrive(12)
    table.moderate(PlanTeams())
    first, second, _ = table.seen(MODERATOR)["roll"].teams
    moved = first.members[0].id

    table.moderate(MovePlayer(moved, second.team_slot))
    (late,) = table.arrive()
    table.moderate(Start())

    assert moved in table.teams[1].player_ids
    assert late in table.teams[0].player_ids
    with pytest.raises(Refused, match="once the game has started"):
        table.moderate(MovePlayer(moved, 0))


def test_a_plan_with_a_team_of_two_does_not_start():
    table = MineTable()
    table.arrive(9)
    table.moderate(PlanTeams())
    table.moderate(MovePlayer(table.seen(MODERATOR)["roll"].teams[0].members[0].id, 1))
    with pytest.raises(Refused, match="Amber has 2"):
        table.moderate(Start())


def test_a_pupil_whose_lid_is_shut_at_start_is_still_dealt_in():
    table = MineTable()
    ana, *_ = table.arrive(10)
    table.drop(ana)
    table.wait(30)
    table.moderate(Start())
    assert sizes(table) == [3, 3, 4]
