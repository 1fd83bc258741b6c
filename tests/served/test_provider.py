"""Signing in through a local OpenID Connect provider."""

import pytest
import requests
from oidc_provider_mock import run_server_in_thread

from tests.support.client import Client
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def issuer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        with run_server_in_thread() as provider:
            yield f"http://localhost:{provider.server_port}"


def server_for(issuer, folder):
    server, domains = Server(folder), "hill.example,staff.hill.example"
    settings = {"ISSUER": issuer, "CLIENT_ID": "id", "CLIENT_SECRET": "s", "DOMAIN": domains}
    server.env |= {f"HOUSECUP_OIDC_{name}": value for name, value in settings.items()}
    return server


@pytest.fixture(scope="module")
def school(issuer, tmp_path_factory):
    server = server_for(issuer, tmp_path_factory.mktemp("provider"))
    listed = "Name,Email\nIvy Marsh,Ivy@hill.example\nAl Wu,al@elsewhere.example\n"
    listed += "Bo Lund,bo@staff.hill.example\n"
    assert server.run("roster", "import", "-", stdin=listed).returncode == 0
    yield server.start()
    server.kill()


def sign_in(school, issuer, subject, **claims):
    with requests.Session() as http:
        http.trust_env = False
        http.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
    browser = Client(school.url)
    form = browser.get("/login/provider?next=/me")
    return browser.http.post(form.url, data={"sub": subject})


def test_a_listed_pupil_is_matched_by_email_once_and_by_subject_afterwards(school, issuer):
    assert "ivy.marsh" in sign_in(school, issuer, "1", email="ivy@hill.example").text
    assert "ivy.marsh" in sign_in(school, issuer, "1", email="renamed@hill.example").text
    assert sign_in(school, issuer, "successor", email="ivy@hill.example").status_code == 403


@pytest.mark.parametrize(
    ("email", "reason"),
    [("al@elsewhere.example", "Use your school account"), ("new@hill.example", "class list yet")],
)
def test_another_domain_or_an_unlisted_pupil_is_told_why(school, issuer, email, reason):
    page = sign_in(school, issuer, email, email=email)
    assert (page.status_code, reason in page.text) == (403, True)


def test_a_made_up_return_is_refused_and_passwords_still_work(school):
    assert Client(school.url).get("/login/provider/done?code=x&state=y").status_code == 400
    assert "Sign out" in school.staff().get("/").text


def test_microsofts_claims_are_known_at_an_address_that_is_not_microsofts(school, issuer):
    claims = {"tid": "hill", "oid": "bo", "preferred_username": "Bo@staff.hill.example"}
    assert "bo.lund" in sign_in(school, issuer, "first-app", **claims).text
    assert "bo.lund" in sign_in(school, issuer, "second-app", **claims).text
    assert sign_in(school, issuer, "rival", **claims | {"tid": "dale"}).status_code == 403
    assert "The account was a guest's, or from another tenant." in school.log


def test_a_server_with_an_issuer_that_can_never_work_starts_and_says_so(issuer, tmp_path):
    server = server_for(f"{issuer}/organizations/v2.0", tmp_path)
    with server:
        assert "Sign out" in server.staff().get("/").text
        assert "HOUSECUP_OIDC_ISSUER names /common, /organizations" in server.log
