"""Making, editing, sharing and deleting question sets, with plain forms."""

import json
import re
from io import BytesIO

import pytest

from importing.sets.editing import key_of
from tests.support.forms import agree, form_on, forms_on, words_of

PETS = "cat\tchat\ndog\tchien\nfish\tpoisson"


@pytest.fixture
def owner(school):
    return school.add("owner", "moderator")


def make(person, pasted=PETS, **fields):
    made = person.post("/admin/sets/new", pasted=pasted, **fields)
    assert made.status_code == 200, words_of(made)
    return made.request.path


def questions(school, path):
    finding = "SELECT questions FROM question_sets WHERE id = ?"
    return json.loads(school.sql(finding, path.rpartition("/")[2])[0][0])


def keys(school, path):
    return list(map(key_of, questions(school, path)))


def editor(person, path, key):
    return form_on(person.get(f"{path}?edit={key}"), "/edit")


def test_forty_pairs_are_previewed_swapped_named_and_saved(school, owner):
    pasted = "\n".join(f"term {n}\tslow, heavy thing {n}" for n in range(40)) + "\nalone"
    preview = words_of(owner.post("/admin/sets/new/preview", pasted=pasted))
    assert ("40 questions" in preview, "Line 41: “alone”" in preview) == (True, True)
    assert "Saved 40 questions" in words_of(owner.post("/admin/sets/new", pasted=pasted))

    again = make(owner, pasted)
    assert re.search(r"Questions from \d+ \w+ \(2\)", owner.reads(again))
    path = make(owner, file=(BytesIO(PETS.encode("utf-16")), "Year_7 pets.txt"), swap="on")
    assert ("Year 7 pets" in owner.reads(path), questions(school, path)[0]["prompt"]) == (
        True,
        "chat",
    )

    refused = owner.post("/admin/sets/new", pasted=PETS, name="CAPITAL cities")
    assert (refused.status_code, "already has" in refused.text) == (400, True)
    assert form_on(refused).fields["pasted"] == PETS


def test_a_question_keeps_its_key_until_both_sides_change(school, owner):
    path = make(owner)
    cat, dog, fish = keys(school, path)
    editor(owner, path, cat).send(owner.client, answer="le chat")
    editor(owner, path, cat).send(owner.client, prompt="the cat")
    editor(owner, path, dog).send(owner.client, prompt="cow", answer="vache", wrong="cheval")
    owner.post(f"{path}/questions", prompt="cat", answer="chat")
    now = keys(school, path)
    assert (now[0], now[2], dog in now, len(set(now))) == (cat, fish, False, 4)

    agree(owner.client, owner.post(f"{path}/swap"))
    assert [each["prompt"] for each in questions(school, path)] == [
        "le chat",
        "cow",
        "poisson",
        "chat",
    ]
    assert set(now) & set(keys(school, path)) == {now[1]}  # the multiple choice
    assert "“cat → chat”. It is now “cat → le chat”" in school.head.reads("/admin/audit")


def test_a_stale_or_repeated_form_loses_nothing(school, owner):
    path = make(owner)
    cat, dog, _ = keys(school, path)
    stale, other = editor(owner, path, cat), editor(owner, path, dog)
    deleting = form_on(owner.get(path), "/questions/delete")
    editor(school.head, path, cat).send(school.head.client, answer="le chat")
    for form in (stale, deleting):
        assert "It is now “cat → le chat”" in words_of(form.send(owner.client))
    adding = next(f for f in forms_on(owner.get(path)) if f.action.endswith("/questions"))
    for _ in range(2):
        assert other.send(owner.client, prompt="cow", answer="vache").status_code == 200
        assert adding.send(owner.client, answer="island").status_code == 200
    answers = [each["answers"][0] for each in questions(school, path)]
    assert answers == ["le chat", "vache", "poisson", "island"]


@pytest.mark.slow
def test_a_set_is_never_empty_too_full_or_repeated(school, owner):
    path = make(owner, "cat\tchat")
    assert "at least one" in form_on(owner.get(path), "/questions/delete").send(owner.client).text
    assert "already" in owner.post(f"{path}/questions", prompt="Cat", answer="chat").text
    assert "no answer" in owner.post(f"{path}/questions", prompt="dog").text

    full = make(owner, "\n".join(f"term {n}\tthing {n}" for n in range(1000)))
    assert "is full" in owner.post(f"{full}/questions", answer="more").text
    assert ("term 99 " in owner.reads(full), "term 100 " in owner.reads(full)) == (True, False)
    assert "1000 term 999" in owner.reads(f"{full}?search=thing+999")
    last = form_on(owner.get(f"{full}?page=10&edit={keys(school, full)[-1]}"), "/edit")
    assert "1000 term 999 the end" in words_of(last.send(owner.client, answer="the end"))


def test_a_set_is_private_until_shared_and_only_its_owner_changes_it(school, owner):
    path, colleague = make(owner, name="Pets"), school.add("colleague", "moderator")
    assert (colleague.get(path).status_code, colleague.post(f"{path}/copy").status_code) == (
        404,
        404,
    )
    assert "Pets" not in colleague.reads("/admin/sets")
    assert "private sets Pets" in school.head.reads("/admin/sets?search=pet")

    form_on(owner.get(path), "/settings").send(owner.client, is_shared="on", name="Animals")
    assert "Animals 3 questions" in colleague.reads("/admin/sets?search=anim")
    for change in ("settings", "swap", "delete", "questions", "questions/edit", "questions/delete"):
        assert colleague.post(f"{path}/{change}").status_code == 403
    assert colleague.post("/admin/words/delete", name="Animals").status_code == 403
    assert colleague.post("/admin/words", name="Animals", pasted="a\nb\nc").status_code == 400

    copy = colleague.post(f"{path}/copy").request.path
    exported = make(colleague, file=(BytesIO(colleague.get(f"{path}/set.csv").data), "a.csv"))
    assert questions(school, copy) == questions(school, exported) == questions(school, path)
    assert "already has" in colleague.post(f"{copy}/settings", name="animals").text
    assert colleague.post("/admin/sets/1/questions", answer="la mer").status_code == 200


def test_deleting_asks_first_and_takes_its_results_and_practice(school, owner):
    path = make(owner)
    set_id, class_id = int(path.rpartition("/")[2]), school.make_class("7A")
    for topic in (f"set {set_id}", "set 1"):
        adding = (
            "INSERT INTO answer_figures (topic, updated_at, content) VALUES (?, '2026-01-01', '{}')"
        )
        school.sql(adding, topic)
    school.sql(
        "INSERT INTO assignments (class_id, set_id, title, setup, created_at, due_on) "
        "VALUES (?, ?, 'Pets', '{}', '2026-01-01', '2026-01-02')",
        *(class_id, set_id),
    )
    asked = owner.post(f"{path}/delete")
    assert ("results for it go too" in asked.text, owner.get(path).status_code) == (True, 200)
    agree(owner.client, asked)
    assert (owner.get(path).status_code, school.sql("SELECT * FROM assignments")) == (404, [])
    assert [row[0] for row in school.sql("SELECT topic FROM answer_figures")] == ["set 1"]


def test_the_page_says_what_each_game_cannot_use(owner):
    page = owner.reads(make(owner, f"{PETS}\nglacier\t{'slow ' * 7}ice\nrude\tsh1t"))
    choose, typed, mine, zibbit = page.split("More settings")[:4]
    assert "every question" in choose
    assert ("1 of the 5" in typed, "The filter would stop" in typed) == (True, True)
    assert ("2 of the 5" in mine, "too long to guess. (1) glacier" in mine) == (True, True)
    assert "too long for a phrase" in zibbit


def test_the_starter_sets_play_whole(school):
    starters = dict(map(tuple, school.sql("SELECT name, id FROM question_sets")))
    assert len(starters) == 6
    for name, set_id in starters.items():
        page = school.head.reads(f"/admin/sets/{set_id}")
        assert page.count("It uses every question") == (2 if "Spellings" in name else 4), name
        game = "mine" if "Spellings" in name else "moles"
        assert school.head.post("/rooms", game=game, set=name).status_code == 200


def test_an_old_script_makes_replaces_and_deletes_a_word_list(school, owner):
    def send(data, **fields):
        return owner.post("/admin/words", name="Rivers", file=(BytesIO(data), "a.txt"), **fields)

    first = send(b"delta, bank\nsource/spring, ford")
    assert ("Saved 4 words" in first.text, "source/spring" in first.text) == (True, True)
    czech = "řeka, most, hora\nles, pole, louka".encode("cp1250")
    assert "Check the spelling of “øeka”" in send(czech).text
    again = send(czech, encoding="cp1250")
    assert (again.request.path, "řeka" in again.text) == (first.request.path, True)

    assert school.head.post("/rooms", game="mine", word_list="Rivers").status_code == 200
    assert "Rivers" in school.head.reads("/admin/words")
    school.head.post("/admin/words/delete", name="Rivers")
    assert "Rivers" not in owner.reads("/admin/words")
