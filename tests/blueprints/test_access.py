import re

import pytest

from blueprints.access import Who
from tests.support.pages import visit, visit_as_new


def routes(app):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<[^>]+>", "999", rule.rule)
        for method in rule.methods & {"GET", "POST"}:
            yield method, path, rule, getattr(app.view_functions[rule.endpoint], "permission", None)


def test_every_route_states_who_may_use_it(app):
    assert [rule.rule for _, _, rule, permission in routes(app) if permission is None] == []


@pytest.mark.parametrize(
    ("role", "allowed"),
    [(None, 1), ("pupil", 3), ("moderator", 4), ("admin", 5)],
)
def test_every_route_turns_away_exactly_those_below_its_permission(own_app, role, allowed):
    client = visit_as_new(own_app, "someone", role) if role else visit(own_app)
    for method, path, rule, permission in routes(own_app):
        if path in ("/logout", "/metrics"):  # which has a token, and a test of its own
            continue
        base_url = "ws://localhost" if rule.websocket else None
        response = client.open(path, method=method, base_url=base_url)
        is_turned_away = response.status_code in (401, 403) or "/login" in (response.location or "")
        assert is_turned_away == (permission.who not in list(Who)[:allowed]), (method, path)


def test_every_post_needs_the_csrf_token(own_app):
    client = visit_as_new(own_app, "head", "admin")
    del client.environ_base["HTTP_X_CSRFTOKEN"]
    for method, path, _, _ in routes(own_app):
        if method == "POST":
            response = client.post(path)
            assert (response.status_code, "CSRF" in response.text) == (400, True), path


@pytest.mark.parametrize("path", ["/", "/login", "/watch", "/mine/", "/nowhere"])
def test_every_page_has_the_policy_and_the_token(app, path):
    page = app.test_client().get(path)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert '<meta name="csrf-token" content="' in page.text


def test_static_files_are_compressed_and_cached_for_good(app):
    client = visit(app)
    path = re.search(r'src="(/static/[^"]+htmx.js)"', client.get("/").text)[1]
    response = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert (response.content_encoding, response.mimetype) == ("gzip", "text/javascript")
    assert response.cache_control.immutable
    assert list(response.vary) == ["Accept-Encoding"]
    assert client.get("/static/x/../app.py").status_code == 404
