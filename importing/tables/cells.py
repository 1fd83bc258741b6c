"""The text of a cell, made fit to store and to match."""

import re
import unicodedata

from text.folding import fold
from text.tidying import BLANK_LETTERS, tidy

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Word processors curl these, East Asian keyboards widen them, and a few letters draw nothing.
_PLAIN = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u200d" + BLANK_LETTERS), ""),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
# One system keeps these letters in a name, and another spells them in English.
_IN_ENGLISH = str.maketrans({"ð": "d", "þ": "th", "\u0131": "i"})
_MOST_MARKS = 30  # no script needs as many in a row, and sorting them takes quadratic time
# Marks are not letters to `re`, but for the two that become marks.
_PILE_OF_MARKS = re.compile(rf"(?:[^\w\x00-\x7f]|[\uff9e\uff9f]){{{_MOST_MARKS + 1},}}")
_LIST_MARK = re.compile(
    r"^(?:[-*+>] |[-*](?=[^\W\d_]+(?: |$))|[•◦▪‣·●○■□☐✓] ?|\(?\d{1,5}[.):] ?(?=\D))"
)


def plain(cell: str) -> str:
    """Tidy text, with the quotes, dashes and letters of an ordinary keyboard."""
    if cell.isascii() and cell.isprintable() and "`" not in cell:
        return " ".join(cell.split())
    text = " ".join(_COLOUR_CODE.sub("", cell).translate(_PLAIN).split())
    return tidy(_PILE_OF_MARKS.sub("", text), _MOST_MARKS)


def as_written(cell: str) -> str:
    """Tidy text that keeps its own punctuation."""
    if cell.isascii() and cell.isprintable():
        return " ".join(cell.split())
    return tidy(_PILE_OF_MARKS.sub("", " ".join(_COLOUR_CODE.sub("", cell).split())))


def match_key(cell: str) -> str:
    """Folded text without its symbols, so that "Name ✓" is still the heading "Name"."""
    folded = fold(_PILE_OF_MARKS.sub("", cell)).translate(_IN_ENGLISH)
    return "".join(char for char in folded if unicodedata.category(char) != "So")


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def without_list_mark(text: str) -> str:
    """Plain text without its bullet or number."""
    return _LIST_MARK.sub("", text).strip()
