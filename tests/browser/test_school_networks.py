"""Playing through a filter that blocks sockets, one that also holds streams back, and an outage."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsing import colour_at, drag
from tests.support.proxy import Proxy
from tests.support.waiting import until


@pytest.mark.parametrize(("buffers", "transport"), [(False, "eventStream"), (True, "polling")])
def test_all_three_games_play_without_websockets(
    server, browsers, mine_room, zibbit_room, teacher, pupils, buffers, transport
):
    mine, zibbit = (
        mine_room(teacher, pupils[:9]).start(),
        zibbit_room(teacher, pupils[9:11]).start(),
    )
    drawer = mine.elect()
    mine.sockets[drawer].close()
    with closing(Proxy(server, refuses_upgrades=True, buffers_streams=buffers)) as proxy:
        page = browsers.open(proxy, f"/rooms/{mine.code}", drawer)
        spectator = browsers.open(proxy, f"/rooms/{mine.code}/watch")
        expect(page.locator(".prompt")).to_contain_text("You draw")
        expect(page.locator(".room")).to_have_attribute("data-transport", transport)
        drag(page, [(100, 100), (500, 100), (900, 100), (900, 500)])
        until(lambda: colour_at(spectator, 900, 490) == colour_at(spectator, 300, 100) == "#1b1b22")
        page.get_by_label("Message", exact=True).fill(mine.word)
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#refusal")).to_contain_text("can't type the word")
        spectator.close()

        drawer.join(zibbit.code)
        page.goto(f"/rooms/{zibbit.code}")
        zibbit.sockets[pupils[10]].send("vote", candidate_id=zibbit.propose(pupils[9], "hello"))
        page.locator("button.pad").click()
        expect(page.locator("#story")).to_contain_text("hello")

        page.goto("/moles/")
        page.get_by_role("button", name="Start").click()
        page.get_by_role("button", name="OK").click()

        def has_scored():
            moles = page.locator(".hole:has(.mole:not(.red, .down, .bopped, [data-is-down]))")
            moles.evaluate_all("(all) => all[0]?.dispatchEvent(new PointerEvent('pointerdown'))")
            return page.locator(".score").inner_text() != "0"

        assert until(has_scored)
        page.close()
    browsers.excuse_outage()


def test_a_connection_that_dies_silently_is_noticed_at_both_ends(
    server, browsers, mine_room, teacher, pupils
):
    room = mine_room(teacher, pupils[:8], disconnect_seconds=1)
    pupils[8].join(room.code)
    witness = room.sockets[pupils[0]]
    with closing(Proxy(server)) as proxy:
        page = browsers.open(proxy, f"/rooms/{room.code}", pupils[8])
        expect(page.locator(".prompt")).to_contain_text("Waiting for the teacher")
        seen = len(witness.messages)
        proxy.is_flowing.clear()

        expect(page.locator("#offline")).to_be_visible(timeout=60_000)
        assert witness.heard("Waiting for 1 more player", after=seen)
        proxy.is_flowing.set()
        expect(page.locator("#offline")).to_be_hidden()
        page.close()
    browsers.excuse_outage()


def test_it_plays_behind_an_https_proxy(own_server, browsers, zibbit_room):
    ana, ben = own_server.pupils(2)
    room = zibbit_room(own_server.staff(), [ana, ben]).start()
    with closing(Proxy(own_server, uses_tls=True)) as proxy:
        page = browsers.open(proxy, f"/rooms/{room.code}", ana, ignore_https_errors=True)
        room.propose(ben, "secure")
        page.locator("button.pad").click()
        expect(page.locator("#story")).to_contain_text("secure")
        expect(page.locator(".room")).to_have_attribute("data-transport", "webSocket")
        page.close()
    behind_proxy = ana.http.get(
        f"{own_server.url}/login", headers={"X-Forwarded-Proto": "https", "Cookie": ""}
    )
    assert "Secure" in behind_proxy.headers["Set-Cookie"]
