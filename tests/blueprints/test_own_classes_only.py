"""A teacher who is limited to their own classes can reach no other pupil, by any route."""

import re

import pytest

from games.questions.sums import times
from tests.support.forms import agree, words_of
from tests.support.furnished import Furnished, path_of, routes
from tests.support.learners import answer, store
from tests.support.school_rooms import ZibbitRoom

pytestmark = pytest.mark.slow

# Each is only ever the outsider's: their names, what they typed, and what staff wrote of them.
SECRETS = re.compile("zebedee|quillon|xanthe|4471123|marmalade|lost property", re.IGNORECASE)


def limit(school, is_on=True):
    school.sql("UPDATE school SET own_classes_only = ?", is_on)


class Divided:
    """Two classes, each of which has been taught, by two teachers."""

    def __init__(self, school, monkeypatch):
        self.school, self.furnished = school, Furnished(school, monkeypatch)
        self.teacher, self.outsider = school.add("teacher", "moderator"), school.add("zebedee")
        self.own_pupil = school.add("ivy")
        school.name(self.outsider, "Quillon", "Xanthe")
        school.name(self.own_pupil, "Ivy", "Marsh")
        details = "email = 'zebedee@x.org', school_id = '4471123', password_hash = 'a hash'"
        school.sql(f"UPDATE players SET {details} WHERE id = ?", self.outsider.id)
        self.mine = school.make_class("7B", [self.own_pupil], [self.teacher])
        self.theirs = school.make_class("9X", [self.outsider])

        self.their_room = school.zibbit([self.outsider, *self.furnished.pupils[:2]])
        self.their_room.attempt(self.outsider, "propose", phrase="marmalade you bellend")
        self.their_room.attempt(self.outsider, "propose", phrase="my dad hits me marmalade")
        self.their_room.write(self.outsider, "Once upon a time")
        self.their_room.do(self.furnished.pupils[0], "report", word_id=self.their_room.word_id(0))
        self.their_room.finish_story()
        school.play_moles(self.outsider, 1)
        school.head.post("/admin/points", to="zebedee", amount=3, reason="Lost property")
        for _ in range(12):
            school.visitor().post("/login", username="zebedee", password="")
        opened = self.teacher.post("/rooms", game="zibbit", **{"class": "7B"})
        self.my_room = ZibbitRoom(school, opened.request.path[-6:]).join(self.own_pupil)
        self.practice_id = self.furnished.practice_for("9X")
        missed = answer(self.outsider.id, times(7, 8), False, "4471123")
        store(school.app, self.their_room.id, [missed])
        store(
            school.app, self.my_room.id, [missed._replace(player_id=self.own_pupil.id, given="54")]
        )
        limit(school)

    def about_the_outsider(self):
        tables = {"players": "id", "points": "player_id", "class_pupils": "player_id"}
        rows = [
            self.school.sql(f"SELECT * FROM {table} WHERE {key} = ?", self.outsider.id)
            for table, key in tables.items()
        ]
        state = self.their_room.state()
        rows.append(self.school.sql("SELECT * FROM assignments WHERE class_id = ?", self.theirs))
        return [list(map(tuple, each)) for each in rows], state["story"], state["game_status"]

    def requests(self):
        """Every route, aimed at the outsider by its path, and then by each of its fields."""
        outsider, room = self.outsider, self.their_room
        theirs = {"player_id": outsider.id, "class_id": self.theirs, "code": room.code, "number": 1}
        concern, report = self.school.sql("SELECT id FROM cases WHERE player_id = ?", outsider.id)
        theirs["case_id"], theirs["assignment_id"] = concern["id"], self.practice_id
        theirs["work_id"] = theirs["term_id"] = 1
        theirs["points_id"] = self.school.last_points_of(outsider)
        mine = {"player_id": self.own_pupil.id, "class_id": self.mine, "code": self.my_room.code}
        mine["case_id"] = report["id"]  # which is no more theirs than the concern
        by_id = dict.fromkeys(["pupil", "shown", "duplicate", "player_id"], outsider.id)
        by_id["due_on"], by_id["tables"] = self.furnished.next_week, "7"
        by_id |= {"first_id": 1, "last_id": 999, "amount": 1, "reason": "Why", "game": "zibbit"}
        aims = [
            {},
            {**by_id, "do": "remove"},
            {**by_id, "to": "zebedee", "everyone": "on", "do": "end"},
            {**by_id, "class": "9X", "class_name": "9X", "everyone": "on"},
            {"room": room.code, "like": room.code, "code": room.code, "desk": 1},
            dict.fromkeys(["search", "about", "to"], "an"),
            *({name: "xanth"} for name in ("by", "to", "pupil")),
            {"words": "a", "closed": 1, "status": "closed"},
            {"pasted": "First name,Last name,ID,Class\nAl,Wu,4471123,7B\nQuillon,Xanthe,,7B"},
        ]
        for method, rule in routes(self.school.app):
            if re.search("/setup|/card/|/logout|/me/|/delete$|/remove$", rule.rule):
                parts_of = [theirs] if "class_id" in rule.arguments else []  # or it would lose all
            else:
                parts_of = [theirs, mine] if rule.arguments else [{}]
            for parts in parts_of:
                usual = {"game": "zibbit", "name": "x", "version": "1", "set_id": 1, **theirs}
                path = path_of(rule, {name: str(v) for name, v in (usual | parts).items()})
                for aim in aims:
                    if parts is not mine or aim.get("do") != "end":
                        yield method, path, rule.websocket, aim


@pytest.fixture
def divided(school, monkeypatch):
    return Divided(school, monkeypatch)


def leaks(divided, only=None):
    found, cookie = set(), divided.furnished.cookie(divided.teacher.id)
    for method, path, is_socket, aim in divided.requests():
        if is_socket or (only and f"{method} {path}" not in only):
            continue
        sent = {"query_string" if method == "GET" else "data": aim}
        response = divided.furnished.send(method, path, cookie, **sent)
        assert response.status_code < 500, (method, path, aim)
        typed = set(SECRETS.findall(str(aim).lower()))  # which a page may repeat
        if set(SECRETS.findall(response.get_data().decode(errors="replace").lower())) - typed:
            found.add(f"{method} {path}")
    return found


def test_no_route_shows_or_changes_a_pupil_of_another_class(divided):
    before = divided.about_the_outsider()
    assert leaks(divided) == set()
    assert divided.about_the_outsider() == before


def test_without_the_setting_the_same_walk_finds_them(divided):
    limit(divided.school, False)
    code, outsider_id = divided.their_room.code, divided.outsider.id
    telling = {
        f"GET {path}"
        for path in f"""/admin/people /admin/people/people.csv /admin/people/{outsider_id}
        /admin/points /admin/points/ledger.csv /admin/points/totals.csv /admin/points/receivers
        /admin/messages /admin/cases /admin/audit /rooms/{code}/summary
        /rooms/{code}/pupils.csv /admin/reports/classes/{divided.theirs}
        /admin/reports/classes/{divided.theirs}/answers.csv /admin/reports/pupils/{outsider_id}
        /admin/reports/pupils/{outsider_id}/answers.csv /admin/reports/lessons/{code}
        /admin/reports/lessons/{code}/answers.csv""".split()
    }
    assert leaks(divided, only=telling) == telling


def test_they_keep_everything_for_their_own_pupils(divided):
    teacher, ivy = divided.teacher, divided.own_pupil
    assert "Awarded 2 points to Ivy Marsh" in words_of(
        teacher.post("/admin/points", to="ivy marsh", amount=2, reason="Kind")
    )
    for path in ("/admin/people", "/admin/points", "/admin/audit", f"/admin/people/{ivy.id}"):
        assert "Ivy Marsh" in teacher.reads(path)
    assert [row["username"] for row in teacher.sheet("/admin/points/totals.csv")] == ["ivy"]
    assert "Ivy Marsh" in teacher.reads(f"/admin/reports/lessons/{divided.my_room.code}")
    assert teacher.post(f"/admin/practice/{divided.practice_id}/withdraw").status_code == 403
    assert divided.my_room.code in teacher.reads("/admin/")
    assert divided.their_room.code not in teacher.reads("/admin/")


def test_their_ledger_has_each_of_their_rows_once_and_in_order(divided, monkeypatch):
    monkeypatch.setattr("models.points.ledger_rows._STRETCH", 3)
    monkeypatch.setattr("models.points.ledger_rows.ROWS_AT_ONCE", 2)
    school, teacher = divided.school, divided.teacher
    for amount in range(1, 13):
        giver, to = [(teacher, "ivy"), (school.head, "ivy"), (school.head, "zebedee")][amount % 3]
        giver.post("/admin/points", to=to, amount=amount, reason="Tidy")
    exported = [int(row["points"]) for row in teacher.sheet("/admin/points/ledger.csv")]
    assert exported == [1, 3, 4, 6, 7, 9, 10, 12]


def test_a_lessons_report_leaves_out_a_pupil_who_came_from_another_class(divided):
    room, outsider = divided.my_room.join(divided.outsider), divided.outsider
    store(divided.school.app, room.id, [answer(outsider.id, times(7, 8), False, "4471123")])
    for path in (f"/admin/reports/lessons/{room.code}{end}" for end in ("", "/answers.csv")):
        assert SECRETS.search(divided.school.head.reads(path))
        assert not SECRETS.search(divided.teacher.reads(path))


@pytest.mark.parametrize("ending", ["ws?desk=1", "events?desk=1"])
def test_they_cannot_connect_to_another_rooms_desk(divided, ending):
    furnished = divided.furnished
    cookie, is_socket = furnished.cookie(divided.teacher.id), ending.startswith("ws")
    path = f"{divided.their_room.path}/{ending}"
    assert furnished.send("GET", path, cookie, is_socket=is_socket).status_code == 403


def test_reading_a_pupils_messages_is_logged_once_however_often_it_is_reloaded(divided):
    for _ in range(3):
        divided.teacher.reads("/admin/messages?by=ivy")
    logged = divided.school.head.sheet("/admin/audit.csv?words=messages")
    assert [(row["who"], row["action"], row["about"]) for row in logged] == [
        ("teacher", "Read their messages", "ivy")
    ]


def test_a_pupil_who_leaves_the_class_or_the_school_goes_out_of_reach(divided):
    teacher, school = divided.teacher, divided.school
    al = school.add("al")
    school.make_class("7B", [al])
    agree(teacher.client, teacher.post(f"/admin/classes/{divided.mine}/pupils/remove", pupil=al.id))
    school.head.post("/admin/leavers", pupil=divided.own_pupil.id)
    for pupil in (al, divided.own_pupil):
        assert teacher.get(f"/admin/people/{pupil.id}").status_code == 403
        teacher.post(f"/admin/classes/{divided.mine}/pupils", pupil=pupil.id)
        assert teacher.get(f"/admin/people/{pupil.id}").status_code == 403
