"""That each benchmark runs, delivers everything and cleans up. Never how fast it is."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from installation import SOURCE
from provision.node import ensure_node_modules

pytestmark = pytest.mark.slow

# Most of the time would go on filling five rooms of each server.
IN_TWO_ROOMS = """
from bench.__main__ import drawing, main
drawing.ROOMS, drawing.QUICK = 2, drawing.QUICK._replace(turns=2)
main()
"""


def bench(*names, program=("run.py", "bench")):
    # Not under pytest's folder, which is closed to the user that PostgreSQL must run as.
    with TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        # A school's own database, which the load must never reach.
        env = {**os.environ, "TMPDIR": scratch, "DATABASE_URL": "postgresql://127.0.0.1:1/x"}
        command = [sys.executable, *program, *names, "--quick", "--json"]
        done = subprocess.run(command, cwd=SOURCE, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert list(Path(scratch).glob("housecup-*")) == []
    return json.loads(done.stdout)


def test_the_quick_benchmark_gives_every_peer_the_same_messages():
    ensure_node_modules(for_development=True)
    figures = bench(program=("-c", IN_TWO_ROOMS))
    for ratio in ("cpu_vs_socketio", "cpu_vs_flask_socketio", "cpu_vs_ws", "p99_vs_socketio"):
        assert figures[ratio] > 0
    deliveries = {name: side["deliveries"]["least"] for name, side in figures["drawing"].items()}
    assert deliveries == dict.fromkeys(
        ["housecup", "socketio", "flask_socketio", "ws"], 2 * 99 * 30
    )
    assert figures["bytes_per_point"] <= 8


def test_the_school_spectators_and_sign_in_are_measured():
    figures = bench("school", "spectators", "sign_in", "leaderboard")
    assert figures["school"]["45 pupils in sittings"]["deliveries"]["least"] > 0
    assert figures["spectators"]["watched"]["last_spectator_behind_ms"]["least"] > 0
    assert figures["sign_in_longest_stall_ms"] > 0
    assert len(figures["leaderboard_pages"]) == 12


def test_at_the_bell_all_are_seated_and_in_a_full_server_all_are_queued():
    figures = bench("bell", "overload")
    assert figures["bell"]["seated"]["least"] == 40
    assert (figures["overload"]["queued"], figures["overload"]["teacher_was_told"]) == (27, True)


def test_every_page_and_the_clean_up_work_in_schools_of_two_sizes():
    figures = bench("growth")
    verdicts = {name: row["verdict"] for name, row in figures["growth"].items()}
    assert {name: each for name, each in verdicts.items() if "failed" in each} == {}
    assert figures["growth"]["admin /admin/points/ledger.csv"]["output_ratio"] > 5
    assert figures["growth"]["clean-up"]["hold_ms"] > 0
    assert figures["growth_schools"]["large"]["guests"] == 0


def test_workers_are_measured():
    assert bench("workers")["two_workers_cpu_ratio"] > 0


def test_each_game_is_light_and_a_second_load_fetches_only_the_page():
    figures = bench("browser")
    assert set(figures["browser"]) == {"mine", "zibbit", "moles"}
    assert 20 < figures["first_load_kb"] <= 200
    assert figures["second_load_fetches"] == 1
