"""An order of tests that leaves no worker to finish a long one alone."""

from itertools import groupby

LONGEST_FILES = (
    *("test_a_whole_year.py", "test_every_screen.py", "test_fault_run.py"),
    *("test_hostile_text.py", "test_installing.py"),
)


def longest_first(items, workers):
    """xdist gives each worker an equal run of the list, and an idle one steals from a run's end.

    So each run begins with its share of the slow tests, a file at a time, and ends with quick ones.
    """
    slow = [item for item in items if item.get_closest_marker("slow")]
    quick = [item for item in items if not item.get_closest_marker("slow")]
    slow.sort(key=lambda item: item.path.name not in LONGEST_FILES)
    runs = [[] for _ in range(workers)]
    for _, tests in groupby(slow, key=lambda item: item.path):
        min(runs, key=len).extend(tests)
    ordered = []
    for number, run in enumerate(runs, 1):
        room = max(0, len(items) * number // workers - len(ordered) - len(run))
        ordered += run + quick[:room]
        quick = quick[room:]
    return ordered + quick
