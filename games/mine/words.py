"""The words to draw, dealt so that none repeats until the list is used up."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import accumulate
from random import Random

from msgspec import Struct

from games.mine.settings import Difficulty
from games.text import fold

_ARTICLE = re.compile(r"^(a|an|the) ", re.IGNORECASE)
_LONGEST_SHORT_FORM = 4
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
        return not self.folded_forms.isdisjoint({fold(guess), fold(_ARTICLE.sub("", guess))})

    def appears_in(self, message: str) -> bool:
        """However it is spaced. A short form must be whole words: "what" is not "hat"."""
        parts = [fold(part) for part in re.split(r"[\W_]+", unicodedata.normalize("NFKC", message))]
        folded = "".join(parts)
        edges = {0, *accumulate(map(len, parts))}
        return any(
            form in folded
            if len(form) > _LONGEST_SHORT_FORM
            else any(folded.startswith(form, at) and at + len(form) in edges for at in edges)
            for form in self.folded_forms
        )


@cache
def word_list(difficulty: Difficulty) -> tuple[Word, ...]:
    categories = tomllib.loads(files("games.mine").joinpath("words.toml").read_text("utf-8"))
    return tuple(
        Word(text, category, tuple(other_forms))
        for category, levels in categories.items()
        for level in _LEVELS[difficulty]
        for text, *other_forms in (entry.split("|") for entry in levels[level])
    )


@cache
def _every_form() -> frozenset[str]:
    return frozenset(form for word in word_list(Difficulty.ALL) for form in word.folded_forms)


def is_in_word_list(folded: str) -> bool:
    return folded in _every_form()


def deal_word(words: tuple[Word, ...], used: list[str], rng: Random) -> Word:
    seen = set(used)
    fresh = [word for word in words if word.text not in seen]
    if not fresh:
        fresh = [word for word in words if word.text != used[-1]] or list(words)
        spent = {word.text for word in words}
        used[:] = [text for text in used if text not in spent]
    word = rng.choice(fresh)
    used.append(word.text)
    return word
