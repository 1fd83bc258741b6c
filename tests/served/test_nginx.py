"""deploy/nginx.conf, run for real."""

import os
from contextlib import closing

import pytest

from blueprints.forms import MOST_UPLOAD_BYTES
from provision.nginx import HOW_TO_GET_IT, find_nginx
from tests.support.nginx import ServerBehindNginx
from tests.support.short_lesson import play_every_game

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    nginx = find_nginx()
    if nginx is None:
        assert not os.environ.get("CI"), HOW_TO_GET_IT
        pytest.skip(HOW_TO_GET_IT)
    with ServerBehindNginx(tmp_path_factory.mktemp("nginx"), nginx) as server:
        yield server


def test_sockets_and_streams_pass_through_https(proxied):
    play_every_game(proxied)


def test_the_server_knows_its_public_address_whatever_a_browser_claims(proxied):
    teacher = proxied.staff()
    teacher.http.headers.update({"X-Forwarded-Host": "elsewhere.test", "X-Forwarded-Proto": "http"})
    code = teacher.open_room("zibbit")
    assert teacher.url.removeprefix("https://") in teacher.get(f"/rooms/{code}").text
    assert {each.secure for each in teacher.http.cookies if each.name == "housecup"} == {True}
    with closing(teacher.socket(code, origin=teacher.url)) as socket:
        assert socket.heard("region-")

    largest = teacher.post("/admin/roster/preview", padding="x" * (MOST_UPLOAD_BYTES - 100))
    assert "nginx" not in largest.text


def test_plain_http_is_sent_to_https(proxied):
    plain = f"http://127.0.0.1:{proxied.http_port}/login?next=/me"
    answer = proxied.visitor().http.get(plain, allow_redirects=False, timeout=60)
    assert answer.headers["Location"] == "https://127.0.0.1/login?next=/me"
