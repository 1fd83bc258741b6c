"""A new application in this process. What is the same for every one is made only once."""

import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from jinja2 import BytecodeCache
from sqlalchemy import event
from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule

from app import create_app
from installation.data_folder import DATABASE, Installation
from installation.upgrade import upgrade_file
from models.database import db


class _CompiledTemplates(BytecodeCache):
    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._code[bucket.key, bucket.checksum] = bucket.code


class _ForAnyEngine(LRUCache):
    """SQLAlchemy's keys begin with the engine's dialect, and here all of those are alike."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


_compiled_templates = _CompiledTemplates()
_compiled_statements = _ForAnyEngine(2000)
_url_builders = {}


def _url_builder(rule, append_unknown, compile_it=Rule._compile_builder):
    key = rule.rule, repr(rule.defaults), append_unknown
    if key not in _url_builders:
        _url_builders[key] = compile_it(rule, append_unknown)
    return _url_builders[key]


def _never_wait_for_the_disk(connection, *_):
    connection.execute("PRAGMA synchronous = OFF")


@cache
def _migrated_database():
    with TemporaryDirectory() as folder:
        upgrade_file(path := Path(folder) / DATABASE)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("UPDATE school SET cup_rules = '{}'")  # so that a point is a point
        return path.read_bytes()


@contextmanager
def fresh_app(folder):
    installation = Installation.at(folder)
    if not (database := installation.folder / DATABASE).exists():
        database.write_bytes(_migrated_database())
    with patch.object(Rule, "_compile_builder", _url_builder):
        app = create_app(installation, housekeeping=False)  # a test runs it when it chooses
    app.testing = True
    app.jinja_env.bytecode_cache = _compiled_templates
    with app.app_context():
        reading, writing = db.engine, app.extensions["writer"]._engine
    for engine in (reading, writing):
        engine.update_execution_options(compiled_cache=_compiled_statements)
    event.listen(writing, "connect", _never_wait_for_the_disk)
    try:
        yield app
    finally:
        app.extensions["rooms"].stop()
        app.extensions["writer"].close()
