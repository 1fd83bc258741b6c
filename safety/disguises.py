"""Undoes the ways of disguising a word, so that the word lists need only plain spellings."""

import re
import unicodedata
from functools import lru_cache

from pyobscenity.transformers import confusable_mapping

from text.folding import fold
from text.tidying import BLANK_LETTERS

# pyobscenity's table, with what it lacks or misreads.
_LOOK_ALIKES: dict[str, str] = {
    **confusable_mapping,
    "\N{LATIN SMALL LETTER DOTLESS I}": "i",
    "\N{GREEK SMALL LETTER IOTA}": "i",
    "\N{GREEK CAPITAL LETTER IOTA}": "i",
    "\N{CYRILLIC CAPITAL LETTER BYELORUSSIAN-UKRAINIAN I}": "i",
    "\N{LATIN LETTER SMALL CAPITAL F}": "f",
    "\N{LATIN SMALL LETTER SHARP S}": "ss",
}
_PUNCTUATION = {"’": "'", "\N{LEFT SINGLE QUOTATION MARK}": "'", "\N{IDEOGRAPHIC FULL STOP}": "."}
_INVISIBLE_CATEGORIES = {"Cc", "Cf", "Me", "Mn"}
# Letters in circles, squares and flags count as symbols too.
_BOXED_LETTERS = range(0x1F130, 0x1F200)

_TRAILING_S = re.compile(r"(?<=[a-z0-9])'s\b|(?<=\d0)s\b")
_CONTRACTION = re.compile(r"(?<=[a-z])'(?=[dmt]\b)")
_SPACED_LETTERS = re.compile(
    r"(?<![a-z0-9$@])[a-z0-9$@](?:[^a-z0-9$@]{1,4}[a-z0-9$@](?![a-z0-9$@])){2,}"
)
_SPACED_LETTER = re.compile(r"(?<= )!(?= )|[a-z0-9$@]")
_LEADING_WORDS = re.compile(r"^(?:ura?|[aiu])(?=...)")
_TOKEN = re.compile(r"[a-z0-9$@!|]+")
_NUMBER = re.compile(r"[^a-z]*|\d+(?:s|st|nd|rd|th|[ck]?m|k?g|[ap]m|[kpx])")
_LEET = str.maketrans("013456789$@!|", "oieasgtbgsaii")
_LETTERS = re.compile(r"[a-z]+")
_REPEATS = re.compile(r"([a-z])\1{2,}")


def undisguise(text: str) -> str:
    """Fold each letter or its look-alike, but keep the spaces and punctuation between them."""
    if text.isascii() and text.isprintable():
        return text.lower()
    return "".join(map(_undisguise_character, text))


def readings(folded: str) -> set[str]:
    """Give each way to read folded text, as words of a to z with single spaces between."""
    # Left standing alone, the s of "let's hit" or "80s hit" would pass for part of a split word.
    text = _CONTRACTION.sub("", _TRAILING_S.sub("", folded))
    joined = {
        _SPACED_LETTERS.sub(_join, text),
        _SPACED_LETTERS.sub(lambda run: _LEADING_WORDS.sub(r"\g<0> ", _join(run)), text),
    }
    # A digit may stand for a letter or be mere padding.
    spelled = joined | {_TOKEN.sub(_spell, each) for each in joined}
    plain = {letters_only(each) for each in spelled}
    # A stretched letter may have been single or double.
    return {_REPEATS.sub(kept, each) for each in plain for kept in (r"\1", r"\1\1")}


def spell_out(folded: str) -> str:
    """The likeliest single reading, with spaced letters joined and digits in words as letters."""
    return _TOKEN.sub(_spell, _SPACED_LETTERS.sub(_join, folded))


def letters_only(folded: str) -> str:
    return " ".join(_LETTERS.findall(folded))


@lru_cache(maxsize=4096)
def _undisguise_character(character: str) -> str:
    if character.isspace():
        return " "
    return "".join(map(_undisguise_part, unicodedata.normalize("NFKD", character)))


def _undisguise_part(part: str) -> str:
    category = unicodedata.category(part)
    if category in _INVISIBLE_CATEGORIES or part in BLANK_LETTERS:
        return ""
    if part.isascii():
        return part.lower()
    if part.isdigit():
        return str(unicodedata.digit(part))
    if category == "Pd":
        return "-"
    # The table also reads hearts and the like as letters, which would hide where a word ends.
    if part.isalpha() or ord(part) in _BOXED_LETTERS:
        return fold(_LOOK_ALIKES.get(part, part))
    return _PUNCTUATION.get(part, part)


def _join(run: re.Match[str]) -> str:
    # With fewer letters than this it is algebra or a score.
    if sum(map(str.isalpha, run[0])) < 2:
        return run[0]
    return "".join(_SPACED_LETTER.findall(run[0]))


def _spell(token: re.Match[str]) -> str:
    word = token[0].strip("!|")
    return word if _NUMBER.fullmatch(word) else word.translate(_LEET)
