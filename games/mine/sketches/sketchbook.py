"""The words that bots know: how to draw each, and which of them some ink looks like."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from games.mine.board import pen_strokes, stroke_points
from games.mine.sketches import hand
from games.mine.sketches.likeness import likenesses
from games.mine.sketches.lines import Line, bounds, length
from games.mine.sketches.shapes import shapes

# These two bound the time taken, however much is drawn.
_MOST_STROKES = 40
_POINTS = 300
_LEAST_POINTS = 6  # of one stroke, so that a small box keeps its corners

_LEAST_INK, _LEAST_EXTENT = 200, 60  # in the board's pixels
_LEAST_LIKENESS = 0.68
_MOST_BEHIND = 0.1  # ink that is plainly something else does not resemble a candidate


@cache
def known_words() -> frozenset[str]:
    return frozenset(shapes().drawn)


def plan_drawing(word: str, rng: Random) -> list[list[str]]:
    """A known word's drawing as strokes, each a `b` step and its `m` steps."""
    picture = rng.choice(shapes().drawn[word])
    return hand.draw([(stroke.colour, stroke.line) for stroke in picture], rng)


def recognise(marks: Sequence[str], candidates: Collection[str]) -> list[str]:
    """The candidates that a board's marks resemble, best first."""
    lines = _ink(marks)
    if sum(map(length, lines)) < _LEAST_INK or abs(bounds(lines)[1]) < _LEAST_EXTENT:
        return []
    scores = likenesses(lines)
    bar = max(_LEAST_LIKENESS, max(scores.values()) - _MOST_BEHIND)
    alike = [word for word, score in scores.items() if score >= bar and word in candidates]
    return sorted(alike, key=lambda word: -scores[word])


def _ink(marks: Sequence[str]) -> list[Line]:
    strokes = sorted(pen_strokes(marks), key=len)[-_MOST_STROKES:]
    total = sum(map(len, strokes))
    lines: list[Line] = []
    for stroke in strokes:
        points = stroke_points(stroke, max(_LEAST_POINTS, _POINTS * len(stroke) // total))
        if len(set(points)) > 1:
            lines.append([complex(x, y) for x, y in points])
    return lines
