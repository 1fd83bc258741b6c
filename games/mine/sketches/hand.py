"""Draws a picture as a person might: never twice alike, a little shaky, outlines first."""

import cmath
import math
from collections.abc import Callable, Sequence
from random import Random

from games.mine.board import COLOURS, HEIGHT, SIZES, WIDTH, begin_step, more_step
from games.mine.sketches.lines import Line, bounds, length, subdivided

_PEN = list(SIZES).index("Medium")
_MARGIN = 30  # leaves room for the shake and the pen's width
_POINTS = 190  # before the corners, which are all kept
_STEPS = 45  # aimed for


def draw(picture: Sequence[tuple[str, Line]], rng: Random) -> list[list[str]]:
    """The picture is lines with their colours' names, and the result is strokes of steps."""
    colours, lines = zip(*_in_order(picture, rng), strict=True)
    spacing = sum(map(length, lines)) / _POINTS
    placed = _placed([subdivided(line, spacing) for line in lines], rng)
    pace = min(7, max(5, round(sum(map(len, placed)) / _STEPS)))
    return [
        _steps(_shaken(line, rng), list(COLOURS).index(colour), pace, rng)
        for colour, line in zip(colours, placed, strict=True)
    ]


def _in_order(picture: Sequence[tuple[str, Line]], rng: Random) -> list[tuple[str, Line]]:
    """Big lines first, finishing with each colour before picking up the next."""
    sizes = [abs(bounds([line])[1]) * rng.uniform(0.9, 1.1) for _, line in picture]
    by_size = [picture[at] for at in sorted(range(len(picture)), key=lambda at: -sizes[at])]
    colours = [colour for colour, _ in by_size]
    return sorted(by_size, key=lambda stroke: colours.index(stroke[0]))


def _placed(lines: Sequence[Line], rng: Random) -> list[Line]:
    # The whole sheet is bent at once, so that lines which met still meet.
    extent = abs(bounds(lines)[1])
    across, down = (_wave(extent * 0.007, extent * 0.5, rng) for _ in range(2))
    turn = cmath.rect(1, rng.uniform(-0.08, 0.08))
    stretch = rng.uniform(0.96, 1.08)
    bent = [
        [complex(p.real * stretch + across(p.imag), p.imag + down(p.real)) * turn for p in line]
        for line in lines
    ]
    centre, size = bounds(bent)
    scale = rng.uniform(0.74, 0.9) / max(size.real / WIDTH * 1.25, size.imag / HEIGHT)
    spare = (complex(WIDTH, HEIGHT) - size * scale) / 2 - complex(_MARGIN, _MARGIN)
    shift = complex(min(spare.real, 140) * rng.uniform(-1, 1), spare.imag * rng.uniform(-1, 1))
    middle = complex(WIDTH, HEIGHT) / 2 + shift
    return [[(point - centre) * scale + middle for point in line] for line in bent]


def _shaken(line: Line, rng: Random) -> list[tuple[int, int]]:
    across, down = (_wave(2.5, 170, rng) for _ in range(2))
    points, travelled, last = [], 0.0, line[0]
    for point in line:
        travelled += abs(point - last)
        last = point
        points.append((round(point.real + across(travelled)), round(point.imag + down(travelled))))
    return points


def _wave(height: float, period: float, rng: Random) -> Callable[[float], float]:
    phase, rate = rng.uniform(0, math.tau), math.tau / period * rng.uniform(0.7, 1.4)
    return lambda at: height * math.sin(phase + rate * at)


def _steps(points: Sequence[tuple[int, int]], colour: int, pace: int, rng: Random) -> list[str]:
    done = pace
    steps = [begin_step(points[:done], colour, _PEN)]
    while done < len(points):
        count = pace + rng.randint(-1, 1)
        steps.append(more_step(points[done : done + count]))
        done += count
    return steps
