import gevent

from games.contract import SPECTATOR
from realtime.delivery import live_pages
from realtime.delivery.connection import Connection
from realtime.delivery.messages import HEARTBEAT


def test_a_newcomer_is_never_sent_what_is_older_than_their_page(monkeypatch):
    monkeypatch.setattr(live_pages, "REFRESH_SECONDS", 0.001)
    shown, early, late = ["last term"], [], []
    page = live_pages.LivePage(lambda: shown[-1])

    def watch_until(heard, text):
        page.attach(Connection(SPECTATOR, str, heard.append, print))
        while text not in heard or heard[-1] != HEARTBEAT.text:
            gevent.sleep(0.001)

    watch_until(early, "last term")
    shown.append("this term")
    watch_until(late, "this term")
    page.connections.clear()
    news = [[each for each in heard if each != HEARTBEAT.text] for heard in (early, late)]
    assert news == [["last term", "this term"], ["this term"]]
