"""Scores ink against every template at once."""

import struct
from collections.abc import Sequence
from functools import cache
from operator import mul

from games.mine.sketches.features import UNIT, busyness, describe, mirrored
from games.mine.sketches.lines import Line
from games.mine.sketches.shapes import shapes

_BUSYNESS_COST = 0.2
_ZERO = 2**15  # keeps each 16-bit dot product positive, so none borrows from the next


def likenesses(lines: Sequence[Line]) -> dict[str, float]:
    """Each known word's score, which is 1 for a perfect copy."""
    description, busy = describe(lines), busyness(lines)
    matches = map(max, _dot_products(description), _dot_products(mirrored(description)))
    scores: dict[str, float] = {}
    for word, match, usual in zip(shapes().words, matches, shapes().busyness, strict=True):
        score = (match - _ZERO) / UNIT**2 - _BUSYNESS_COST * abs(busy - usual)
        scores[word] = max(score, scores.get(word, score))
    return scores


def _dot_products(description: Sequence[int]) -> tuple[int, ...]:
    # A column is one huge integer with 16 bits for each template, so a single multiplication
    # serves them all. That is far quicker than a loop, and needs no numpy.
    zeros, columns = _packed_templates()
    count = len(shapes().words)
    total: int = sum(map(mul, description, columns), zeros)
    return struct.unpack(f"<{count}H", total.to_bytes(2 * count, "little"))


@cache
def _packed_templates() -> tuple[int, list[int]]:
    ones = _pack(b"\x01" * len(shapes().words))
    return ones * _ZERO, [_pack(column) - ones * UNIT for column in shapes().columns]


def _pack(values: bytes) -> int:
    wide = bytearray(2 * len(values))
    wide[::2] = values
    return int.from_bytes(wide, "little")
