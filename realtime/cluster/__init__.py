"""Many processes. A single one imports none of this.

PostgreSQL alone says who runs a room (models/leases.py). Redis only carries messages, so losing it
loses nothing: browsers on other processes are cut off, and come back to a fresh view.

    browser ─▶ remote_room ─ link ─▶ host ─▶ room
"""
