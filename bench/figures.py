"""What a benchmark reports."""

import statistics
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Figures: TypeAlias = dict[str, "float | str | Figures"]


class BenchError(Exception):
    """The measurement failed, so there is no figure to trust."""


def milliseconds(seconds: float) -> float:
    return round(seconds * 1000, 2)


def spread(seconds: Sequence[float]) -> Figures:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    found = {"median": cuts[49], "p10": cuts[9], "p90": cuts[89], "p99": cuts[98]}
    found["longest"] = max(seconds)
    return {f"{name}_ms": milliseconds(value) for name, value in found.items()}


def as_lines(figures: Figures, indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if not isinstance(value, dict):
            yield f"{indent}{name}: {value}"
        elif any(isinstance(each, dict) for each in value.values()):
            yield f"{indent}{name}:"
            yield from as_lines(value, indent + "  ")
        else:
            yield f"{indent}{name}: " + ", ".join(f"{key} {each}" for key, each in value.items())
