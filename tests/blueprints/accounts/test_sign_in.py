import pytest

from models.database import db, write
from models.people.accounts import set_password
from models.people.passwords import hash_password
from models.people.players import find_player
from tests.support.client import PASSWORD
from tests.support.pages import add_account, visit, visit_as_new


def is_signed_in(client):
    return "Sign out" in client.get("/").text


def test_signing_up_signs_a_pupil_in_with_a_nickname_and_their_house(own_app):
    client = visit(own_app)
    fields = {"username": " Zoë ", "password": PASSWORD, "house": "tide", "role": "admin"}
    home = client.post("/signup", data=fields, follow_redirects=True)
    with own_app.app_context():
        zoe = find_player(db.session, "ZOË")
    assert (zoe.role, zoe.house.name) == ("pupil", "Tide")
    assert f"Hi, {zoe.nickname}!" in home.text
    assert PASSWORD not in zoe.password_hash

    client.post("/logout")
    assert not is_signed_in(client)
    assert is_signed_in(visit(own_app, "zoë"))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"username": "ANA"}, "already has that username"),
        ({"username": ""}, "Type a username"),
        ({"username": "two words"}, "no spaces"),
        ({"username": "<b>x\x00"}, "no spaces"),
        ({"username": "x" * 65}, "up to 64"),
        ({"password": "short"}, "6 to 200"),
        ({"house": "<i>"}, "no house called “&lt;i&gt;”"),
    ],
)
def test_a_bad_sign_up_says_why(own_app, fields, reason):
    add_account(own_app, "ana")
    page = visit(own_app).post("/signup", data={"username": "ben", "password": PASSWORD, **fields})
    assert page.status_code == 400
    assert reason in page.text


@pytest.mark.parametrize(
    ("username", "password"), [("ana", "wrong"), ("nobody", "nobody has this account")]
)
def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(own_app, username, password):
    add_account(own_app, "ana")
    client = visit(own_app)
    page = client.post("/login", data={"username": username, "password": password})
    assert (page.status_code, "don&#39;t match" in page.text) == (401, True)
    assert not is_signed_in(client)


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ("/rooms/ABC", "/rooms/ABC"),
        ("//other.example", "/"),
        ("/\\other.example", "/"),
        ("/\t/other.example", "/"),
        ("https://other.example", "/"),
    ],
)
def test_signing_in_leads_on_only_within_this_site(own_app, wanted, given):
    add_account(own_app, "ana")
    fields = {"username": "ana", "password": PASSWORD}
    response = visit(own_app).post("/login", query_string={"next": wanted}, data=fields)
    assert response.location == given


def test_a_new_password_signs_the_account_out_everywhere(own_app):
    client = visit_as_new(own_app, "ana")
    with own_app.app_context():
        write(set_password, "ana", hash_password("another one"))
    assert not is_signed_in(client)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_both_cookies_are_secure_exactly_when_the_connection_is(own_app, scheme):
    add_account(own_app, "ana")
    site = f"{scheme}://localhost"
    fields = {"username": "ana", "password": PASSWORD}
    response = visit(own_app).post("/login", data=fields, base_url=site, headers={"Referer": site})

    cookies = response.headers.getlist("Set-Cookie")
    assert ["; Secure" in cookie for cookie in cookies] == [scheme == "https"] * 2
