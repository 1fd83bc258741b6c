"""Seeded ink for measuring: scribbles, and a clumsy hand that shares nothing with the bots' own."""

import cmath
from collections.abc import Callable, Sequence
from random import Random

from games.mine.board import HEIGHT, WIDTH, begin_step
from games.mine.sketches.lines import Line, bounds, subdivided


def as_marks(lines: Sequence[Line], size: float = 600) -> list[str]:
    centre, box = bounds(lines)
    scale = size / max(box.real, box.imag)
    middle = complex(WIDTH, HEIGHT) / 2
    placed = (subdivided([(p - centre) * scale + middle for p in line], 12) for line in lines)
    return [begin_step([(round(p.real), round(p.imag)) for p in line], 0, 1) for line in placed]


def clumsily(lines: Sequence[Line], rng: Random) -> list[Line]:
    """Stretched, slanted, tilted and perhaps mirrored, with each stroke a little astray."""
    extent = abs(bounds(lines)[1])
    stretch = rng.uniform(0.8, 1.25) * rng.choice((-1, 1))
    slant, turn = rng.uniform(-0.1, 0.1), cmath.rect(1, rng.uniform(-0.12, 0.12))
    result: list[Line] = []
    for line in lines:
        drift, points = _noise(rng) * extent * 0.01, []
        for point in subdivided(line, extent / 30):
            drift = drift * 0.95 + _noise(rng) * extent * 0.003
            moved = point + drift
            points.append(complex(moved.real * stretch + moved.imag * slant, moved.imag) * turn)
        result.append(points)
    return result


def _noise(rng: Random) -> complex:
    return complex(rng.gauss(), rng.gauss())


def _wandering(rng: Random) -> list[Line]:
    lines: list[Line] = []
    for _ in range(rng.randint(1, 3)):
        points, heading, bend = [_noise(rng) * 5], rng.uniform(0, cmath.tau), 0.0
        for _ in range(rng.randint(40, 200)):
            bend = bend * 0.8 + rng.gauss(0, 0.2)
            heading += bend
            points.append(points[-1] * 0.99 + cmath.rect(1, heading))
        lines.append(points)
    return lines


def _jagged(rng: Random) -> list[Line]:
    return [[complex(rng.random(), rng.random()) for _ in range(rng.randint(8, 40))]]


def _shading(rng: Random) -> list[Line]:
    swing, step = cmath.rect(5, rng.uniform(0, cmath.tau)), _noise(rng) * 0.4
    return [[swing * (n % 2) + step * n + _noise(rng) * 0.6 for n in range(rng.randint(10, 40))]]


def _loops(rng: Random) -> list[Line]:
    points, centre, radius = [], 0j, 5.0
    for n in range(rng.randint(60, 240)):
        centre += _noise(rng) * 0.45
        radius = min(8, max(1, radius + rng.gauss(0, 0.35)))
        points.append(centre + cmath.rect(radius, n * 0.4))
    return [points]


def _dashes(rng: Random) -> list[Line]:
    starts = [_noise(rng) for _ in range(rng.randint(4, 14))]
    return [[start, start + _noise(rng)] for start in starts]


SCRIBBLES: dict[str, Callable[[Random], list[Line]]] = {
    "wandering": _wandering,
    "jagged": _jagged,
    "shading": _shading,
    "loops": _loops,
    "dashes": _dashes,
}
