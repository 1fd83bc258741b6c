"""Staff seeing and stopping things, against the real server."""

import json
import re

from tests.support.client import PASSWORD, Client
from tests.support.waiting import until


def test_resetting_a_password_or_erasing_an_account_ends_its_connections(server, zibbit_room):
    admin, (ana, ben, cai) = server.staff("admin"), server.pupils(3)
    room = zibbit_room(admin, [ana, ben, cai]).start()
    stream = ana.stream(f"/rooms/{room.code}/events")
    server.run("user", "password", ana.username, "--password-stdin", stdin=PASSWORD)
    assert room.sockets[ana].close_code() == 4401
    until(lambda: stream.has_ended)

    link = re.search(r"/admin/people/\d+", admin.get(f"/admin/people?search={ben.username}").text)
    room.write(ben, "kept words")
    assert admin.post(f"{link[0]}/erase").ok
    assert room.sockets[ben].close_code() in (4401, 4403)
    admin.do(room.code, "end")
    assert "kept" in cai.get("/zibbit/").text
    stream.close()


def test_a_guest_joins_with_the_code_alone_earns_nothing_and_unlists_the_room(
    server, teacher, pupils, zibbit_room
):
    room = zibbit_room(teacher, pupils[:1], guests="on", listed="on")
    guest = Client(server.url)
    assert "Join as a guest" in guest.post("/join", code=room.code).text
    guest.join(room.code)
    room.sockets[guest] = guest.socket(room.code)
    room.start().write(guest, "a guest wrote this")
    assert room.code not in guest.get("/watch").text
    assert guest.post("/play/zibbit").url.endswith("/login?next=/play/zibbit")
    teacher.do(room.code, "end")

    assert "a guest wrote this" in guest.get(f"/rooms/{room.code}").text
    assert not [name for name, _ in server.exported_points() if name.startswith("guest")]


def test_choosing_who_may_watch_cuts_off_the_rest(server, teacher, pupils, zibbit_room):
    room, public = zibbit_room(teacher, pupils[:2]), Client(server.url)
    stream = public.stream(f"/rooms/{room.code}/watch/events")
    stream.heard("region-prompt")

    def may_watch(client):
        paths = ("watch", "projector", "state", "watch/events", "projector/events")
        return {client.http.head(f"{server.url}/rooms/{room.code}/{p}").status_code for p in paths}

    teacher.do(room.code, "set_door", watchers="school")
    until(lambda: stream.has_ended)
    assert (may_watch(public), may_watch(pupils[5])) == ({403}, {200})
    teacher.do(room.code, "set_door", watchers="staff")
    assert (may_watch(pupils[5]), may_watch(teacher)) == ({403}, {200})
    teacher.do(room.code, "set_door", locked="true")
    assert "locked" in pupils[5].post(f"/rooms/{room.code}/join").text
    assert f"Room {room.code}: set door, locked: yes" in teacher.get("/admin/audit").text


def test_the_schools_own_words_and_hours_reach_rooms_that_are_running(own_server, zibbit_room):
    admin, pupils = own_server.staff("admin"), own_server.pupils(2)
    room = zibbit_room(admin, pupils).start()
    open_room = pupils[0].socket(pupils[0].enter("/play/zibbit"))
    admin.post("/admin/safety", blocked="bananas", retention_days=30, opens_at="", closes_at="")

    assert open_room.close_code() == 4410
    assert "can't be sent" in pupils[0].attempt(room.code, "propose", phrase="b4nanas").text
    until(lambda: "b4nanas" in admin.get("/admin/messages").text)
    assert own_server.run("filter", stdin="bananas\n").stdout == "blocked\n"


def test_a_room_draws_from_a_teachers_own_word_list(teacher, pupils, mine_room):
    saved = teacher.post(
        "/admin/words", name="Week 3", pasted="1. Volcano/volcanoes\n2. sh1t\n3. magma\n4. lava"
    )
    assert "Saved 3 words" in saved.text
    room = mine_room(teacher, pupils[:9], word_list="Week 3").start()
    room.elect()
    assert room.word.lower() in ("volcano", "magma", "lava")
    assert room.sockets[room.drawer].heard("Week 3")


def test_no_public_page_or_stream_holds_a_real_name_or_username(own_server, mine_room):
    listed = "".join(f"Realfirst Reallast{letter}\n" for letter in "abcdefghi")
    read = json.loads(own_server.run("roster", "import", "-", "--json", stdin=listed).stdout)
    assert read["pupils"][0]["given_name"] == "Realfirst"
    teacher = own_server.staff()
    cards = re.findall(r'"typed">([^<]+)<', teacher.post("/admin/cards").text)
    pupils = [Client(own_server.url) for _ in range(9)]
    for pupil, username, password in zip(pupils, cards[::2], cards[1::2], strict=True):
        assert pupil.post("/login", username=username, password=password).ok

    room, public = mine_room(teacher, pupils, listed="on"), Client(own_server.url)
    base = f"/rooms/{room.code}"
    streams = [public.stream(p) for p in (f"{base}/watch/events", f"{base}/projector/events")]
    streams.append(public.stream("/leaderboard/events"))
    paths = ["/", "/watch", "/leaderboard", "/leaderboard/display", "/mine/", "/zibbit/", "/moles/"]
    paths += [base + each for each in ("", "/watch", "/projector", "/state")]
    room.start().play_round()
    pupils[0].do(room.code, "chat", text="#hello")
    streams[0].heard("#hello")
    assert "secret" in pupils[0].attempt(room.code, "chat", text="I'm Realfirst Reallasta").text
    seen = [client.get(path).text for client in (public, pupils[1]) for path in paths]
    assert "Realfirst" in teacher.get(f"{base}/summary").text
    teacher.do(room.code, "end")

    seen += [client.get(path).text for client in (public, pupils[1]) for path in paths]
    seen += [message for each in (*streams, *room.sockets.values()) for message in each.messages]
    assert not re.search(f"(?i)realfirst|reallast|{teacher.username}", " ".join(seen))
    for stream in streams:
        stream.close()
