"""A typed quiz's lettered choices, and its ways of saying which are right."""

import re
from string import ascii_lowercase

from importing.known_words import known_pattern
from importing.sets.questions import Entry, no_right_choice
from importing.tables.problems import Skipped

_TICKS = "*✓✔"
_LETTER = rf"(?<!\S)(?P<tick>[{_TICKS}]\s?)?\(?(?P<letter>[a-j])(?:\)\s*|[.:]\s+)"
_CHOICE = re.compile(_LETTER, re.IGNORECASE)
_BETWEEN_LETTERS = known_pattern("sets", "patterns", "and", within=r"(?:\b(?:{})\b|[\s,;&/().])+")


def choices_on(line: str, so_far: int) -> list[str]:
    """Empty unless it begins with the next letter. A ticked one ends in its tick."""
    marks: list[re.Match[str]] = []
    for mark in _CHOICE.finditer(line):
        is_next = ascii_lowercase.find(mark["letter"].lower()) == so_far + len(marks)
        if is_next and (_style(mark) == _style(marks[0]) if marks else mark.start() == 0):
            marks.append(mark)
    ends = [mark.start() for mark in marks[1:]] + [len(line)] * bool(marks)
    return [
        line[mark.end() : end].strip().rstrip(",;") + (mark["tick"] or "").strip()
        for mark, end in zip(marks, ends, strict=True)
    ]


def _style(mark: re.Match[str]) -> tuple[bool, str]:
    """So that "a) B. Obama" is one choice."""
    return mark["letter"].isupper(), mark[0].rstrip()[-1]


def choice_entry(line: int, prompt: str, typed: list[str], answer: str) -> Entry | Skipped:
    choices = [each.rstrip(_TICKS + " ") or each for each in typed] if not answer else typed
    ticked = [bare for bare, each in zip(choices, typed, strict=True) if bare != each]
    right = _named(answer, choices) if answer else ticked * (len(ticked) < len(choices))
    return Entry(line, prompt, right, choices) if right else no_right_choice(line, prompt, answer)


def _named(answer: str, choices: list[str]) -> list[str]:
    """By letters, by their text, or by a letter and its text if those agree."""
    lettered = dict(zip(ascii_lowercase, choices, strict=False))
    letters = list(filter(None, _BETWEEN_LETTERS.split(answer.lower())))
    if letters and all(each in lettered for each in letters):
        return [lettered[each] for each in letters]
    if alike := [each for each in choices if _alike(each, answer)]:
        return alike
    mark = _CHOICE.match(answer)
    choice = mark and lettered.get(mark["letter"].lower())
    return [choice] if mark and choice and _alike(choice, answer[mark.end() :]) else []


def _alike(one: str, other: str) -> bool:
    return one.casefold().rstrip(". ") == other.casefold().rstrip(". ")
