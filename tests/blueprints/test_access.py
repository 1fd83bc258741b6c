"""Who may use each route. The table follows the manual, and is never made from the routes."""

import re

import pytest

from tests.support.furnished import Furnished, path_of, routes
from tests.support.pages import visit, visit_as_new
from tests.support.school_rooms import Room

ROLES = ("signed out", "guest", "pupil", "moderator", "admin")

# A column for each role, in that order. The room takes guests, and anyone may watch it.
TABLE = """
# Anyone may look, sign in or up, practise, and knock at a room's door.
x x x x x  GET  /
x x x x x  GET  /healthz
x x x x x  GET  /static/<version>/<path:name>
x x x x x  GET  /login
x x x x x  POST /login
x x x x x  GET  /login/provider
x x x x x  GET  /login/provider/done
x x x x x  GET  /card/<token>
x x x x x  POST /card/<token>
x x x x x  GET  /signup
x x x x x  POST /signup
x x x x x  GET  /setup/<token>
x x x x x  POST /setup/<token>
x x x x x  POST /logout
x x x x x  GET  /leaderboard
x x x x x  GET  /leaderboard/display
x x x x x  GET  /leaderboard/events
x x x x x  GET  /mine/
x x x x x  GET  /moles/
x x x x x  GET  /zibbit/
x x x x x  GET  /watch
x x x x x  POST /practice/<game>
x x x x x  POST /join
x x x x x  POST /queue
x x x x x  GET  /rooms/<code>
x x x x x  POST /rooms/<code>/join
x x x x x  GET  /rooms/<code>/qr.svg
x x x x x  GET  /rooms/<code>/state
x x x x x  GET  /rooms/<code>/watch
x x x x x  GET  /rooms/<code>/watch/events
x x x x x  GET  /rooms/<code>/projector
x x x x x  GET  /rooms/<code>/projector/events
x x x x x  GET  /events/<code>
x x x x x  GET  /events/<code>/live
x x x x x  GET  /events/<code>/projector
x x x x x  GET  /events/<code>/qr.svg
x x x x x  GET  /events/<code>/state
x x x x x  GET  /events/<code>/watch

# A guest is signed in only to hold a seat.
. x x x x  GET  /rooms/<code>/ws
. x x x x  GET  /rooms/<code>/events
. x x x x  POST /rooms/<code>/do
. x x x x  POST /rooms/<code>/do-several
. x x x x  POST /rooms/<code>/help
. x x x x  GET  /zibbit/rooms/<code>/reportable
. x x x x  POST /rooms/<code>/rejoin
. x x x x  POST /rooms/<code>/leave

# A pupil plays for points, and has a page.
. . x x x  GET  /play/<game>
. . x x x  POST /play/<game>
. . x x x  POST /friends/<game>
. . x . .  POST /events/<code>/join
. . x x x  POST /events/<code>/leave
. . x x x  GET  /shop
. . x x x  GET  /shop/state
. . x x x  POST /shop/buy
. . x x x  POST /shop/wear
. . x x x  GET  /lessons/events
. . x x x  GET  /me
. . x x x  POST /me/language
. . x x x  POST /me/nickname
. . x x x  POST /me/password
. . x x x  GET  /me/answers
. . x x x  POST /me/answers
. . x x x  POST /me/practice/<id:assignment_id>

# A moderator also opens and moderates rooms, imports and manages pupils, and awards points.
. . . x x  GET  /admin/
. . . x x  GET  /rooms/new/<game>
. . . x x  POST /rooms
. . . x x  POST /admin/friends-rooms
. . . x x  GET  /admin/rooms/<code>
. . . x x  POST /admin/rooms/<code>/take-down/<id:number>
. . . x x  GET  /admin/rooms/<code>/not-arrived
. . . x x  GET  /admin/classes
. . . x x  POST /admin/classes
. . . x x  GET  /admin/classes/all
. . . x x  GET  /admin/classes/<id:class_id>
. . . x x  GET  /admin/classes/<id:class_id>/edit
. . . x x  POST /admin/classes/<id:class_id>/points
. . . x x  POST /admin/classes/<id:class_id>/name
. . . x x  POST /admin/classes/<id:class_id>/pupils
. . . x x  POST /admin/classes/<id:class_id>/pupils/remove
. . . x x  POST /admin/classes/<id:class_id>/teachers
. . . x x  POST /admin/classes/<id:class_id>/teachers/remove
. . . x x  POST /admin/classes/<id:class_id>/delete
. . . x x  GET  /admin/practice/new
. . . x x  POST /admin/practice/new
. . . x x  POST /admin/practice/<id:assignment_id>/withdraw
. . . x x  GET  /admin/reports/classes/<id:class_id>
. . . x x  GET  /admin/reports/classes/<id:class_id>/answers.csv
. . . x x  GET  /admin/reports/lessons/<code>
. . . x x  GET  /admin/reports/lessons/<code>/answers.csv
. . . x x  GET  /admin/reports/pupils/<id:player_id>
. . . x x  GET  /admin/reports/pupils/<id:player_id>/answers.csv
. . . x x  GET  /rooms/<code>/summary
. . . x x  GET  /rooms/<code>/pupils.csv
. . . x x  GET  /mine/rooms/<code>/words.csv
. . . x x  GET  /zibbit/rooms/<code>
. . . x x  GET  /zibbit/rooms/<code>/stories.txt
. . . x x  GET  /moles/marked
. . . x x  GET  /admin/messages
. . . x x  GET  /admin/cases
. . . x x  GET  /admin/cases/alert
. . . x x  GET  /admin/cases/concerns.csv
. . . x x  GET  /admin/cases/<id:case_id>
. . . x x  POST /admin/cases/<id:case_id>
. . . x x  GET  /admin/cases/<id:case_id>/case.csv
. . . x x  GET  /admin/audit
. . . x x  GET  /admin/sets
. . . x x  GET  /admin/sets/new
. . . x x  POST /admin/sets/new
. . . x x  POST /admin/sets/new/preview
. . . x x  GET  /admin/sets/<id:set_id>
. . . x x  GET  /admin/sets/<id:set_id>/set.csv
. . . x x  POST /admin/sets/<id:set_id>/settings
. . . x x  POST /admin/sets/<id:set_id>/swap
. . . x x  POST /admin/sets/<id:set_id>/copy
. . . x x  POST /admin/sets/<id:set_id>/delete
. . . x x  POST /admin/sets/<id:set_id>/questions
. . . x x  POST /admin/sets/<id:set_id>/questions/edit
. . . x x  POST /admin/sets/<id:set_id>/questions/delete
. . . x x  GET  /admin/words
. . . x x  POST /admin/words
. . . x x  POST /admin/words/delete
. . . x x  GET  /admin/roster
. . . x x  POST /admin/roster/preview
. . . x x  POST /admin/roster/apply
. . . x x  GET  /admin/people
. . . x x  GET  /admin/people/people.csv
. . . x x  GET  /admin/people/new
. . . x x  POST /admin/people/new
. . . x x  GET  /admin/people/<id:player_id>
. . . x x  POST /admin/people/<id:player_id>
. . . x x  GET  /admin/people/<id:player_id>/row
. . . x x  GET  /admin/people/<id:player_id>/row/edit
. . . x x  POST /admin/people/<id:player_id>/row/edit
. . . x x  POST /admin/people/<id:player_id>/points
. . . x x  POST /admin/people/<id:player_id>/card
. . . x x  GET  /admin/people/<id:player_id>/merge
. . . x x  POST /admin/people/<id:player_id>/merge
. . . x x  POST /admin/cards
. . . x x  GET  /admin/points/receivers
. . . x x  GET  /admin/points
. . . x x  POST /admin/points
. . . x x  POST /admin/points/<id:points_id>/void
. . . x x  GET  /admin/points/ledger.csv
. . . x x  GET  /admin/points/totals.csv
. . . x x  GET  /admin/points/houses.csv
. . . x x  GET  /events
. . . x x  POST /events
. . . x x  GET  /events/new/<game>
. . . x x  POST /events/<code>/do
. . . x x  POST /events/<code>/prizes
. . . x x  GET  /admin/assembly
. . . x x  GET  /admin/assembly/reveal
. . . x x  GET  /admin/assembly/certificate
. . . x x  POST /admin/assembly/freeze
. . . x x  POST /admin/assembly/picks/<id:work_id>
. . . x x  POST /admin/assembly/picks/clear

# An administrator also changes the settings, starts a term, and exports or erases a person.
. . . . x  GET  /admin/school
. . . . x  POST /admin/school
. . . . x  GET  /admin/games
. . . . x  POST /admin/games
. . . . x  GET  /admin/safety
. . . . x  POST /admin/safety
. . . . x  GET  /admin/safeguarding
. . . . x  POST /admin/safeguarding
. . . . x  POST /admin/safeguarding/test-mail
. . . . x  POST /admin/clock
. . . . x  GET  /admin/sign-in
. . . . x  POST /admin/sign-in/unlink
. . . . x  POST /admin/sign-in/unlink/<id:player_id>
. . . . x  POST /admin/points/term
. . . . x  GET  /admin/points/terms
. . . . x  POST /admin/points/terms/<id:term_id>/name
. . . . x  POST /admin/points/terms/<id:term_id>/remove
. . . . x  POST /admin/games/even
. . . . x  POST /admin/games/ranking
. . . . x  GET  /admin/people/<id:player_id>/data.json
. . . . x  POST /admin/people/<id:player_id>/erase
. . . . x  GET  /admin/leavers
. . . . x  POST /admin/leavers
. . . . x  POST /admin/leavers/bring-back
. . . . x  POST /admin/leavers/erase
. . . . x  GET  /admin/audit.csv
. . . . x  GET  /metrics
"""
ROWS = [line.split() for line in TABLE.splitlines() if line and not line.startswith("#")]
ALLOWED = {
    (method, rule): {role for role, mark in zip(ROLES, marks, strict=True) if mark == "x"}
    for *marks, method, rule in ROWS
}


@pytest.fixture
def furnished(school, monkeypatch):
    return Furnished(school, monkeypatch)


def is_turned_away(response):
    return response.status_code in (401, 403) or (response.location or "").startswith("/login")


def test_every_route_is_in_the_table_once(app):
    listed = sorted((method, rule) for *_, method, rule in ROWS)
    assert listed == sorted((method, rule.rule) for method, rule in routes(app))


@pytest.mark.slow
def test_every_route_lets_in_exactly_the_roles_in_the_table(furnished):
    school, wrong = furnished.school, []
    room = school.open_room(Room, "zibbit", guests="on")
    people = {role: school.add(role, role).id for role in ("pupil", "moderator", "admin")}
    people |= {"signed out": None, "guest": furnished.guest_in(room)}
    for method, rule in routes(school.app):
        allowed = ALLOWED[method, rule.rule]
        for role in ROLES:
            cookie, parts = furnished.cookie(people[role]), furnished.parts(rule)
            # Seats are kept to one room, since a player may not watch their own.
            if allowed == set(ROLES[1:]) or rule.rule == "/rooms/<code>/join":
                parts["code"] = room.code
                if people[role]:
                    furnished.send("POST", f"{room.path}/join", cookie)
            form = {"game": "mine", "code": room.code} if method == "POST" else None
            response = furnished.send(
                method, path_of(rule, parts), cookie, is_socket=rule.websocket, data=form
            )
            # A 404 would say nothing about who is let in. This school has no provider.
            is_lost = response.status_code == 404 and "provider" not in rule.rule
            is_faulty = is_lost or response.status_code >= 500
            if is_faulty or is_turned_away(response) == (role in allowed):
                wrong.append(f"{role}: {method} {rule} gave {response.status_code}")
    assert wrong == []


def test_a_moderator_can_do_nothing_to_a_member_of_staff(school):
    moderator, colleague = (school.add(name, "moderator") for name in ("one", "other"))
    for method, rule in routes(school.app):
        for person in (colleague, school.head) if "player_id" in rule.arguments else ():
            path = path_of(rule, {"player_id": str(person.id)})
            assert moderator.client.open(path, method=method).status_code == 403, (method, path)


def test_every_post_needs_the_csrf_token(own_app):
    client = visit_as_new(own_app, "head", "admin")
    del client.environ_base["HTTP_X_CSRFTOKEN"]
    for method, rule in routes(own_app):
        if method != "GET":
            path = path_of(rule, dict.fromkeys(rule.arguments, "999"))
            response = client.open(path, method=method)
            assert (response.status_code, "CSRF" in response.text) == (400, True), path


@pytest.mark.parametrize("path", ["/", "/login", "/watch", "/mine/", "/nowhere"])
def test_every_page_has_the_policy_and_the_token(app, path):
    page = app.test_client().get(path)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert '<meta name="csrf-token" content="' in page.text


def test_static_files_are_compressed_and_cached_for_good(app):
    client = visit(app)
    path = re.search(r'src="(/static/[^"]+htmx.js)"', client.get("/").text)[1]
    response = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert (response.content_encoding, response.mimetype) == ("gzip", "text/javascript")
    assert response.cache_control.immutable
    assert list(response.vary) == ["Accept-Encoding"]
    assert client.get("/static/x/../app.py").status_code == 404
