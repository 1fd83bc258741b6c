"""The commands that only a checkout has: `run.py setup`, `test`, `lint` and the like."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from babel import UnknownLocaleError

from provision import CHECKOUT, ProvisionError, say
from provision.catalogues import catalogue_files, is_translated, read_catalogue, update_catalogues
from provision.chromium import ensure_chromium
from provision.made_files import ensure_made_files
from provision.nginx import HOW_TO_GET_IT, ensure_nginx
from provision.node import NODE_MODULES, ensure_node_modules, node_environment
from provision.services import HOW_TO_GET_THEM, ensure_services


def setup(_arguments: list[str]) -> int:
    ensure_made_files()
    say("Housecup is ready. Start it with: python3 run.py")
    return 0


def test(arguments: list[str]) -> int:
    """Anything but `--quick` is passed on to pytest."""
    ensure_node_modules(for_development=True)
    ensure_made_files()
    workers = 3  # on two cores too, since many of the slow tests spend time waiting
    if "--quick" in arguments:
        workers = min(workers, os.cpu_count() or 1)
        arguments = ["-m", "not slow", *(each for each in arguments if each != "--quick")]
    else:
        ensure_chromium()
        if not ensure_services():
            say(f"The tests of many workers will be skipped. {HOW_TO_GET_THEM}")
        if not ensure_nginx():
            say(f"The test of the HTTPS proxy will be skipped. {HOW_TO_GET_IT}")
    pytest = [sys.executable, "-m", "pytest", f"-n{workers}", "--dist=worksteal"]
    return subprocess.call([*pytest, *arguments], cwd=CHECKOUT)


def lint(_arguments: list[str]) -> int:
    ensure_node_modules(for_development=True)
    tools = Path(sys.executable).parent
    checks: list[list[str | Path]] = [
        [tools / "ruff", "check"],
        [tools / "ruff", "format", "--check"],
        [tools / "mypy"],
        [tools / "lint-imports", "--no-logo"],
        [tools / "djlint", "templates", "--lint"],
        [NODE_MODULES / ".bin/biome", "ci", "--error-on-warnings"],
    ]
    env = node_environment()

    def passes(check: list[str | Path]) -> bool:
        done = subprocess.run(check, cwd=CHECKOUT, env=env, capture_output=True, text=True)
        name = " ".join([Path(check[0]).name, *map(str, check[1:])])
        say(f"{done.stdout}{done.stderr}Failed: {name}" if done.returncode else f"Passed: {name}")
        return not done.returncode

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, checks))) else 1


def bench(arguments: list[str]) -> int:
    ensure_node_modules(for_development=True)
    ensure_made_files()
    # In place of this process, so that a signal to stop reaches the one that must clean up.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "bench", *arguments])


def screenshots(_arguments: list[str]) -> int:
    ensure_made_files()
    return subprocess.call([sys.executable, "-m", "tests.screenshots"], cwd=CHECKOUT)


def sample_school(_arguments: list[str]) -> int:
    ensure_made_files()
    return subprocess.call([sys.executable, "-m", "tests.support.sample_school"], cwd=CHECKOUT)


def translate(new_languages: list[str]) -> int:
    try:
        update_catalogues(new_languages)
    except (ValueError, UnknownLocaleError) as error:
        raise ProvisionError(f"{error}. Give a language's code, such as de.") from None
    for path in catalogue_files():
        missing = sum(not is_translated(each) for each in read_catalogue(path) if each.id)
        say(f"{path.relative_to(CHECKOUT)} has {missing} to translate.")
    return 0


TASKS = {
    "bench": bench,
    "lint": lint,
    "sample-school": sample_school,
    "screenshots": screenshots,
    "setup": setup,
    "test": test,
    "translate": translate,
}

if __name__ == "__main__":
    try:
        sys.exit(TASKS[sys.argv[1]](sys.argv[2:]))
    except ProvisionError as error:
        sys.exit(f"Error: {error}")
