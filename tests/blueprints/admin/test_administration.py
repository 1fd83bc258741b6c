import csv
import re
from datetime import UTC, datetime, time, timedelta

import pytest
from sqlalchemy import select

from games.contract import LogKind
from models.database import db, utc_now, write
from models.people.nicknames import random_nickname
from models.people.players import Player
from models.people.sign_ups import add_guest
from models.points.ledger import Payment, pay
from models.rooms.records import find_room
from models.rooms.saved_work import NewWork, SavedWork, keep
from models.safety.chat_log import ChatLogEntry, NewLogEntry, add_to_chat_log
from models.safety.retention import forget_the_old
from models.school import School
from tests.support.client import PASSWORD
from tests.support.leaderboard import house_totals
from tests.support.pages import add_account, visit, visit_as_new


@pytest.fixture
def admin(own_app):
    return visit_as_new(own_app, "head", "admin")


@pytest.fixture
def ana(own_app, admin):
    """With points, a message, a drawing and a story."""
    ana = add_account(own_app, "ana", house="Tide")
    with own_app.app_context():
        room_id = find_room(admin.post("/rooms", data={"game": "mine"}).location[-6:]).id
        write(pay, "mine", room_id, [Payment(ana.id, 40, "dug")])
        write(
            add_to_chat_log,
            room_id,
            [NewLogEntry(LogKind.BLOCKED.value, ana.id, "=rude", "", None)],
        )
        for number, game in enumerate(["mine", "zibbit"]):
            write(keep, game, room_id, NewWork(number, '{"words": []}', (ana.id,)))
    return ana


def cup(client, **query):
    totals = house_totals(client.get("/leaderboard", query_string=query).text)
    return {name: total for name, total in totals.items() if total}


def stored(app, column):
    with app.app_context():
        return list(db.session.scalars(select(column)))


def test_points_are_awarded_and_voided_with_a_reason_and_audited(own_app, admin, ana):
    admin.post("/admin/points", data={"to": "ember", "amount": 900, "reason": "=Sports day"})
    admin.post("/admin/points", data={"to": "ANA", "amount": 5, "reason": "Kindness"})
    assert admin.post("/admin/points/1/void", data={"reason": " "}).status_code == 400
    for _ in range(2):
        admin.post("/admin/points/1/void", data={"reason": "Cheating"})
    assert cup(admin) == {"Ember": 900, "Tide": 5}

    rows = list(csv.reader(admin.get("/admin/points/ledger.csv").text.splitlines()))
    assert [row[5:7] for row in rows[1:]] == [
        ["40", ""],
        ["900", "'=Sports day"],
        ["5", "Kindness"],
        ["-40", "Cheating"],
    ]
    logged = csv.reader(admin.get("/admin/audit.csv?words=Kindness").text.splitlines()[1:])
    assert [row[1:4] for row in logged] == [["head", "Awarded 5 points", "ana"]]


def test_a_new_term_starts_from_nothing_and_the_old_one_can_still_be_read(admin, ana):
    admin.post("/admin/points/term", data={"name": "Spring"})
    assert [cup(admin), cup(admin, period="1"), cup(admin, period="all")] == [
        {},
        {"Tide": 40},
        {"Tide": 40},
    ]


def test_every_staff_page_opens(admin, ana):
    pages = re.findall(r'href="(/(?:admin|moles)/[^"]*)"', admin.get("/admin/").text)
    pages += [f"/admin/people/{ana.id}", "/admin/people/new", "/admin/people?search=%25&page=x"]
    pages += ["/admin/audit.csv", "/admin/people/people.csv", "/admin/points/totals.csv", "/me"]
    assert {path: admin.get(path).status_code for path in pages} == dict.fromkeys(pages, 200)
    assert "=rude" in admin.get("/admin/messages").text


def test_a_pupil_is_exported_and_erased_with_house_totals_intact(own_app, admin, ana):
    data = admin.get(f"/admin/people/{ana.id}/data.json").json
    assert (data["points"][0]["amount"], data["messages"][0]["text"]) == (40, "=rude")
    assert len(data["drawings_and_stories"]) == 2
    assert "argon" not in str(data)

    assert admin.post(f"/admin/people/{ana.id}/erase").status_code == 302
    assert (cup(admin), stored(own_app, Player.username)) == ({"Tide": 40}, ["head"])
    assert (stored(own_app, ChatLogEntry.text), stored(own_app, SavedWork.game)) == ([], ["zibbit"])
    assert ">ana<" not in admin.get("/admin/audit").text
    assert add_account(own_app, "ben").id != ana.id


def test_a_pupil_is_not_erased_while_their_room_cannot_forget_them(own_app, admin):
    ben = visit_as_new(own_app, "ben")
    ben.post("/play/mine")
    own_app.extensions["rooms"].stop()

    assert admin.post("/admin/people/2/erase").status_code == 503
    assert sorted(stored(own_app, Player.username)) == ["ben", "head"]


@pytest.mark.parametrize(("days", "games"), [(29, ["mine", "zibbit"]), (31, ["zibbit"])])
def test_chat_and_drawings_are_deleted_after_30_days_and_guests_sooner(own_app, ana, days, games):
    with own_app.app_context():
        write(add_guest, random_nickname)
        expiring = own_app.extensions["rooms"].games_whose_work_expires()
        list(forget_the_old(utc_now() + timedelta(days=days), expiring))
    assert sorted(stored(own_app, SavedWork.game)) == games
    assert len(stored(own_app, ChatLogEntry.id)) == (days < 30)
    assert sorted(stored(own_app, Player.username)) == ["ana", "head"]


def test_a_room_that_was_closed_to_spectators_stays_so_once_it_is_forgotten(own_app, admin):
    page = admin.post("/rooms", data={"game": "zibbit"}).location
    admin.post(f"{page}/do", data={"do": "set_door", "watchers": "staff"})
    admin.post(f"{page}/do", data={"do": "end"})
    with own_app.app_context():
        list(forget_the_old(utc_now() + timedelta(days=31), []))
    assert (own_app.test_client().get(page).status_code, admin.get(page).status_code) == (403, 200)


def test_roles_are_changed_by_administrators_alone_and_the_last_one_stays(own_app, admin, ana):
    teacher = visit_as_new(own_app, "teacher", "moderator")
    change = {"given_name": "Ana", "house_id": "2", "role": "admin"}
    assert teacher.post(f"/admin/people/{ana.id}", data=change).status_code == 400
    assert teacher.post("/admin/people/new", data={**change, "username": "x"}).status_code == 400
    assert teacher.post("/admin/people/1/card").status_code == 403
    assert (
        "only administrator" in admin.post("/admin/people/1", data={**change, "role": "pupil"}).text
    )
    assert "only administrator" in admin.post("/admin/people/1/erase").text

    admin.post(f"/admin/people/{ana.id}", data=change)
    with_the_old = visit(own_app).post("/login", data={"username": "ana", "password": PASSWORD})
    assert with_the_old.status_code != 302
    assert "Admin" in admin.get("/admin/people?search=ana").text.partition("<tbody")[2]
    assert cup(admin) == {"Tide": 40}
    added = admin.post("/admin/people/new", data={**change, "username": "deputy"})
    assert "deputy" in admin.get(added.location).text


def test_saving_a_guests_page_does_not_make_them_a_pupil(own_app, admin):
    with own_app.app_context():
        guest = write(add_guest, random_nickname)

    saved = admin.post(f"/admin/people/{guest.id}", data={"role": "pupil", "house_id": ""})
    assert (saved.status_code, "A guest has no details" in saved.text) == (400, True)
    assert sorted(stored(own_app, Player.role)) == ["admin", "guest"]


def test_the_open_rooms_keep_the_schools_hours(own_app, admin):
    school = School(
        time_zone="Australia/Perth", open_days=[0], opens_at=time(8), closes_at=time(16)
    )
    monday = datetime(2027, 1, 4, tzinfo=UTC)
    opens = [school.is_open_at(monday + timedelta(hours=hours)) for hours in (-0.1, 0, 7.9, 8, 24)]
    assert opens == [False, True, True, False, False]

    backwards = {"retention_days": 30, "opens_at": "16:00", "closes_at": "08:00"}
    assert "later than" in admin.post("/admin/safety", data=backwards).text
    admin.post("/admin/safety", data={"retention_days": 30, "opens_at": "", "closes_at": ""})
    closed = admin.post("/play/mine")
    assert (closed.status_code, "closed just now" in closed.text) == (409, True)


def sign_in(client, password):
    return client.post("/login", data={"username": "ana", "password": password}).status_code


def test_wrong_passwords_are_slowed_without_locking_the_pupil_out(own_app, monkeypatch):
    add_account(own_app, "ana")
    her_chromebook, rival = visit(own_app, "ana"), visit(own_app)
    assert [sign_in(rival, "guess") for _ in range(7)] == [401] * 5 + [429] * 2
    assert (sign_in(rival, PASSWORD), sign_in(visit(own_app), PASSWORD)) == (429, 302)

    assert [sign_in(visit(own_app), "guess") for _ in range(16)] == [401] * 15 + [429]
    assert sign_in(her_chromebook, PASSWORD) == 302
    monkeypatch.setattr(
        "blueprints.accounts.password_check.utc_now", lambda: utc_now() + timedelta(seconds=61)
    )
    assert sign_in(visit(own_app), PASSWORD) == 302


def test_i_can_change_my_own_password(own_app):
    ana = visit_as_new(own_app, "ana")
    assert ana.post("/me/password", data={"old": "wrong", "new": "new secret"}).status_code == 400
    page = ana.post(
        "/me/password", data={"old": PASSWORD, "new": "new secret"}, follow_redirects=True
    )
    assert ("Sign out" in page.text, sign_in(visit(own_app), "new secret")) == (True, 302)
