"""What pupils type, made fit to show and to compare."""

import re
import unicodedata

from games.contract import Blocked, Refused, TextFilter

_JOINER = "\u200d"  # invisible, but it holds emoji sequences together
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")
_MOST_STACKED_MARKS = 3  # enough for any language; more is a tower over other people's text
# In Hindi, Thai, Japanese and others a mark makes another word. After a Latin letter it is a trick.
_SPELLING_MARKS = frozenset(
    mark
    for mark in map(chr, [*range(0x0900, 0x1800), 0x3099, 0x309A])
    if unicodedata.category(mark).startswith("M")
)
_STRAY_MARKS = re.compile(f"(?<![\u0900-\u17ff\u3040-\u30ff])[{''.join(_SPELLING_MARKS)}]+")
_UNDECOMPOSED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "\u02bc": ""})


def tidy(text: str) -> str:
    """One line with single spaces, and nothing that hides or turns the text around it."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(char)
        if char in _BLANK_LETTERS or (category in _UNPRINTABLE and char != _JOINER):
            continue
        marks = marks + 1 if category.startswith("M") or char == _JOINER else 0
        if marks <= _MOST_STACKED_MARKS:
            kept.append(char)
    return " ".join(word for word in "".join(kept).split() if _shows_something(word))


def _shows_something(word: str) -> bool:
    return any(unicodedata.category(char)[0] not in "MC" for char in word)


def fold(text: str) -> str:
    """Letters, digits and emoji alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_UNDECOMPOSED)
    kept = (
        c for c in plain if c.isalnum() or unicodedata.category(c) == "So" or c in _SPELLING_MARKS
    )
    return _STRAY_MARKS.sub("", "".join(kept))


def vet(text: str, longest: int, is_clean: TextFilter) -> str:
    """The tidied text, if it may be shown to other players."""
    text = tidy(text)
    if not text:
        raise Refused("Type something first.")
    if len(text) > longest:
        raise Refused(f"That is too long. Keep it to {longest} letters.")
    if not is_clean(text):
        raise Blocked(text)
    return text
