"""The words in each languages/<code>/headings.toml. A file is read by all of them at once."""

import re
import unicodedata
from typing import Any

from importing.tables.cells import match_key
from text.languages import ENGLISH, LANGUAGES, language_data

_ACCENTS = re.compile("[\u0300-\u036f]")


def by_language(*path: str) -> dict[str, Any]:
    """What is under these keys, in each language that has it. English comes first."""
    found = {}
    for language in sorted(LANGUAGES, key=lambda each: each != ENGLISH):
        value: Any = language_data(language, "headings")
        for key in path:
            value = value and value.get(key)
        if value:
            found[language] = value
    return found


def word_key(text: str) -> str:
    """Keyboards offer a degree sign for the small o of "Nº"."""
    return match_key(text.replace("°", "o"))


def keys_in(words: str) -> list[str]:
    return [word_key(each) for each in words.split(",")]


def known_keys(*path: str) -> frozenset[str]:
    return frozenset(key for words in by_language(*path).values() for key in keys_in(words))


def known_pattern(*path: str, within: str = "{}") -> re.Pattern[str]:
    """To be matched against `unaccented` text, unless the pattern itself allows for accents."""
    return re.compile(within.format("|".join(by_language(*path).values())), re.IGNORECASE)


def unaccented(text: str) -> str:
    """In lower case, with its spaces and punctuation."""
    if text.isascii():
        return text.lower()
    letters = (unicodedata.normalize("NFKD", char) for char in text.replace("°", "o"))
    return _ACCENTS.sub("", "".join(letters)).lower()
