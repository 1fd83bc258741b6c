"""What is logged and shown to administrators when a provider fails."""

import re
from datetime import timedelta

import pytest
from joserfc.jwk import RSAKey

from models.database import utc_now
from tests.support.pages import visit
from tests.support.provider import (
    EXPIRED,
    IVY,
    NOTICE,
    OTHER_TENANT,
    head_of,
    text_of,
    variables,
)


def test_an_expired_secret_is_reported_once_and_until_it_is_mended(microsoft, provider, logged):
    head, provider.refusal = head_of(microsoft), EXPIRED
    for _ in range(3):
        assert "trying again won't help" in microsoft.sign_in(IVY)
    (line,) = logged()
    assert "The client secret has expired (invalid_client, AADSTS7000222)" in line
    for path in ("/admin/", "/admin/classes", "/admin/sign-in", "/admin/audit"):
        page = text_of(head.get(path))
        assert line in page
        assert "s3cret" not in page
    assert NOTICE not in visit(microsoft.app, "bo").get("/admin/").text
    provider.refusal = None
    assert microsoft.sign_in(IVY) == microsoft.ivy
    assert NOTICE not in head.get("/admin/").text
    provider.refusal = EXPIRED
    microsoft.sign_in(IVY)
    assert NOTICE in head.get("/admin/").text


def test_a_fault_that_lasts_is_logged_again_after_an_hour(microsoft, provider, logged, monkeypatch):
    provider.refusal = {"error": "invalid_client"}
    microsoft.sign_in(IVY)
    later = utc_now() + timedelta(minutes=61)
    monkeypatch.setattr("models.database.base.utc_now", lambda: later)
    microsoft.sign_in(IVY)
    assert ["refused the client ID or the client secret" in each for each in logged()] == [True] * 2
    listed = head_of(microsoft).get("/admin/sign-in").text.partition("Failures in the last")[2]
    assert listed.count("refused the client ID") == 1


def test_each_fault_in_a_token_is_named(microsoft, provider, logged):
    for claims, cause in (
        ({"exp": 1}, "Set the clock"),
        ({"iss": f"{provider.url}/{OTHER_TENANT}/v2.0"}, "another issuer"),
        ({"oid": None}, "no oid claim"),
        ({"preferred_username": None}, "no email address or sign-in name"),
    ):
        assert microsoft.sign_in(IVY | claims) != microsoft.ivy
        assert cause in logged()[-1]
    assert "isn't working" in microsoft.sign_in(IVY | {"aud": "another app"})
    provider.key = RSAKey.generate_key(2048)
    assert "isn't working" in microsoft.sign_in(IVY)
    assert "its signature" in logged()[-1]


@pytest.mark.parametrize("tenant", ["organizations", "common", "consumers"])
def test_an_issuer_for_every_tenant_is_named_before_anyone_tries(
    school_with, provider, logged, tenant
):
    school = school_with(variables(f"{provider.url}/{tenant}/v2.0"))
    (line,) = logged()
    assert re.match("HOUSECUP_OIDC_ISSUER names .* can never work", line)
    assert line in text_of(head_of(school).get("/admin/"))
    assert "isn't working" in text_of(visit(school.app).get("/login/provider"))
    assert logged()[-1].endswith(line)
    assert logged()[-1] in text_of(visit(school.app, "head").get("/admin/audit"))


@pytest.mark.parametrize(
    ("path", "metadata", "cause"),
    [
        ("/mistyped", {}, "not an OpenID Connect provider's"),
        ("", {"authorization_endpoint": None}, "not an OpenID Connect provider's"),
        ("", {"issuer": "https://id.example/{tenantid}/v2.0"}, "can never work"),
        ("", None, "could not reach the provider"),
    ],
)
def test_a_wrong_or_silent_issuer_is_named(school_with, provider, logged, path, metadata, cause):
    school, provider.metadata = school_with(variables(provider.url + path)), metadata
    if metadata is None:
        provider.stop()
    assert "username and password" in visit(school.app).get("/login/provider").text
    assert cause in logged()[0]


def test_cancel_and_a_made_up_return_are_not_faults(microsoft, logged):
    cancelled = microsoft.come_back(error="access_denied", error_description="AADSTS65004: No.")
    assert cancelled.location == "/login?next=/me"
    assert microsoft.come_back().status_code == 400
    for query in ("error=invalid_client", "error=server_error&state=x", "code=x&state=y"):
        assert visit(microsoft.app).get(f"/login/provider/done?{query}").status_code == 400
    assert logged() == []
    assert "None has been noted." in head_of(microsoft).get("/admin/sign-in").text


def test_a_stranger_neither_floods_the_log_nor_writes_in_it(microsoft, logged):
    for number in range(10):
        text = f"ring_0800_{number}"
        microsoft.come_back(error=text, error_description=text)
        microsoft.come_back(error="invalid_client", error_description=f"AADSTS7000222: {text}")
        microsoft.come_back(code=text)
        microsoft.come_back(code=f"AADSTS{number}")  # which this provider repeats
    head = head_of(microsoft)
    assert len(logged()) == 3
    assert "ring_" not in "".join([*logged(), head.get("/admin/sign-in").text])
    assert NOTICE not in head.get("/admin/").text
