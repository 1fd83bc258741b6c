"""Run as a program, this is Housecup without two costs that the tests would pay again and again.

Passwords are hashed cheaply, and templates are compiled once for all the servers of a run.
"""

import os
import runpy
from contextlib import suppress

from server import startup

TEMPLATES_VARIABLE = "TESTS_COMPILED_TEMPLATES"  # it names a folder


def cheap_hasher():
    from argon2 import PasswordHasher

    return PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


def _load_app(load=startup.load_app, **options):
    app = load(**options)  # first, since nothing of it may be imported until gevent has patched
    from jinja2 import FileSystemBytecodeCache

    from models.people import passwords

    class Shared(FileSystemBytecodeCache):
        def dump_bytecode(self, bucket):
            with suppress(OSError):  # some tests fill the disk
                super().dump_bytecode(bucket)

    passwords._hasher = cheap_hasher()
    if folder := os.environ.get(TEMPLATES_VARIABLE):
        app.jinja_env.bytecode_cache = Shared(folder)
    return app


def main():
    startup.load_app = _load_app
    runpy.run_module("commands", run_name="__main__")


if __name__ == "__main__":
    main()
