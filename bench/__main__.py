"""`python3 run.py bench [NAME...] [--quick] [--json]`."""

import argparse
import json
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from bench import leaderboard
from bench.figures import BenchError, Figures, as_lines
from provision import say

BENCHMARKS: dict[str, Callable[[bool], Figures]] = {"leaderboard": leaderboard.measure}
"""Each is told whether to be quick. Their figures are printed together, so no two share a key."""

MOST_SECONDS, MOST_QUICK_SECONDS = 900, 120  # for each: far more than it needs


def main() -> None:
    options = _options()
    if not Path("/proc/self/schedstat").exists():
        raise BenchError("The benchmarks read a server's CPU time from Linux's /proc.")
    # By default these would end the process at once, and leave its servers and folders behind.
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("Error: The benchmark ran out of time."))
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: sys.exit("Error: The benchmark was stopped."))
    figures: Figures = {}
    for name in options.names or BENCHMARKS:
        say(f"Running {name}.")
        signal.alarm(MOST_QUICK_SECONDS if options.quick else MOST_SECONDS)
        figures |= BENCHMARKS[name](options.quick)
    signal.alarm(0)
    print(json.dumps(figures) if options.json else "\n".join(as_lines(figures)))


def _options() -> argparse.Namespace:
    names = ", ".join(BENCHMARKS)
    parser = argparse.ArgumentParser("run.py bench", description="Measure a real server.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {names}; all by default")
    parser.add_argument("--quick", action="store_true", help="smaller, shorter and rougher")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    for name in options.names:
        if name not in BENCHMARKS:
            raise BenchError(f"There is no benchmark called “{name}”. Choose from: {names}.")
    return options


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"Error: {error}")
