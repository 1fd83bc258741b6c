import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.text import fold, tidy


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  two \t\n words ", "two words"),
        ("\u202eevil\x00", "evil"),
        ("\u3164 \u2800 \u200d", ""),
        ("👩\u200d🚀 שלום", "👩\u200d🚀 שלום"),
        ("x" + "\u0316" * 40, "x" + "\u0316" * 3),
    ],
)
def test_tidying(typed, shown):
    assert tidy(typed) == shown


@given(st.text(st.characters()))
def test_tidied_text_is_one_encodable_line(text):
    assert len(tidy(text).encode().decode().splitlines()) <= 1


def test_folding_keeps_letters_digits_and_emoji_alone():
    assert fold(" Crème-Brûlée's 2 🐸! ") == "cremebrulees2🐸"
