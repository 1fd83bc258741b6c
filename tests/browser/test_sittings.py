"""Whack-a-mole for a class, and a set in the other two games, in Chromium."""

import json
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.mine_room import MineRoom
from tests.support.moles_table import only, work_out
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom

LONG_PROMPT = "Which of these is the best description of what happens to water in a cloud? " * 3
SETS = {
    "Pairs": [
        ("school", "l’école", []),
        ("snow", "la neige", []),
        ("tea", "le thé", []),
        ("x", "y " * 30, []),
    ],
    "Quiz": [
        (
            LONG_PROMPT[:200],
            "It cools and condenses into drops, which fall as rain or snow when heavy",
            ["It warms up and evaporates", "It melts", "It turns into oxygen and hydrogen gas"],
        )
    ],
}


@pytest.fixture
def lesson(own_server, browsers, survey):
    teacher = own_server.staff("admin")
    with closing(sqlite3.connect(own_server.folder / "data/housecup.db")) as database, database:
        for name, rows in SETS.items():
            questions = [{"prompt": p, "answers": [a], "wrong": wrong} for p, a, wrong in rows]
            adding = "INSERT INTO question_sets VALUES (NULL, ?, NULL, 1, 1, ?, ?, datetime())"
            database.execute(adding, (name, len(rows), json.dumps(questions)))
    return teacher, survey, partial(browsers.open, own_server)


def open_sitting(teacher, pupils, **settings):
    code = teacher.enter("/rooms", game="moles", **only("basic"), **settings)
    for pupil in pupils:
        pupil.post(f"/rooms/{code}/join")
    return code


def paused(teacher, code, survey, name, page):
    """A question would get away during a survey."""
    teacher.do(code, "pause")
    expect(page.locator(".paused")).to_be_visible()
    page.locator("#banners").evaluate("(banners) => { banners.hidden = true }")
    page.locator(".garden").evaluate("(garden) => { garden.style.gridRow = 3 }")
    survey.check(name, page, must_fit=True)
    teacher.do(code, "resume")


def test_a_class_races_through_its_tables_and_the_desk_sees_who_is_stuck(own_server, lesson):
    (teacher, survey, visit), pupils = lesson, own_server.pupils(30)
    code = open_sitting(teacher, pupils, tables="6,7,8", game_seconds=15)
    page, desk = (visit(f"/rooms/{code}", each) for each in (pupils[0], teacher))
    projector = visit(f"/rooms/{code}/projector")
    pages = {"player": page, "desk": desk, "projector": projector}
    for role, each in pages.items():
        expect(each.locator("[data-phase]")).to_have_attribute("data-phase", "waiting")
        survey.check(f"sitting-waiting-{role}", each, must_fit=True)
    expect(page.locator(".signboard .field-guide")).to_contain_text("+3 Two right answers")
    desk.get_by_role("button", name="Start").click()

    sign = page.locator(".sign bdi")
    page.keyboard.type(f"{work_out(sign.inner_text())}\n")
    expect(page.locator(".score")).to_have_text("1")
    for pupil in pupils[1:12]:
        pupil.do(code, "answer", value=work_out(until(lambda: pupil.state(code)["asking"])))  # noqa: B023
    for _ in range(3):
        asked = sign.inner_text()
        page.keyboard.type("999\n")
        expect(page.locator(".correction")).to_have_text(
            f"{asked} The right answer is {work_out(asked)}"
        )
    expect(sign).to_be_visible()
    paused(teacher, code, survey, "sitting-typing", page)
    expect(desk.locator(".stuck")).to_contain_text(pupils[0].username)
    expect(projector.locator(".together")).to_contain_text("12 right answers")
    assert "pupil" not in projector.locator("main").inner_text()

    again = page.get_by_role("button", name="Play again")
    expect(again).to_be_focused()
    for role, each in pages.items():
        survey.check(f"sitting-playing-{role}", each, must_fit=True)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_be_focused()
    teacher.do(code, "end")
    expect(projector.get_by_text("The class gave 12 right answers")).to_be_visible()
    expect(page.get_by_text("You got 1 right out of")).to_be_visible()
    survey.check("sitting-ended-player", page)
    survey.check("sitting-ended", projector)
    assert sum(own_server.exported_points().values()) == 12


def test_a_set_is_chosen_or_typed_with_buttons_for_its_accents(own_server, lesson):
    (teacher, survey, visit), (pupil,) = lesson, own_server.pupils(1)
    for name, style in (("Quiz", "choose"), ("Pairs", "choose"), ("Pairs", "type")):
        code = open_sitting(teacher, [pupil], set=name, style=style, game_seconds=600)
        page = visit(f"/rooms/{code}", pupil)
        teacher.do(code, "start")
        expect(page.locator(".sign bdi")).to_be_visible()
        paused(teacher, code, survey, f"sitting-{name}-{style}", page)
        asked = page.locator(".sign bdi").inner_text()
        right = next(answer for prompt, answer, _ in SETS[name] if prompt.strip() == asked.strip())
        if style == "choose":
            page.locator(".hole").filter(has_text=right.strip()).click()
        else:
            for letter in right:
                page.get_by_role(
                    "button", name="é", exact=True
                ).click() if letter == "é" else page.keyboard.type(letter)
            page.keyboard.press("Enter")
        expect(page.locator(".score")).to_have_text("1")
        page.close()


def test_the_questions_that_were_missed_are_shown_whole_afterwards(own_server, lesson):
    (teacher, survey, visit), (pupil,) = lesson, own_server.pupils(1)
    code = open_sitting(
        teacher, [pupil], set="Quiz", style="choose", game_seconds=30, miss_seconds=10
    )
    page = visit(f"/rooms/{code}", pupil)
    teacher.do(code, "start")

    def miss():
        state = pupil.state(code)
        for mole in (each for each in state["moles"] if each["label"] == "It melts"):
            pupil.attempt(code, "swing", hole=mole["hole"], mole_id=mole["mole_id"])
        return page.locator(".result").count()

    until(miss, 90)
    ((prompt, answer, _),) = SETS["Quiz"]
    expect(page.locator(".result li")).to_have_text(f"{prompt.strip()} = {answer}")
    survey.check("sitting-missed", page, must_fit=True)


def test_the_same_set_is_drawn_in_the_mine_and_written_in_zibbit(own_server, lesson):
    (teacher, survey, visit), pupils = lesson, own_server.pupils(9)
    with closing(MineRoom(teacher, pupils, set="Pairs")) as mine:
        desk = visit(f"/rooms/{mine.code}", teacher)
        desk.get_by_role("button", name="See which").click()
        expect(desk.get_by_role("dialog")).to_contain_text("too long to guess")
        survey.check("left-out", desk, must_fit=True)
        mine.start().elect()
        drawer = visit(f"/rooms/{mine.code}", mine.drawer)
        prompt = next(prompt for prompt, answer, _ in SETS["Pairs"] if answer == mine.word)
        expect(drawer.locator(".prompt")).to_contain_text(f"{mine.word} {prompt}")
        survey.check("mine-a-pair", drawer, must_fit=True)
    with closing(ZibbitRoom(teacher, pupils[:3], set="Pairs")) as pond:
        page = visit(f"/rooms/{pond.code}", pupils[0])
        pond.start().write(pupils[0], "I love la neige")
        expect(page.locator("#region-challenges .used")).to_contain_text("la neige")
        survey.check("zibbit-challenges", page, must_fit=True)
