"""Seats and secrets, against the real server."""

import re

import pytest

from tests.support.client import Client
from tests.support.waiting import until


@pytest.fixture
def room(mine_room, teacher, pupils):
    return mine_room(teacher, pupils[:12], reveal_seconds=600).start()


def test_a_second_tab_shares_the_seat_and_the_vote_and_closing_one_is_not_leaving(
    mine_room, teacher, pupils
):
    room = mine_room(teacher, pupils[:9], disconnect_seconds=1, seat_seconds=1).start()
    room.elect()
    team, rivals = room.guessing_teams()
    ana, gone = room.members(team)[0], room.members(rivals)[0]
    first, second = room.sockets[ana], ana.socket(room.code)
    first.send("lock", word="zigzag")
    second.send("lock", word="zigzag")
    assert "1/2" in first.heard("zigzag")
    assert "1/2" in second.heard("zigzag")

    second.close()
    room.sockets[gone].close()
    until(lambda: gone.state(room.code)["me"] is None)  # so a closed tab has had time to count
    assert ana.state(room.code)["me"]["team_id"] == team["team_id"]
    assert not room.guessing_teams()[0]["submitted"]


def test_a_kicked_pupil_is_out_even_after_clearing_cookies_until_readmitted(server, room):
    team = room.guessing_teams()[0]
    player_id, ana = team["player_ids"][0], room.members(team)[0]
    room.teacher.do(room.code, "kick_team", team_id=team["team_id"])
    assert room.sockets[ana].close_code() == 4403

    fresh = Client(server.url).sign_in(ana.username)
    refusal = fresh.post(f"/rooms/{room.code}/join")
    assert (refusal.status_code, "taken you out" in refusal.text) == (403, True)
    assert fresh.get(f"/rooms/{room.code}/events").status_code == 403

    room.teacher.do(room.code, "readmit", player_id=player_id)
    fresh.join(room.code)
    assert fresh.state(room.code)["me"] == {"player_id": player_id, "team_id": None}


def test_a_seated_player_is_sent_back_from_the_spectator_page(room, pupils):
    assert pupils[0].get(f"/rooms/{room.code}/watch").url.endswith(f"/rooms/{room.code}")
    assert pupils[0].get(f"/rooms/{room.code}/watch/events").status_code == 403


def test_the_word_is_in_no_byte_sent_to_anyone_but_the_drawer_before_the_reveal(
    server, mine_room, teacher, pupils
):
    def record_a_round():
        room = mine_room(teacher, pupils[:9], category_percent=0)
        public = Client(server.url)
        listeners = {
            **room.sockets,
            public: public.stream(f"/rooms/{room.code}/watch/events"),
            teacher: teacher.stream(f"/rooms/{room.code}/events"),
        }
        drawer = room.start().elect()
        room.sketch()
        room.submit(room.guessing_teams()[0], "zzz")
        sent = {}
        for client, listener in listeners.items():
            listener.heard("1 of 2 guesses in")
            pages = (client.get(f"/rooms/{room.code}{p}").text for p in ("", "/watch", "/state"))
            sent[client] = " ".join([*listener.messages, *pages])
            listener.close()
        return room.word, sent.pop(drawer), " ".join(sent.values())

    def holds(text, word):
        return re.search(rf"\b{re.escape(word)}\b", text, re.IGNORECASE)

    def record_a_telling_round():
        # A word such as "pencil" is also part of every page, as another round's recording shows.
        word, to_drawer, to_others = record_a_round()
        return not holds(record_a_round()[2], word) and (word, to_drawer, to_others)

    word, to_drawer, to_others = until(record_a_telling_round, 120)
    assert holds(to_drawer, word)
    assert not holds(to_others, word)


def test_only_staff_are_sent_usernames(server, room, pupils):
    public = Client(server.url).stream(f"/rooms/{room.code}/watch/events")
    desk = room.teacher.stream(f"/rooms/{room.code}/events")
    pupils[0].do(room.code, "chat", text="<b>hello</b>")
    for listener in (public, desk, room.sockets[pupils[0]]):
        assert "<b>hello" not in listener.heard("&lt;b&gt;hello&lt;/b&gt;")
    assert pupils[0].username in desk.heard("hello")
    assert not re.search(r"pupil\d", " ".join(public.messages + room.sockets[pupils[1]].messages))
    public.close()
    desk.close()


def test_a_rude_guess_or_message_is_refused_by_the_real_filter(room):
    room.elect()
    ana = room.members(room.guessing_teams()[0])[0]
    assert "can't be sent" in ana.attempt(room.code, "lock", word="sh1t").text
    assert "can't be sent" in ana.attempt(room.code, "chat", text="go to www.x.example").text
