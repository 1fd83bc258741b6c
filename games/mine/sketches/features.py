"""Describes ink by how much of it runs each way in each part of the picture.

Nothing here depends on place, size, or the order or direction of strokes.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from games.mine.sketches.lines import Line, bounds, length

GRID = 10
WAYS = 4  # across, down and the two diagonals
SIZE = WAYS * GRID * GRID
UNIT = 127  # the length of a description, so that each value fits a byte
_PIECES = 160
_REACH = 2.1  # from the middle of the grid to its edge, in standard deviations
_SQUARING = 0.55  # 1 would forget proportions altogether, and 0 forgive no stretch
_BLUR = 0.25
_POWER = 0.65  # below 1, so that a line gone over twice does not drown the rest


def describe(lines: Sequence[Line]) -> list[int]:
    """The lines must have some length. Two descriptions' dot product is their correlation."""
    cells = [0.0] * SIZE
    for middle, run in _on_grid(_pieces(lines)):
        # Ink is shared between neighbouring cells and ways, so a small shift is a small change.
        column, right = divmod(min(max(middle.real, 0), GRID - 1.001), 1)
        row, lower = divmod(min(max(middle.imag, 0), GRID - 1.001), 1)
        way, turned = divmod(cmath.phase(run) / math.pi * WAYS, 1)
        for plane, ink in ((way, abs(run) * (1 - turned)), (way + 1, abs(run) * turned)):
            at = int((plane % WAYS * GRID + row) * GRID + column)
            cells[at] += ink * (1 - right) * (1 - lower)
            cells[at + 1] += ink * right * (1 - lower)
            cells[at + GRID] += ink * (1 - right) * lower
            cells[at + GRID + 1] += ink * right * lower
    values = [cell**_POWER for cell in _blurred(cells)]
    mean = sum(values) / SIZE
    values = [value - mean for value in values]
    scale = UNIT / math.hypot(*values)
    return [round(value * scale) for value in values]


def mirrored(description: Sequence[int]) -> list[int]:
    rows = ((-way % WAYS * GRID + row) * GRID for way in range(WAYS) for row in range(GRID))
    return [value for start in rows for value in reversed(description[start : start + GRID])]


def busyness(lines: Sequence[Line]) -> float:
    """How much ink there is for the picture's size, as a logarithm. A scribble has a lot."""
    return math.log(sum(map(length, lines)) / abs(bounds(lines)[1]))


def _pieces(lines: Sequence[Line]) -> list[tuple[complex, complex]]:
    """Short straight pieces, each as its middle and its run."""
    spacing = sum(map(length, lines)) / _PIECES
    pieces: list[tuple[complex, complex]] = []
    for line in lines:
        for start, end in pairwise(line):
            if start != end:
                parts = int(abs(end - start) / spacing) + 1
                run = (end - start) / parts
                pieces += ((start + run * (part + 0.5), run) for part in range(parts))
    return pieces


def _on_grid(pieces: Sequence[tuple[complex, complex]]) -> list[tuple[complex, complex]]:
    # Centring and scaling by the ink's spread, not its box, lets a stray mark matter little.
    ink = sum(abs(run) for _, run in pieces)
    centre = sum(middle * abs(run) for middle, run in pieces) / ink
    wide = math.sqrt(sum((at - centre).real ** 2 * abs(run) for at, run in pieces) / ink)
    tall = math.sqrt(sum((at - centre).imag ** 2 * abs(run) for at, run in pieces) / ink)
    most = max(wide, tall)
    across, down = (
        GRID / 2 / _REACH / most / max(spread / most, 0.1) ** _SQUARING for spread in (wide, tall)
    )
    middle = (GRID - 1) / 2
    return [
        (
            complex((at - centre).real * across + middle, (at - centre).imag * down + middle),
            complex(run.real * across, run.imag * down),
        )
        for at, run in pieces
    ]


def _neighbours(stride: int) -> list[tuple[int, int, int]]:
    places = ((at, at // stride % GRID) for at in range(SIZE))
    return [(at - stride * (n > 0), at, at + stride * (n < GRID - 1)) for at, n in places]


_BESIDE, _ABOVE_AND_BELOW = _neighbours(1), _neighbours(GRID)


def _blurred(cells: list[float]) -> list[float]:
    for neighbours in (_BESIDE, _ABOVE_AND_BELOW):
        cells = [cells[at] + _BLUR * (cells[one] + cells[other]) for one, at, other in neighbours]
    return cells
