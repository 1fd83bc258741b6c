"""The application in this process, for tests of pages that need no live connection."""

from flask_wtf.csrf import generate_csrf

from models.database import write
from models.people.nicknames import random_nickname
from models.people.passwords import hash_password
from models.people.players import Rank, add_player
from tests.support.client import PASSWORD


def add_account(app, username, role="pupil", house=None):
    with app.app_context():
        password_hash = hash_password(PASSWORD)
        return write(add_player, username, password_hash, Rank(role), house, random_nickname)


def visit(app, username=None):
    """A test client that sends the CSRF token, signed in if a username is given."""
    client = app.test_client()
    # As any page would, without the cost of one. The token is kept for as long as an app context.
    with app.app_context(), app.test_request_context() as context:
        client.environ_base["HTTP_X_CSRFTOKEN"] = generate_csrf()
        cookie = app.session_interface.get_signing_serializer(app).dumps(dict(context.session))
    client.set_cookie("housecup", cookie)
    if username:
        signed_in = client.post("/login", data={"username": username, "password": PASSWORD})
        assert signed_in.status_code == 302
    return client


def visit_as_new(app, username, role="pupil", house=None):
    add_account(app, username, role, house)
    return visit(app, username)
