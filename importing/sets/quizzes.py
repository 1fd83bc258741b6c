"""A quiz as it is typed for paper, with no separator between a question and its answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from importing.known_words import known_pattern
from importing.sets.questions import Entry
from importing.sets.splitting import without_numbering
from importing.sets.typed_choices import choice_entry, choices_on
from importing.tables.problems import Skipped
from text.limits import LONGEST_TEXT

_LABEL = re.compile(r"([^\W\d_]{1,12})\s?\d{0,4}\s?[:.)]\s+")  # as in "Q: " or "Réponse 2. "
_NUMBERED = re.compile(r"(?:[^\W\d_]{1,12}\s?|\()?(\d{1,4})\s?[.):]\s*")
_KEY_LETTER = re.compile(r"(\d{1,4})\s?[.):-]?\s?([a-j])\b[\s,;.)]*", re.IGNORECASE)


def _pattern(name: str, within: str) -> re.Pattern[str]:
    return known_pattern("sets", "patterns", name, within=within)


_THEN = r"\s?\d{{0,4}}\s?(?:[:=]|[-–—]\s)\s*"
_ANSWER = _pattern("answer", rf"(?:{{}}){_THEN}")
_ANSWER_AFTER = _pattern("answer", rf"(?<=[?.!…_])\s{{{{0,9}}}}(?:{{}}){_THEN}")
_KEY_TITLE = _pattern("answers", r"(?:{})\s?:?\s*(?P<rest>\d.*)?")
_QUESTION_LABEL = _pattern("question", r"^(?:{})\s?\d{{0,4}}\s?[:.)]\s+")
_MARKS = _pattern("marks", r"(?<=[?.])\s{{0,9}}[\[(]\d\d?\s?(?:{})[\])]")

_Lines = list[tuple[int, str]]


class Quiz(NamedTuple):
    entries: list[Entry | Skipped]
    is_sure: bool  # it has labels or choices, so a comma or a colon in it is no separator


class _Asked(NamedTuple):
    line: int
    prompt: str
    answer: str
    choices: list[str]
    is_marked: bool = False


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


def typed_quiz(lines: list[str]) -> Quiz | None:
    """Each question is followed by its answer or its choices, or the answers are at the end."""
    body, key = _without_key([(n, _MARKS.sub("", text)) for n, text in _filled(lines)])
    asked = list(_questions(body, key))
    whole = sum(bool(each.answer or (each.choices and "?" in each.prompt)) for each in asked)
    prompts = without_numbering([_QUESTION_LABEL.sub("", each.prompt) for each in asked])
    entries = [
        choice_entry(each.line, prompt, each.choices, each.answer)
        if each.choices
        else Entry(each.line, prompt, [each.answer])
        for each, prompt in zip(asked, prompts, strict=True)
    ]
    ticked = sum(isinstance(each, Entry) and bool(each.wrong) for each in entries)
    if max(whole, ticked) * 2 <= len(asked):
        return None
    return Quiz(entries, is_sure=sum(each.is_marked for each in asked) * 2 > len(asked))


def _without_key(lines: _Lines) -> tuple[_Lines, dict[int, str]]:
    """A key is a last part that is headed "Answers", and has nothing but numbered answers."""
    found = [(n, m) for n, (_line, text) in enumerate(lines) if (m := _KEY_TITLE.fullmatch(text))]
    if not found:
        return lines, {}
    start, title = found[-1]
    key: dict[int, str] = {}
    for text in filter(None, [title["rest"], *(text for _line, text in lines[start + 1 :])]):
        if not _KEY_LETTER.sub("", text):
            key |= {int(number): letter for number, letter in _KEY_LETTER.findall(text)}
        elif numbered := _NUMBERED.match(text):
            key[int(numbered[1])] = text[numbered.end() :]
        else:
            return lines, {}
    return (lines[:start], key) if len(key) > 1 else (lines, {})


def _questions(lines: _Lines, key: dict[int, str]) -> Iterator[_Asked]:
    """A line that is no question comes out with no answer, and is left out for that."""
    waiting = lines[::-1]
    while waiting:
        line, text = waiting.pop()
        if label := _ANSWER_AFTER.search(text):
            waiting.append((line, text[label.start() :].strip()))
            text = text[: label.start()]
        before, mark, rest = text.rpartition("?")
        question, rest = before + mark, rest.strip()
        if mark and len(choices_on(rest, 0)) > 1:
            waiting.append((line, rest))
            text = question
        choices: list[str] = []
        while waiting and (more := choices_on(waiting[-1][1], len(choices))):
            if "?" in more[0] and not mark:  # these are lettered questions, under a title
                break
            choices += more
            waiting.pop()
        number = _NUMBERED.match(text)
        answer = key.get(int(number[1]), "") if number else ""
        if waiting and (label := _ANSWER.match(waiting[-1][1])):
            answer = waiting.pop()[1][label.end() :]
        if len(choices) == 1 and not answer:  # it is "A." for "answer"
            answer, choices = choices[0], []
        if answer or choices or not mark:
            yield _Asked(line, text, answer, choices, is_marked=bool(answer or choices))
        else:
            if not rest and waiting and "?" not in waiting[-1][1]:
                rest = waiting.pop()[1]
            yield _Asked(line, question, rest, [])
