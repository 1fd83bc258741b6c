import json
import os
import subprocess
import sys

import pytest

from installation import SOURCE


@pytest.mark.slow
def test_the_leaderboard_benchmark_prints_its_figures_and_leaves_no_folder(tmp_path):
    done = subprocess.run(
        [sys.executable, "run.py", "bench", "leaderboard", "--quick", "--json"],
        cwd=SOURCE,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    assert set(figures) == {
        "leaderboard_ledger_rows",
        "leaderboard_pages",
        "leaderboard_worst_page",
        "leaderboard_cpu_ratio",
        "leaderboard_wall_ratio",
        "leaderboard_pen_to_viewer",
    }
    assert len(figures["leaderboard_pages"]) == 12
    assert set(figures["leaderboard_pen_to_viewer"]) == {"quiet", "loading"}
    assert list(tmp_path.iterdir()) == []
