"""A class of thirty with a history of answers, for the reports' tests and the README's picture."""

from datetime import timedelta
from types import SimpleNamespace

from games.questions.sums import Sums, every_sum
from models.database import utc_now
from tests.support.learners import add_set, all_but_sevens, simulated, store
from tests.support.school_rooms import Room

GIVEN = ["Ivy", "Mohammed", "Zoë", "Sam", "Oluwaseun", "Mei"]
FAMILY = ["Marsh", "Okafor-Whitfield", "Li", "Kowalski", "Nair"]
FRENCH = [
    *[("snow", "la neige"), ("rain", "la pluie"), ("wind", "le vent"), ("fog", "le brouillard")],
    *[("cloud", "le nuage"), ("thunderstorm", "l'orage"), ("spring", "le printemps")],
    *[("summer", "l'été"), ("autumn", "l'automne"), ("winter", "l'hiver"), ("ice", "la glace")],
    *[("What is the weather like in the mountains today?", "Il neige"), ("sky", "le ciel")],
    *[("rainbow", "l'arc-en-ciel"), ("sun", "le soleil"), ("moon", "la lune")],
]


def teach(school, monkeypatch):
    """Four weeks of it. The first pupil misses every × 7, and the others slip now and then."""
    pupils, today = school.pupils(30), utc_now().date()
    for number, pupil in enumerate(pupils):
        school.name(pupil, GIVEN[number % 6], FAMILY[number // 6])
    class_id = school.make_class("7B", pupils, [school.head])
    room = school.open_room(Room, "moles", tables="7", **{"class": "7B"})
    french, sums = add_set(school.app, "Le temps", FRENCH), every_sum(Sums.TIMES_TABLES)
    for week in range(4):
        day = today - timedelta(weeks=3 - week)
        monkeypatch.setattr("models.school.School.today", lambda _school, day=day: day)
        answers = simulated(None, french, 6, lambda _question, rng: rng.random() < 0.5)
        for number, pupil in enumerate(pupils[:28]):
            slips = (0.03 + number % 7 * 0.05) * (1 - week / 8)

            def knows(_question, rng, slips=slips):
                return rng.random() > slips

            pace = 1.6 + number % 5 * 0.65
            answers += simulated(pupil.id, french, 15 + week, knows, pace)
            answers += simulated(
                pupil.id, sums, 60 + week, knows if number else all_but_sevens, pace
            )
        store(school.app, room.id, answers)
    for chosen in ({"tables": "6,7,8"}, {"set": "Le temps"}):
        school.head.post("/admin/practice/new", due_on=str(today), **{"class": "7B"}, **chosen)
    for pupil in pupils[:20]:
        practice = Room(school, pupil.client.post("/me/practice/1").location[-6:])
        store(school.app, practice.id, simulated(pupil.id, sums, 9, all_but_sevens))
    teacher, ivy = (
        SimpleNamespace(id=each.id, cookie=each.client.get_cookie("housecup").value)
        for each in (school.head, pupils[0])
    )
    return SimpleNamespace(class_id=class_id, code=room.code, teacher=teacher, ivy=ivy)
