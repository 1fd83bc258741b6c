"""Passwords that an eight-year-old can copy from a card: two short words and two digits."""

import secrets

from text.languages import language_data

_DIGITS = "23456789"  # no 0 or 1, which look like letters
_UNFIT_NUMBERS = ("69", "88")


def easy_password(language: str) -> str:
    """One of about 175,000. That is enough only because guesses are slowed to 20 a minute."""
    words = language_data(language, "password_words")
    numbers = [a + b for a in _DIGITS for b in _DIGITS if a + b not in _UNFIT_NUMBERS]
    return "".join(map(secrets.choice, (words["firsts"], words["seconds"], numbers)))
