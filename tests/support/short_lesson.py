"""A little of each game, to show that one way of installing or serving Housecup works."""

import re
from contextlib import ExitStack, closing

from tests.support.mine_room import MineRoom
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom


def play_every_game(server):
    teacher, pupils, public = server.staff(), server.pupils(9), server.visitor()
    ana, ben = pupils[:2]
    with ExitStack() as stack:
        mine = stack.enter_context(closing(MineRoom(teacher, pupils)))
        spectator = stack.enter_context(closing(public.stream(f"/rooms/{mine.code}/watch/events")))
        spectator.heard("region-prompt")
        assert any(team["distance"] for team in mine.start().play_round()["teams"])
        assert spectator.heard("~"), "the drawer's stroke"

        zibbit = stack.enter_context(closing(ZibbitRoom(teacher, [ana, ben]))).start()
        assert not ana.attempt(zibbit.code, "propose", phrase="sh1t").ok
        zibbit.write(ana, "onwards")
        assert zibbit.sockets[ben].heard("onwards")

        moles = ana.enter("/play/moles")
        assert until(lambda: ana.state(moles)["moles"])

        practice = public.enter("/practice/mine")  # its bots need their pictures
        assert len(public.state(practice)["teams"]) >= 3

        pages = [ana.get(f"/rooms/{code}") for code in (mine.code, zibbit.code, moles)]
        assert [page.status_code for page in pages] == [200] * 3
        assets = {path for page in pages for path in re.findall(r'"(/static/[^"#]+)', page.text)}
        assert any("vendor/htmx" in path for path in assets)
        assert [path for path in assets if not public.get(path).ok] == []
