"""Typed text, made fit to store and to compare."""

import re
import unicodedata

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
# Word processors curl these, East Asian keyboards widen them, and a few letters draw nothing.
_PLAIN = {
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), ""),
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
}
_UNDECOMPOSED = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
)
_LIST_MARK = re.compile(
    r"^(?:[-*+>] |[-*](?=[^\W\d_]+(?: |$))|[•◦▪‣·●○■□☐✓] ?|\(?\d{1,5}[.):] ?(?=\D))"
)


def tidy(text: str) -> str:
    """One line with single spaces, and no control or invisible characters."""
    if not (text.isascii() and text.isprintable()) or "`" in text:
        text = " ".join(_COLOUR_CODE.sub("", text).translate(_PLAIN).split())
        text = "".join(char for char in text if unicodedata.category(char) not in _UNPRINTABLE)
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def fold(text: str) -> str:
    """Letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", text).casefold().translate(_UNDECOMPOSED)
    return "".join(filter(_tells_words_apart, plain))


def _tells_words_apart(char: str) -> bool:
    # Beyond the accents of European scripts, a mark is a vowel or makes another letter.
    return char.isalnum() or (char >= "\u0900" and unicodedata.category(char)[0] == "M")


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def without_list_mark(text: str) -> str:
    """Tidy text without its bullet or number."""
    return _LIST_MARK.sub("", text).strip()
