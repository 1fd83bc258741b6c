"""A quiz as it is typed for paper, with no separator between a question and its answer."""

import re
from collections.abc import Iterator

from importing.sets.questions import Entry
from importing.sets.splitting import without_numbering
from text.limits import LONGEST_TEXT

_LABEL = re.compile(r"([^\W\d_]{1,12})\s?\d{0,4}\s?[:.)]\s+")  # as in "Q: " or "Réponse 2. "
_QUESTION_MARK = "?"

_Lines = list[tuple[int, str]]


def _filled(lines: list[str]) -> _Lines:
    """Without the quotes and the empty cells that a spreadsheet gives a column."""
    bare = ((n, line[: 2 * LONGEST_TEXT].strip().strip("\t;,")) for n, line in enumerate(lines, 1))
    quoted = re.compile(r'"(.*)"')
    return [(n, m[1].replace('""', '"') if (m := quoted.fullmatch(t)) else t) for n, t in bare if t]


def labelled_entries(lines: list[str]) -> list[Entry] | None:
    """Lines that take turns at two labels, such as Q: and A:, in any language."""
    filled = _filled(lines)
    filled = filled[len(filled) % 2 :]  # an odd one may be a title
    found = [
        (n, label[1].lower(), t[label.end() :]) for n, t in filled if (label := _LABEL.match(t))
    ]
    asked, answered = found[::2], found[1::2]
    labels = [{label for _line, label, _text in side} for side in (asked, answered)]
    if len(found) < max(4, len(filled)) or len(labels[0]) + len(labels[1]) > 2:
        return None
    pairs = zip(asked, answered, strict=True)
    return [Entry(q[0], q[2], [a[2]]) for q, a in pairs] if labels[0] != labels[1] else None


def question_mark_entries(lines: list[str]) -> list[Entry] | None:
    """Each answer follows its question's mark, on the same line or the next."""
    entries = list(_after_question_marks(_filled(lines)))
    whole = [each for each in entries if each.answers[0]]
    if len(whole) * 2 <= len(entries):
        return None
    prompts = without_numbering([each.prompt or "" for each in entries])
    return [each._replace(prompt=prompt) for each, prompt in zip(entries, prompts, strict=True)]


def _after_question_marks(lines: _Lines) -> Iterator[Entry]:
    """A line that is neither comes out with no answer, and is left out for that."""
    waiting = lines[::-1]
    while waiting:
        number, text = waiting.pop()
        question, mark, answer = text.rpartition(_QUESTION_MARK)
        if not mark:
            question, answer = text, ""
        elif not answer and waiting and _QUESTION_MARK not in waiting[-1][1]:
            answer = waiting.pop()[1]
        yield Entry(number, question + mark, [answer.strip()])
