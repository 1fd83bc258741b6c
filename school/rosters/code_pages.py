"""Text in the encodings that came before Unicode, which a file does not name."""

import re

from charset_normalizer import from_bytes

# Likeliest first. A few accents are too little for charset-normalizer to tell these apart.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "cp950", "gb18030"]
_ACCENTED_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]{0,30}[\x80-\xff][A-Za-z\x80-\xff]{0,30}")
_BREAK = re.compile("[\\s\u2013\u2014\u2022\u2026]|(?<=.)[\u2019\u00b4](?=.)")
_QUOTED = re.compile("^[\u2018\u201c](.*)[\u2019\u201d]$|^\u201c|\u201d$")
_FOREIGN_RUN = re.compile(r"[^\x00-\x7f]{4}|^[^\x00-\x7f]{2,}$")
_NOT_IN_NAMES = set("ªºµƒˆˇπ\u03a9\ufb01\ufb02")
_SAMPLE_WORDS = 500


def decode_legacy(data: bytes) -> str | None:
    """The reading whose words look most like words, if any does."""
    words = _ACCENTED_WORD.findall(data)[:_SAMPLE_WORDS]
    is_from_old_mac = b"\r" in data and b"\n" not in data
    encodings = ("mac_roman", *_LATIN) if is_from_old_mac else _LATIN
    oddness = {
        encoding: sum(_is_odd(word.decode(encoding, "replace")) for word in words)
        for encoding in encodings
    }
    best = min(oddness, key=oddness.__getitem__)
    runs = sum(bool(_FOREIGN_RUN.search(word.decode("latin-1"))) for word in words)
    if max(runs, oddness[best]) * 2 <= len(words):
        return data.decode(best, "replace")
    if not runs:
        return data.decode(encodings[0], "replace")
    other = from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best()
    # Without a language to confirm it, the guess is as likely to be nonsense.
    return str(other) if other and (other.coherence or other.multi_byte_usage) else None


def _is_odd(word: str) -> bool:
    """The wrong code page puts symbols and capitals in the middle of words."""
    for part in _BREAK.split(_QUOTED.sub(r"\1", word)):
        if len(part) < 2 or part.isascii():
            continue
        rest = part[2:] if part.startswith("Mc") else part
        is_cased_well = rest.isupper() or rest[1:].islower()
        if not (part.isalpha() and is_cased_well and _NOT_IN_NAMES.isdisjoint(part)):
            return True
    return False
