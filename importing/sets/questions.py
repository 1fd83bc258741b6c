"""What makes a question fit to store, whether it was read from a file or typed into the editor."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.questions.question import LONGEST_SIDE, MOST_QUESTIONS, key_for
from importing.tables.cells import as_written
from importing.tables.problems import ListError, Skipped, Unusable
from importing.tables.rows import MOST_ROWS
from models.learning.question_sets import StoredQuestion
from text.limits import LONGEST_TEXT
from text.messages import _

MOST_ANSWERS = 10  # right ones, and as many wrong ones
_QUOTED = 40


class Entry(NamedTuple):
    """A question as it stands in the file. Only a word has None for its prompt."""

    line: int
    prompt: str | None
    answers: Sequence[str]
    wrong: Sequence[str] = ()


def brief(text: str) -> str:
    """Enough of it to know it by."""
    text = text.strip()
    return as_written(text[:_QUOTED]) + ("…" if len(text) > _QUOTED else "")


def no_right_choice(line: int, prompt: str, answer: str) -> Skipped:
    """`answer` is what was given as the right one, if anything was."""
    if not answer:
        return Skipped(
            line, _("“%(text)s” does not say which answer is right.", text=brief(prompt))
        )
    return Skipped(
        line, _("“%(text)s” has no answer “%(answer)s”.", text=brief(prompt), answer=brief(answer))
    )


def side(text: str) -> str:
    text = text.strip()
    if len(text) > LONGEST_TEXT or len(written := as_written(text)) > LONGEST_SIDE:
        raise Unusable(
            _("“%(text)s” is longer than %(most)s characters.", text=brief(text), most=LONGEST_SIDE)
        )
    if "\ufffd" in written:
        raise Unusable(
            _("“%(text)s” has lost a letter. Save the file again as CSV UTF-8.", text=brief(text))
        )
    return written


def _sides(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(side, texts))))


def checked(prompt: str | None, answers: Sequence[str], wrong: Sequence[str]) -> StoredQuestion:
    """Raises Unusable."""
    asked, right = None if prompt is None else side(prompt), _sides(answers)
    not_right = [each for each in _sides(wrong) if each not in right]
    if not right:
        raise Unusable(
            _("“%(text)s” has no answer.", text=brief(asked)) if asked else _("It has no answer.")
        )
    if asked == "" or (not_right and not asked):
        raise Unusable(_("“%(text)s” has no question.", text=brief(right[0])))
    if max(len(right), len(not_right)) > MOST_ANSWERS:
        raise Unusable(
            _(
                "“%(text)s” has more than %(most)s right or wrong answers.",
                text=brief(asked or right[0]),
                most=MOST_ANSWERS,
            )
        )
    return {"prompt": asked, "answers": right, "wrong": not_right}


def gather(entries: Iterable[Entry | Skipped]) -> tuple[list[StoredQuestion], list[Skipped]]:
    """It stops at the first question past the limit, and reads no further."""
    questions: list[StoredQuestion] = []
    skipped: list[Skipped] = []
    first_lines: dict[str, int] = {}
    for entry in entries:
        if len(skipped) > MOST_ROWS:
            raise _too_many(entry.line)
        if isinstance(entry, Skipped):
            skipped.append(entry)
            continue
        try:
            question = checked(entry.prompt, entry.answers, entry.wrong)
            prompt, answer = question["prompt"], question["answers"][0]
            if first := first_lines.get(key := key_for(prompt, answer)):
                raise Unusable(
                    _(
                        "“%(text)s” is already on line %(line)s.",
                        text=brief(prompt or answer),
                        line=str(first),
                    )
                )
        except Unusable as reason:
            skipped.append(Skipped(entry.line, str(reason)))
            continue
        if len(questions) == MOST_QUESTIONS:
            raise _too_many(entry.line)
        first_lines[key] = entry.line
        questions.append(question)
    return questions, skipped


def _too_many(line: int) -> ListError:
    return ListError(
        _(
            "Line %(line)s is past the limit of %(most)s questions. Split the set up.",
            line=line,
            most=MOST_QUESTIONS,
        )
    )
