"""Sets up what is missing, then runs Housecup. It needs only Python 3.11 or later.

python3 run.py                  serve
python3 run.py serve --lan      serve to a class
python3 run.py test [--quick]   run the tests
python3 run.py lint             run the linters
python3 run.py bench [--quick]  run the benchmarks
python3 run.py screenshots      make the README's pictures
python3 run.py sample-school    keep a database that later releases must open
python3 run.py translate [CODE] update the catalogues, or start one
python3 run.py setup            only set up
python3 run.py --help           list the other commands
"""

import os
import subprocess
import sys


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Housecup needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    from provision import CHECKOUT, ProvisionError
    from provision.python_packages import ensure_packages

    first = arguments[0] if arguments else ""
    is_for_developers = first in (
        "test",
        "lint",
        "screenshots",
        "sample-school",
        "bench",
        "translate",
    )
    try:
        python = str(ensure_packages(for_development=is_for_developers))
    except ProvisionError as error:
        sys.exit(f"Error: {error}")
    module = "provision.tasks" if is_for_developers or first == "setup" else "commands"
    # The working directory stays the caller's, for file arguments, but nothing is imported from it.
    command = [python, "-P", "-m", module, *(arguments or ["serve"])]
    env = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    if is_for_developers:  # or each of their many processes would compile everything for itself
        env.pop("PYTHONDONTWRITEBYTECODE", None)
    if os.name == "nt":
        sys.exit(subprocess.call(command, env=env))
    os.execve(python, command, env)


if __name__ == "__main__":
    main(sys.argv[1:])
