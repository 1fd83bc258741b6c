"""The ways in which a class can play a set, and the questions that each would leave out."""

from functools import partial
from typing import NamedTuple

from blueprints.shared.chosen_set import WhyNot, or_the_filter, playable
from games.mine import dealing
from games.moles import asking
from games.moles.settings import Style
from games.questions.question import Question
from games.zibbit import challenges
from importing.background import in_background
from models.learning.question_sets import QuestionSetRecord
from text.messages import Message, _
from text.reading import reader_language


class Way(NamedTuple):
    game: str
    style: str
    usable: int
    left_out: dict[str, list[Question]]  # by reason


def ways_to_play(record: QuestionSetRecord) -> list[Way]:
    whole, language = playable(record), reader_language.get()  # as there is no room yet
    moles = partial(asking.why_not, chosen=whole)
    rules: dict[tuple[str, str], WhyNot] = {
        ("moles", Style.CHOOSE.value): partial(moles, style=Style.CHOOSE),
        ("moles", Style.TYPE.value): or_the_filter(partial(moles, style=Style.TYPE), language),
        ("mine", ""): or_the_filter(dealing.why_not, language),
        ("zibbit", ""): or_the_filter(challenges.why_not, language),
    }

    def way(game: str, style: str) -> Way:
        left_out: dict[str, list[Question]] = {}
        for question in whole.questions:
            if reason := rules[game, style](question):
                shown = reason if isinstance(reason, Message) else _(reason)
                left_out.setdefault(shown, []).append(question)
        return Way(game, style, len(whole.questions) - sum(map(len, left_out.values())), left_out)

    return in_background(lambda: [way(*each) for each in rules])
