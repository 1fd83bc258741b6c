"""The form in which typed text is stored and shown."""

import unicodedata

_JOINER = "\u200d"  # invisible, but it holds emoji sequences together
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode files these under letters and symbols
_MOST_STACKED_MARKS = 3  # more is a tower over other people's text


def tidy(text: str, most_marks: int = _MOST_STACKED_MARKS) -> str:
    """One line with single spaces, and nothing that hides or turns the text around it."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(char)
        if char in BLANK_LETTERS or (category in _UNPRINTABLE and char != _JOINER):
            continue
        # A spacing mark stands beside its letter, so it adds nothing to a tower.
        is_mark = category.startswith("M") or char == _JOINER
        marks = marks + (category != "Mc") if is_mark else 0
        if marks <= most_marks:
            kept.append(char)
    return " ".join(word for word in "".join(kept).split() if _shows_something(word))


def _shows_something(word: str) -> bool:
    return any(unicodedata.category(char)[0] not in "MC" for char in word)
