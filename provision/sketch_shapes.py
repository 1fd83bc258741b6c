"""Works out the bots' pictures once, so that the server neither reads SVG nor describes them."""

import base64
import json
import tomllib

from provision import CHECKOUT
from provision.svg_lines import read_picture

PACKAGE = CHECKOUT / "games/mine/sketches"
SHAPES = PACKAGE / "shapes.json"
DRAWINGS = PACKAGE / "drawings.toml"
# Everything but the icons that the result depends on.
SOURCES = (
    DRAWINGS,
    PACKAGE / "features.py",
    PACKAGE / "lines.py",
    CHECKOUT / "provision/sketch_shapes.py",
    CHECKOUT / "provision/svg_lines.py",
)


def write_sketch_shapes() -> None:
    """Writes the `Shapes` of games/mine/sketches/shapes.py."""
    from games.mine.sketches.features import SIZE, UNIT, busyness, describe

    drawn: dict[str, list[object]] = {}
    words, busy, values = [], [], bytearray()
    for table, entries in tomllib.loads(DRAWINGS.read_text("utf-8")).items():
        for word, pictures in entries.items():
            for picture in map(_strokes, pictures):
                if table == "drawn":
                    drawn.setdefault(word, []).append(list(map(_stored, picture)))
                lines = [line for _, line in picture]
                words.append(word)
                busy.append(round(busyness(lines), 3))
                values.extend(value + UNIT for value in describe(lines))
    columns = [base64.b64encode(values[at::SIZE]).decode() for at in range(SIZE)]
    shapes = {"drawn": drawn, "words": words, "busyness": busy, "columns": columns}
    SHAPES.write_text(json.dumps(shapes, separators=(",", ":")), "utf-8")


def _strokes(picture: str) -> list[tuple[str, list[complex]]]:
    """Centred, and 1,000 from corner to corner."""
    from games.mine.sketches.lines import bounds, simplified

    strokes = list(read_picture(picture))
    centre, size = bounds(line for _, line in strokes)
    return [
        (colour, simplified([(point - centre) * 1000 / abs(size) for point in line], 1.5))
        for colour, line in strokes
    ]


def _stored(stroke: tuple[str, list[complex]]) -> object:
    colour, line = stroke
    return colour, [round(point.real) for point in line], [round(point.imag) for point in line]
