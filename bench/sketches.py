"""Measures the bots' guessing, for docs/bot-sketches.md: .venv/bin/python -m bench.sketches"""

import statistics
import time
import tomllib
from collections.abc import Callable, Collection
from pathlib import Path
from random import Random

from bench.scrawls import SCRIBBLES, as_marks, clumsily
from games.mine.board import MOST_INK, begin_step
from games.mine.settings import Difficulty
from games.mine.sketches.sketchbook import known_words, recognise
from games.mine.words import word_list
from provision.browser_libraries import ensure_browser_libraries
from provision.node import NODE_MODULES, ensure_node_modules
from provision.svg_lines import read_picture

SKETCHES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
ICONOIR = {"iconoir": NODE_MODULES / "iconoir/icons/regular"}
WORDS = {word.text: word for word in word_list(Difficulty.ALL)}
COPIES = 5
SCRIBBLES_OF_A_KIND = 200


def same_length(answer: str) -> set[str]:
    return {word for word in known_words() if WORDS[word].shape == WORDS[answer].shape}


def same_category_too(answer: str) -> set[str]:
    return {word for word in same_length(answer) if WORDS[word].category == WORDS[answer].category}


CANDIDATES: dict[str, Callable[[str], Collection[str]]] = {
    "all": lambda _answer: known_words(),
    "same length": same_length,
    "same length and category": same_category_too,
}


def measure_sketches(name: str, pictures: dict[str, str], rng: Random) -> None:
    drawings: list[tuple[str, list[str]]] = []
    for word, picture in pictures.items():
        lines = [line for _, line in read_picture(picture, ICONOIR)]
        drawings += ((word, as_marks(clumsily(lines, rng))) for _ in range(COPIES))
    for which, candidates in CANDIDATES.items():
        guesses = [(word, recognise(marks, candidates(word))) for word, marks in drawings]
        _row(
            f"{len(pictures)} {name}, {which}",
            first=[named[:1] == [word] for word, named in guesses],
            listed=[word in named for word, named in guesses],
            any=[bool(named) for _, named in guesses],
        )


def measure_scribbles(rng: Random) -> None:
    answers = sorted(known_words())
    scribbles = {
        kind: [(rng.choice(answers), as_marks(make(rng))) for _ in range(SCRIBBLES_OF_A_KIND)]
        for kind, make in SCRIBBLES.items()
    }
    for which, candidates in CANDIDATES.items():
        named = {
            kind: [bool(recognise(marks, candidates(word))) for word, marks in drawings]
            for kind, drawings in scribbles.items()
        }
        _row(f"scribbles, {which}", any=[each for kind in named.values() for each in kind], **named)


def measure_time(rng: Random) -> None:
    points = [(rng.randrange(1600), rng.randrange(900)) for _ in range(MOST_INK)]
    boards = {
        "a sketch": as_marks([line for _, line in read_picture(SKETCHES["childlike"]["house"])]),
        "a full board in one stroke": [begin_step(points, 0, 1)],
        "a full board in 2,000 strokes": [begin_step(points[n::2000], 0, 1) for n in range(2000)],
    }
    for name, marks in boards.items():
        times = [_milliseconds(marks) for _ in range(50)]
        print(f"{name}: median {statistics.median(times):.1f} ms")


def _milliseconds(marks: list[str]) -> float:
    start = time.perf_counter()
    recognise(marks, known_words())
    return (time.perf_counter() - start) * 1000


def _row(title: str, **columns: list[bool]) -> None:
    rates = (f"{name} {statistics.mean(values):.1%}" for name, values in columns.items())
    print(f"{title}: {', '.join(rates)}")


def main() -> None:
    ensure_node_modules(for_development=True)
    ensure_browser_libraries()
    print(f"loading and the first call: {_milliseconds(as_marks([[0j, 1j, 1 + 1j]])):.0f} ms")
    rng = Random(2024)
    icons = {word: f"iconoir:{icon}" for word, icon in SKETCHES["icons"].items()}
    measure_sketches("icons", icons, rng)
    measure_sketches("child-like sketches", SKETCHES["childlike"], rng)
    measure_scribbles(rng)
    measure_time(rng)


if __name__ == "__main__":
    main()
