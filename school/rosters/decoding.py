"""Bytes to text, or the name of what was sent instead."""

import codecs
import re

from school.rosters.code_pages import decode_legacy
from school.rosters.problems import SAVE_AS, RosterError, unreadable

_OTHER_FILES = {
    rb"\s*%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password",
    rb"\{\\rtf": "a Rich Text document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif|avi)": "a picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table|meta|head|body|div)\b", re.IGNORECASE)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile(r"\r\n?|[\f\u2028\u2029]")
_SAMPLE = 4096


def decode(data: bytes) -> str:
    """The text, with every line ended by a line feed."""
    for start, kind in _OTHER_FILES.items():
        if re.match(start, data[:_SAMPLE], re.DOTALL):
            raise unreadable(kind)
    wide = _wide_encoding(data)
    text = _decode_wide(data, wide) if wide else _decode_narrow(data)
    _refuse_binary(text)
    # Files that were joined have a mark in the middle, and fixed-width exports leave NULs.
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").replace("\0", "").rstrip("\x1a"))
    if _MARKUP.match(text) or _JSON.match(text):
        raise unreadable("a web page, XML or JSON")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero on the same side of each plain letter or separator.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) // 16, 8 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_wide(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RosterError(f"The file is damaged at line {line}. Save it again.") from None


def _decode_narrow(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
    _refuse_binary(data[:_SAMPLE].decode("latin-1"))
    # Other encodings make valid UTF-8 only by accident, and seldom.
    lenient = data.decode(errors="replace")
    broken = lenient.count("\ufffd")
    if len(lenient) - len(lenient.encode("ascii", "ignore")) - broken >= broken:
        raise RosterError(
            f"Line {line} has letters that are damaged, or in another encoding than the rest. "
            "Retype them and save the file as CSV UTF-8."
        )
    text = decode_legacy(data)
    if text is None:
        raise RosterError(f"The letters on line {line} can't be read. Save the file as CSV UTF-8.")
    return text


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise RosterError(f"This file is not text or a spreadsheet, or it is damaged. {SAVE_AS}")
