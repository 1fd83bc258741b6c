"""The rules of every game, with no Flask, database, clock, socket or global random."""
