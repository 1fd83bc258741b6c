"""One page of a long list."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from flask import request

ROWS_A_PAGE = 100


class Page(NamedTuple):
    rows: Sequence[object]
    number: int
    has_more: bool


def page_of(find: Callable[[int, int], Sequence[object]]) -> Page:
    """`find` is given how many rows to return, and how many to skip."""
    number = min(max(request.args.get("page", 1, type=int), 1), 1_000_000)
    rows = find(ROWS_A_PAGE + 1, (number - 1) * ROWS_A_PAGE)
    return Page(rows[:ROWS_A_PAGE], number, len(rows) > ROWS_A_PAGE)
