"""Reads the notation of games/mine/sketches/drawings.toml, and the icons it names, as lines."""

import cmath
import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from provision.node import NODE_MODULES

ICON_SETS = {
    "lucide": NODE_MODULES / "lucide-static/icons",
    "lab": NODE_MODULES / "@lucide/lab/icons",
}
_PART = re.compile(r"\s*(?:([A-Z][a-z]{2,}) )?(.+)")
_ELLIPSE = re.compile(r"O (\S+) (\S+) ([\d.]+)(?: ([\d.]+))?")
_ALONG_A_CURVE = [n / 16 for n in range(1, 17)]
_DOT = 0.35  # icons are 24 wide, and rely on a fat pen to show a line of no length


def read_picture(
    picture: str, icon_sets: Mapping[str, Path] = ICON_SETS
) -> Iterator[tuple[str, list[complex]]]:
    """Each line with the name of its colour."""
    colour = "Black"
    for part in picture.split(";"):
        new_colour, shape = _PART.findall(part)[0]
        colour = new_colour or colour
        icon_set, _, icon = shape.partition(":")
        if icon:
            svg = (icon_sets[icon_set] / f"{icon}.svg").read_text("utf-8")
        else:
            svg = f'<svg><path d="{_ELLIPSE.sub(_ellipse, shape)}"/></svg>'
        yield from ((colour, _visible(line)) for line in _lines(svg))


def _ellipse(match: re.Match[str]) -> str:
    x, y, wide, tall = map(float, match.groups(match[3]))
    arc = f"A{wide} {tall} 0 0 0 {x}"
    return f"M{x} {y - tall}{arc} {y + tall}{arc} {y - tall}"


def _lines(svg: str) -> list[list[complex]]:
    import svgelements  # here, so that importing provision needs only the standard library

    lines: list[list[complex]] = []
    for element in svgelements.SVG.parse(io.StringIO(svg)).elements():
        if not isinstance(element, svgelements.Shape):
            continue
        for segment in element.segments():
            if isinstance(segment, svgelements.Move):
                lines.append([complex(segment.end)])
            elif isinstance(segment, svgelements.Linear):
                lines[-1].append(complex(segment.end))
            else:
                # All at once, because each call spends most of its time looking for numpy.
                lines[-1] += (complex(x, y) for x, y in segment.npoint(_ALONG_A_CURVE))
    return [line for line in lines if len(line) > 1]


def _visible(line: list[complex]) -> list[complex]:
    if any(abs(point - line[0]) > _DOT for point in line):
        return line
    return [line[0] + cmath.rect(_DOT, cmath.tau * n / 6) for n in range(7)]
