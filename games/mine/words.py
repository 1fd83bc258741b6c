"""The words to draw, dealt so that none repeats until the list is used up."""

import tomllib
from functools import cache
from importlib.resources import files
from random import Random

from msgspec import Struct

from games.mine.settings import Difficulty
from games.text import fold

_LEVELS = {
    Difficulty.EASY: ("easy",),
    Difficulty.EASY_AND_MEDIUM: ("easy", "medium"),
    Difficulty.ALL: ("easy", "medium", "hard"),
}


class Word(Struct, frozen=True):
    text: str
    category: str
    other_forms: tuple[str, ...] = ()

    @property
    def shape(self) -> tuple[int, ...]:
        """How many letters each part has: (3, 5) for "ice cream"."""
        return tuple(len(fold(part)) for part in self.text.replace("-", " ").split())

    @property
    def folded_forms(self) -> set[str]:
        return {fold(form) for form in (self.text, *self.other_forms)}

    def accepts(self, guess: str) -> bool:
        return fold(guess) in self.folded_forms

    def appears_in(self, message: str) -> bool:
        folded = fold(message)
        return any(form in folded for form in self.folded_forms)


@cache
def word_list(difficulty: Difficulty) -> tuple[Word, ...]:
    categories = tomllib.loads(files("games.mine").joinpath("words.toml").read_text("utf-8"))
    return tuple(
        Word(text, category, tuple(other_forms))
        for category, levels in categories.items()
        for level in _LEVELS[difficulty]
        for text, *other_forms in (entry.split("|") for entry in levels[level])
    )


def deal_word(difficulty: Difficulty, used: list[str], rng: Random) -> Word:
    words = word_list(difficulty)
    seen = set(used)
    fresh = [word for word in words if word.text not in seen]
    if not fresh:
        fresh = [word for word in words if word.text != used[-1]]
        used.clear()
    word = rng.choice(fresh)
    used.append(word.text)
    return word
