"""Release 0.1.0 itself, from this checkout's history, is replaced while a class is playing."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from bench import first_release
from bench.figures import BenchError
from installation import SOURCE
from tests.support.browsing import colour_at
from tests.support.mine_room import MineRoom
from tests.support.sample_school import only_what_was_there, without_clocks
from tests.support.server import Server
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom

pytestmark = pytest.mark.slow


@pytest.fixture
def first_source():
    with ExitStack() as stack:
        try:
            yield stack.enter_context(first_release.unpacked())
        except BenchError as error:
            pytest.skip(str(error))


def test_nothing_is_lost_and_nobody_is_signed_out(first_source, tmp_path, browsers):
    server = Server(tmp_path)
    server.env.pop("PYTHONPATH", None)
    server.source = first_source
    assert server.run("--version").stdout.startswith("Housecup 0.1.0,")
    with server, ExitStack() as rooms:
        head, pupils = server.staff("admin"), server.pupils(9)
        assert head.post("/admin/points", to=pupils[0].username, amount=7, reason="Kindness").ok
        mine = rooms.enter_context(closing(MineRoom(head, pupils))).start()
        until(lambda: mine.play_round()["teams"][0]["level"] == 2, 120)
        mine.elect()
        mine.sketch("100,100 500,100")
        guesser, mate, _ = mine.members(mine.guessing_teams()[0])
        mate.do(mine.code, "lock", word=mine.word)
        pond = rooms.enter_context(closing(ZibbitRoom(head, pupils[:2]))).start()
        pond.write(pupils[0], "Once upon a frog")
        pages = digger, writer, desk = [
            browsers.open(server, f"/rooms/{room.code}", person)
            for room, person in [(mine, guesser), (pond, pupils[1]), (mine, head)]
        ]

        def seen():
            return [without_clocks(p.state(room.code)) for room in (mine, pond) for p in pupils]

        def check_that_play_goes_on():
            for room in (mine, pond):
                room.sockets = {each: each.socket(room.code) for each in room.sockets}
            for page in pages:  # only this release's pages have it, so each has reloaded by itself
                expect(page.locator("[hx-ws\\:connect]")).to_be_attached()
            until(lambda: only_what_was_there(seen(), before) == before)
            assert server.exported_points() == points
            until(lambda: colour_at(desk, 300, 100) != "#ffffff")
            digger.locator(".locks button").click()
            expect(digger.locator(".final-guess")).to_contain_text(mine.word)
            writer.get_by_label("Your phrase").fill("sat down")
            writer.keyboard.press("Enter")
            (candidate,) = until(lambda: pond.state()["candidates"])
            pupils[0].do(pond.code, "vote", candidate_id=candidate["candidate_id"])
            expect(writer.locator("#story")).to_contain_text("sat down")

        before, points = seen(), server.exported_points()
        assert server.run("backup", tmp_path / "school.db").returncode == 0
        server.stop()
        server.source = SOURCE
        server.start()
        check_that_play_goes_on()

        restored = server.run("restore", tmp_path / "school.db")
        assert restored.returncode == 0, restored.stderr
        expect(writer.locator("#story")).not_to_contain_text("sat down")
        check_that_play_goes_on()
    browsers.excuse_outage()
