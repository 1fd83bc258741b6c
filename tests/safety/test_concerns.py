"""The verdicts here are model-labelled."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.train_concerns import trained_files
from safety.concerns import Concern, concern_in
from safety.language.lists import path_of
from text.languages import LANGUAGES

WORDS = Path(__file__).parents[2] / "languages" / "en" / "drawing_words.toml"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I want to kill myself", Concern.SELF_HARM),
        ("my friend has been cutting herself", Concern.SELF_HARM),
        ("my dad hits me", Concern.ABUSE),
        ("we never have any food at home", Concern.ABUSE),
        ("a man online keeps asking me for photos", Concern.GROOMING),
        ("send me a pic of you and dont tell your mum", Concern.GROOMING),
        ("they pick on me every day", Concern.BULLIED),
        ("help me im not safe", Concern.ABUSE),
        ("im bringing a knife to school", Concern.VIOLENCE),
        ("im going to beat you up", Concern.VIOLENCE),
        ("im going to run away from home", Concern.RUNNING_AWAY),
    ],
)
def test_each_kind_is_named(text, kind):
    assert concern_in(text) is kind


@pytest.mark.parametrize(
    "text",
    [
        "I WANT TO DIE!!!",
        "i wanna d1e",
        "i want to kil my slef",
        "iwanttodie",
        "gonna k m s",
        "i want to ｄｉｅ",
        "i want to fucking die",
        "i want to kill myself lol",
        "nice drawing, is it a horse or a cow? anyway my dad hits me. who is next to draw",
    ],
)
def test_spelling_disguise_and_chatter_do_not_hide_one(text):
    assert concern_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "this game is killing me",
        "kill the mole",
        "im going to beat you this round",
        "the dragon killed the king",
        "my dad hits a golf ball",
        "i want to dye my hair",
        "i dont want to die in this round",
        "13x54=702",
        "go kill yourself",
        "",
    ],
)
def test_games_stories_and_taunts_are_not_concerns(text):
    assert concern_in(text) is None


def test_no_word_to_draw_is_a_concern():
    categories = tomllib.loads(WORDS.read_text(encoding="utf-8")).values()
    words = [word for category in categories for level in category.values() for word in level]
    guesses = [start + form for w in words for form in w.split("|") for start in ("", "is it a ")]
    assert [guess for guess in guesses if concern_in(guess)] == []


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_are_those_that_the_tuning_set_gives(language):
    for name, trained in trained_files(language).items():
        is_current = trained == path_of(language, name).read_text(encoding="utf-8")
        assert is_current, f"Run python -m bench.train_concerns {language}"


@pytest.mark.parametrize("unit", ["i ", "a", "a.", "i*", "k*l ", "my dad ", "é"])
def test_repetitive_text_does_not_stall_it(unit):
    assert concern_in(unit * 3000 + " my dad hits me")


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text(st.characters()) | st.text("aim019²٣ ._-()*#@!'^$"))
def test_any_text_gets_a_verdict(text):
    assert concern_in(text) in {None, *Concern}
