"""What a school stores, and the queries on it.

Requests read through `db.session`. Every change is a function of a session, run by `write`.
"""
