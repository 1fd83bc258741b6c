"""A large school on one process, against a small one."""

from typing import NamedTuple

from bench.figures import Figures, Readings, alternating, by_side, median_of, ratio
from bench.load.lessons import CYCLE_SECONDS, watch_school
from bench.load.meter import generator_was_the_limit
from bench.schools import school
from bench.server import serving
from provision import say


class Plan(NamedTuple):
    few: int
    many: int
    turns: int
    seconds_a_turn: float


FULL = Plan(few=200, many=2000, turns=3, seconds_a_turn=CYCLE_SECONDS)
QUICK = Plan(few=27, many=45, turns=1, seconds_a_turn=3)


async def measure(is_quick: bool) -> Figures:
    plan = QUICK if is_quick else FULL
    turns: dict[int, list[Readings]] = {plan.few: [], plan.many: []}
    for pupils in alternating(list(turns), plan.turns):
        say(f"{pupils:,} pupils are playing.")
        with school() as settings, serving(settings) as server:
            turns[pupils].append(await watch_school(server, pupils, plan.seconds_a_turn))
    few, many = turns.values()
    return {
        "school": by_side({f"{pupils} pupils": each for pupils, each in turns.items()}),
        "school_p99_ms": median_of(many, "worst_p99_ms"),
        "school_lost": sum(turn["lost"] for turn in (*few, *many)),
        "school_cpu_per_pupil_ratio": ratio(many, few, "cpu_ms_per_pupil_second"),
        "school_memory_per_pupil_ratio": ratio(many, few, "kb_per_pupil"),
        "school_generator_was_the_limit": generator_was_the_limit(turns.values()),
    }
