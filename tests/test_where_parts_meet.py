"""Something is changed, lost or deleted while another part of Housecup is using it."""

import html
import re
from datetime import timedelta

import pytest

from models.database import utc_now
from tests.support.forms import agree, forms_on, words_of
from tests.support.leaderboard import house_totals
from tests.support.learners import add_set
from tests.support.moles_table import only
from tests.support.school_rooms import Event, MineRoom, Room, ZibbitRoom

PAIRS = {"snow": "neige", "cloud": "nuage", "sun": "soleil"}
WORRY = "my dad hits me"
WHOLE = {"follow_redirects": True, "buffered": True}


def follow_every_link(person, *paths):
    """From these pages, one press on. Returns all that they could read."""
    pages = {path: person.get(path, **WHOLE) for path in paths}
    for page in list(pages.values()):
        for path in map(html.unescape, re.findall(r'<a [^>]*href="(/[^"#]*)', page.text)):
            pages[path] = pages.get(path) or person.get(path, **WHOLE)
    assert {path: page.status for path, page in pages.items() if page.status_code != 200} == {}
    return " ".join(map(words_of, pages.values()))


def confirm(person, path, **fields):
    answer = agree(person.client, person.post(path, **fields))
    assert answer.status_code == 200, words_of(answer)


def cup(school):
    return house_totals(school.head.get("/leaderboard").text)


def sitting(school, pupils, **settings):
    room = school.open_room(Room, "moles", set="Weather", **only("basic"), **settings)
    room.join(*pupils).moderate("start").wait(3.01)
    return room


def answer(room, pupil):
    while not (asking := room.state(pupil)["asking"]):
        room.wait(0.5)
    room.do(pupil, "answer", value=PAIRS[asking])


@pytest.fixture
def weather(school):
    """The address of a set of the school's."""
    add_set(school.app, "Weather", PAIRS.items())
    return f"/admin/sets/{school.sql('SELECT max(id) FROM question_sets')[0][0]}"


class TestASetInMidGame:
    @pytest.fixture(params=["edited", "swapped", "deleted"])
    def rooms(self, school, weather, request):
        """One of each game, in which a class has begun on the set before it changes."""
        self.pupils = pupils = school.pupils(9)
        self.class_id = school.make_class("7A", pupils, [school.head])
        lesson = {"set": "Weather", "class": "7A"}
        rooms = school.mine(pupils, **lesson), school.zibbit(pupils, **lesson)
        rooms += (sitting(school, pupils[:1], **{"class": "7A"}),)
        answer(rooms[2], pupils[0])
        if request.param == "edited":
            for key in set(re.findall(r"edit=(\w+)", school.head.get(weather).text)):
                school.head.post(f"{weather}/questions/edit", key=key, prompt=key, answer=key)
            assert "neige" not in school.head.reads(weather)
        elif request.param == "swapped":
            confirm(school.head, f"{weather}/swap")
        else:
            assert "A room is using it" in words_of(school.head.post(f"{weather}/delete"))
            confirm(school.head, f"{weather}/delete")
            add_set(school.app, "Fruit", [("apple", "pomme")])
        return rooms

    def test_every_game_goes_on_with_the_questions_that_it_began_with(self, school, rooms):
        (mine, pond, moles), ana = rooms, self.pupils[0]
        school.restart()
        for room in rooms:
            room.connect(*room.pages)
        answer(moles, ana)
        pond.write(ana, "neige nuage soleil")
        _, word = mine.draw()
        assert word in PAIRS.values()
        mine.guess(word)
        for room in rooms:
            room.moderate("end")
        won = dict(map(tuple, school.sql("SELECT game, sum(amount) FROM points GROUP BY game")))
        assert won["moles"] == 2
        assert won["zibbit"] > 3, "three words, and the bonus for challenge words"
        pages = ["/admin/classes", f"/admin/classes/{self.class_id}", *(r.path for r in rooms)]
        assert "pomme" not in follow_every_link(school.head, *pages)
        follow_every_link(ana, "/me")

    def test_the_next_lesson_still_starts_in_one_press(self, school, rooms):
        for room in rooms:
            room.moderate("end")
        for form in forms_on(school.head.get("/admin/classes")):
            if form.action == "/rooms":
                opened = form.send(school.head.client)
                assert opened.status_code == 200, words_of(opened)
        assert len(school.sql("SELECT * FROM rooms")) == 6


class TestAPupilWithALotGoingOn:
    """Ana has a hat, answers, an open case, and a seat and words in an event that is in play."""

    @pytest.fixture(autouse=True)
    def _busy(self, school, weather):
        self.ana, self.ben = school.add("ana", house="Tide"), school.add("ben", house="Tide")
        self.others = school.pupils(2, house="Ember")
        school.name(self.ana, "Anastasia", "Quillon")
        self.class_id = school.make_class("7A", [self.ana, self.ben], [school.head])
        school.give_shards(self.ana, 10)
        assert self.ana.post("/shop/buy", item_id="party-hat").status_code == 200
        moles = sitting(school, [self.ana], **{"class": "7A"})
        answer(moles, self.ana)
        self.lesson = moles.moderate("end")
        everyone = [self.ana, self.ben, *self.others]
        self.event = school.event("zibbit", everyone, game_seconds=100).do("start")
        (self.room,) = self.event.rooms(ZibbitRoom, everyone)
        self.room.write(self.ana, "one two three")
        self.room.finish_story()
        self.room.attempt(self.ana, "propose", phrase=WORRY)
        self.next_event = school.event("mine", everyone)
        self.cup = cup(school)

    def tide(self, event):
        return next(each for each in event.state()["houses"] if each["house"] == "Tide")

    def the_rest_play_on(self, school):
        """Returns all that the head can then read."""
        assert cup(school) == self.cup
        school.keep_house()
        self.room.drop(self.ana)
        self.room.wait(61)
        self.room.write(self.others[0], "four")
        assert self.room.story == "four"
        self.event.do("end")
        assert school.head.post(f"{self.event.path}/prizes", first=5).status_code == 200
        assert self.tide(self.event)["points"] == 3
        waiting = self.tide(self.next_event)["players"]
        self.next_event.do("start").rooms(MineRoom, [self.ben, *self.others])
        assert self.tide(self.next_event)["players"] == waiting
        pages = [self.event.path, self.room.path, self.lesson.path, "/admin/cases"]
        pages += [f"/admin/classes/{self.class_id}", "/admin/points", "/admin/audit"]
        return follow_every_link(school.head, *pages)

    def test_a_leaver_keeps_it_all_for_when_they_come_back(self, school):
        school.head.post("/admin/leavers", pupil=self.ana.id)
        assert self.ana.client.post(f"{self.event.path}/join").location.startswith("/login")
        assert WORRY in self.the_rest_play_on(school)
        assert (self.tide(self.event)["players"], self.tide(self.next_event)["players"]) == (2, 1)
        school.head.post("/admin/leavers/bring-back", pupil=self.ana.id)
        export = school.head.get(f"/admin/people/{self.ana.id}/data.json").json
        assert all(export[part] for part in ("purchases", "answers", "events", "safeguarding"))

    @pytest.mark.parametrize("has_a_seat_too", [True, False])
    def test_a_merged_pupil_has_it_all_and_counts_once(self, school, has_a_seat_too):
        kept = self.ben if has_a_seat_too else school.add("annie", house="Tide")
        confirm(school.head, f"/admin/people/{kept.id}/merge", duplicate=self.ana.id)
        assert kept.post(f"{self.event.path}/join").request.path == self.room.path
        assert WORRY in self.the_rest_play_on(school)
        players = 1 if has_a_seat_too else 2
        assert [self.tide(e)["players"] for e in (self.event, self.next_event)] == [players] * 2
        shop = kept.get("/shop/state").json
        assert [each["item_id"] for each in shop["items"] if each["worn"]] == ["party-hat"]
        assert shop["emeralds"] == 0
        assert school.head.get(f"/admin/people/{kept.id}/data.json").json["answers"]

    def test_an_erased_pupil_is_nowhere_and_no_result_changes(self, school):
        nickname = school.sql("SELECT nickname FROM players WHERE id = ?", self.ana.id)[0][0]
        confirm(school.head, f"/admin/people/{self.ana.id}/erase")
        read = self.the_rest_play_on(school)
        assert [each for each in (WORRY, "Quillon", nickname) if each in read] == []
        assert (self.tide(self.event)["players"], self.tide(self.next_event)["players"]) == (2, 1)
        for table in ("purchases", "answer_figures", "cases"):
            assert school.sql(f"SELECT * FROM {table}") == []


class TestATeacherWhoLosesAClass:
    @pytest.fixture(autouse=True)
    def _limited(self, school):
        school.sql("UPDATE school SET own_classes_only = 1")
        self.teacher, self.pupils = school.add("teacher", "moderator"), school.pupils(3)
        school.name(self.pupils[2], "Absent", "Quillon")
        self.path = f"/admin/classes/{school.make_class('7A', self.pupils, [self.teacher])}"

    def lesson_of(self, school, host):
        opened = host.post("/rooms", game="zibbit", **{"class": "7A"})
        room = ZibbitRoom(school, opened.request.path[-6:]).join(*self.pupils[:2])
        assert "Quillon" in self.desk_reads(room)
        return room

    def desk_reads(self, room):
        page = self.teacher.get(room.path).text
        parts = re.findall(r'hx-get="(/[^"]+)"', page)
        return " ".join([words_of(page), *(words_of(self.teacher.get(each)) for each in parts)])

    def lose_it(self, school, how):
        if how == "deleted":
            confirm(school.head, f"{self.path}/delete")
        else:
            school.head.post(f"{self.path}/teachers/remove", teacher=self.teacher.id)
        school.keep_house()

    @pytest.mark.parametrize("how", ["taken", "deleted"])
    def test_they_finish_their_own_lesson_but_see_only_who_came(self, school, how):
        room = self.lesson_of(school, self.teacher)
        self.lose_it(school, how)
        assert "Quillon" not in self.desk_reads(room)
        room.do(self.teacher, "start")
        room.write(self.pupils[0], "Onwards")
        room.do(self.teacher, "end")
        assert "Quillon" not in follow_every_link(self.teacher, room.path, "/admin/")
        assert "Onwards" in self.teacher.reads(room.path)

    @pytest.mark.parametrize("how", ["taken", "deleted"])
    def test_a_colleagues_lesson_goes_on_without_them(self, school, how):
        room = self.lesson_of(school, school.head)
        self.lose_it(school, how)
        assert room.attempt(self.teacher, "start").status_code == 403
        assert "Quillon" not in self.desk_reads(room)
        room.moderate("start").write(self.pupils[0], "Onwards")
        assert room.story == "Onwards"


def test_a_void_after_spending_is_a_debt_that_outlives_a_term_and_a_merge(school):
    ana, twin = school.pupils(2, house="Tide")
    school.give_shards(ana, 30)
    assert ana.post("/shop/buy", item_id="football-shirt").status_code == 200
    school.head.post("/admin/points/term", name="Spring")
    school.void(school.last_points_of(ana))
    assert "your next 3 emeralds will pay" in ana.reads("/shop")
    assert ana.post("/shop/buy", item_id="party-hat").status_code == 400
    assert house_totals(school.head.get("/leaderboard?period=all").text)["Tide"] == 0

    school.give_shards(twin, 40)
    confirm(school.head, f"/admin/people/{twin.id}/merge", duplicate=ana.id)
    shop = twin.get("/shop/state").json
    assert [each["item_id"] for each in shop["items"] if each["worn"]] == ["football-shirt"]
    assert shop["emeralds"] == 1


def test_a_teacher_who_is_erased_leaves_their_lesson_event_and_practice_running(school):
    teacher, pupils = school.add("teacher", "moderator"), school.pupils(2, house="Tide")
    class_id = school.make_class("7A", pupils, [teacher])
    add_set(school.app, "Weather", PAIRS.items(), owner_id=teacher.id)
    lesson = {"set": "Weather", "class": "7A"}
    teacher.post("/admin/practice/new", due_on=str(utc_now().date() + timedelta(2)), **lesson)
    room = ZibbitRoom(school, teacher.post("/rooms", game="zibbit", **lesson).request.path[-6:])
    event = Event(school, teacher.post("/events", game="zibbit", set="Weather").request.path[-6:])
    school.erase(teacher)

    room.join(*pupils).moderate("start").write(pupils[0], "neige")
    room.moderate("end")
    (dealt,) = event.join(*pupils).do("start").rooms(ZibbitRoom, pupils)
    dealt.write(pupils[1], "nuage")
    assert event.do("end").state()["houses"][0]["points"] > 1
    practice = Room(school, pupils[0].client.post("/me/practice/1").location[-6:])
    practice.connect(pupils[0]).wait(3.01)
    assert practice.state(pupils[0])["phase"] == "playing"
    follow_every_link(school.head, room.path, event.path, f"/admin/classes/{class_id}", "/events")


def test_a_result_alone_follows_a_void_and_the_next_follows_a_new_term(school):
    (ana,) = school.pupils(1, house="Tide")
    school.play_moles(ana, 2)
    school.head.post("/admin/games", **{"moles.game_seconds": 5})
    room = Room(school, ana.client.post("/play/moles").location[-6:]).connect(ana)

    def bop_one():
        room.wait(3)
        while not (moles := room.state(ana)["moles"]):
            room.wait(0.3)
        room.do(ana, "swing", hole=moles[0]["hole"], mole_id=moles[0]["mole_id"])
        room.wait(6)

    def house_total():
        return re.search(r"My house this term\D*(\d+)", room.pages[ana].reads("card"))[1]

    bop_one()
    assert house_total() == "3"
    school.void(school.last_points_of(ana))
    room.settle()
    assert house_total() == "2"
    school.head.post("/admin/points/term", name="Spring")
    room.do(ana, "again")
    bop_one()
    assert house_total() == "1"
