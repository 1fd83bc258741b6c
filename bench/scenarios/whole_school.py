"""Schools of several sizes, each on one process."""

from typing import NamedTuple

from bench.figures import Figures, Readings, alternating, by_side, median_of, ratio
from bench.load.lessons import CYCLE_SECONDS, watch_school
from bench.load.meter import generator_was_the_limit
from bench.schools import school
from bench.server import serving
from provision import say


class Plan(NamedTuple):
    sizes: tuple[int, ...]  # the smallest first
    turns: int
    seconds_a_turn: float


FULL = Plan(sizes=(200, 720, 2000), turns=3, seconds_a_turn=CYCLE_SECONDS)
QUICK = Plan(sizes=(27, 45), turns=1, seconds_a_turn=2)
BUSIEST_SERVER_PERCENT = 95


async def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    turns: dict[int, list[Readings]] = {pupils: [] for pupils in plan.sizes}
    for pupils in alternating(plan.sizes, plan.turns):
        say(f"{pupils:,} pupils are playing.")
        with school() as settings, serving(settings) as server:
            turns[pupils].append(await watch_school(server, pupils, plan.seconds_a_turn))
    smallest = turns[plan.sizes[0]]
    return {
        "school": by_side({f"{pupils} pupils": each for pupils, each in turns.items()}),
        **{f"school_of_{pupils}": _verdict(each, smallest) for pupils, each in turns.items()},
    }


def _verdict(turns: list[Readings], smallest: list[Readings]) -> Figures:
    return {
        "worst_p99_ms": median_of(turns, "worst_p99_ms"),
        "lost": sum(turn["lost"] for turn in turns),
        "cpu_per_pupil_ratio": ratio(turns, smallest, "cpu_ms_per_pupil_second"),
        "memory_per_pupil_ratio": ratio(turns, smallest, "kb_per_pupil"),
        # It could then spend no more, so its CPU for each pupil flatters it.
        "server_was_full": median_of(turns, "server_cpu_percent") > BUSIEST_SERVER_PERCENT,
        "generator_was_the_limit": generator_was_the_limit([turns]),
    }
