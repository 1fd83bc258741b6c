"""The database's plumbing, which knows nothing of schools.

Building a statement costs more than running it. So those that every page or every game needs are
constants, with `bindparam` for what varies.
"""

from models.database.base import Base, Rejected, Upsert, db, is_within, upsert, utc_now
from models.database.writer import Restoring, Writer, write

__all__ = [
    "Base",
    "Rejected",
    "Restoring",
    "Upsert",
    "Writer",
    "db",
    "is_within",
    "upsert",
    "utc_now",
    "write",
]
