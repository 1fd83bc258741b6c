import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select
from sqlalchemy.exc import IntegrityError

from models.database import Rejected, db, write
from models.house_changes import set_houses
from models.leases import claim_room
from models.players import Player
from models.points import Payment, Points, pay
from models.rankings import Contest, place_of, top_places
from models.room_saves import Save, save_rooms
from models.rooms import add_class_room
from tests.support.pages import add_account

MINE = Contest.of_game("mine")


@pytest.fixture
def players(own_app):
    players = [add_account(own_app, f"pupil{number}") for number in range(4)]
    with own_app.app_context():
        yield players


def ledger_total():
    return db.session.scalar(select(func.sum(Points.amount))) or 0


def save_of(room, *payments, snapshot="new"):
    return Save(
        room.id,
        room.epoch,
        "mine",
        1.0,
        snapshot,
        payments,
        players=0,
        is_listed=False,
        has_ended=False,
    )


def test_the_migrations_make_exactly_the_models(players):
    context = MigrationContext.configure(db.session.connection())
    assert compare_metadata(context, db.metadata) == []


def test_a_cause_is_paid_once_and_records_the_house_at_the_time(players):
    ana = players[0]
    for _ in range(2):
        write(pay, "mine", None, [Payment(ana.id, 7, "level 1")])
    write(pay, "mine", None, [Payment(ana.id, 7, "level 1"), Payment(ana.id, 5, "level 2")])
    assert (ledger_total(), place_of(ana, MINE).total) == (12, 12)
    assert set(db.session.scalars(select(Points.house_id))) == {ana.house_id}


def test_rule_players_are_ranked_by_shards_and_equal_totals_share_a_rank(players):
    totals = zip(players, [5, 9, 9], strict=False)
    write(pay, "mine", None, [Payment(each.id, total, each.username) for each, total in totals])
    assert [(p.rank, p.total) for p in top_places("mine", 10)] == [(1, 9), (1, 9), (3, 5)]
    assert [place_of(each, MINE).rank for each in players[:3]] == [3, 1, 1]
    assert place_of(players[3], MINE) is None


def test_a_process_that_has_lost_a_room_can_neither_save_nor_pay(players):
    room_id = write(add_class_room, "mine", "old", players[0].id, False).id
    stale = write(claim_room, room_id, "a", None)
    write(claim_room, room_id, "a", None)
    assert write(save_rooms, [save_of(stale, Payment(players[0].id, 7, "x"))]) == {room_id}
    assert (ledger_total(), write(claim_room, room_id, "a", None).snapshot) == (0, "old")


def test_a_snapshot_is_not_stored_without_its_points(players):
    room = write(
        claim_room, write(add_class_room, "mine", "old", players[0].id, False).id, "a", None
    )
    with pytest.raises(IntegrityError):
        write(save_rooms, [save_of(room, Payment(players[0].id, None, "no amount"))])
    assert write(claim_room, room.id, "a", None).snapshot == "old"


def test_pupils_are_spread_evenly_even_when_their_house_is_removed(players):
    assert [each.house_id for each in players] == [0, 1, 2, 3]
    write(set_houses, {0: "Red", 5: "Blue"})
    assert sorted(db.session.scalars(select(Player.house_id))) == [0, 0, 5, 5]


def test_a_house_with_points_cannot_be_removed(players):
    write(pay, "mine", None, [Payment(players[3].id, 1, "x")])
    with pytest.raises(Rejected, match="Dawn has earned points"):
        write(set_houses, {0: "Red", 1: "Blue"})
    assert db.session.get(Player, players[2].id).house.name == "Grove"
