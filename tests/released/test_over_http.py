"""The routes, room commands and state keys of release 0.1.0's manual. Take none away."""

import pytest

from blueprints.catalogue import CATALOGUE
from realtime.rooms.parsing import command_from_form
from tests.support.school_rooms import Room
from tests.support.server import Server

ROUTES = {
    "GET": """
        /healthz /metrics /login /signup /admin/ /watch /leaderboard /leaderboard/events
        /leaderboard/display /play/mine /login/provider/done /rooms/CODE /rooms/CODE/events
        /rooms/CODE/state /rooms/CODE/watch /rooms/CODE/watch/events /rooms/CODE/projector
    """,
    "POST": """
        /login /signup /logout /rooms /play/mine /practice/mine /rooms/CODE/join /rooms/CODE/do
    """,
}
FOR_EVERY_GAME = """
    leave; start; pause; resume; end; end keep=false; remove player_id=1; readmit player_id=1;
    mute player_id=1 muted=true; set_door locked=true guests=true listed=false;
    set_door watchers=anyone; set_door watchers=school; set_door watchers=staff; add_bots;
    remove_bots
"""
COMMANDS = {
    "mine": """
        elect player_id=1 round=1; stroke points=0,0;
        stroke points=1600,900 colour=17 size=3 round=1;
        lock word=cat round=1; chat text=hi to=team round=1; chat text=hi to=drawers; report;
        report line_id=1; ready; boost team_id=1 factor=1.5 rounds=2; kick_team team_id=1;
        void_round round=1; wipe_board; set_chat on=false; plan_teams;
        move_player player_id=1 team=32; show_chat spectator_chat=after_each_round
    """,
    "zibbit": """
        propose phrase=once round=1; vote candidate_id=1 round=1; flag word_id=1 round=1;
        unflag word_id=1 round=1; remove_phrase candidate_id=1; remove_word word_id=1
    """,
    "moles": "swing hole=0; swing hole=8 mole_id=1; answer value=12",
}
SETTINGS = {
    "mine": """
        team_size draw_seconds words spectator_chat election_seconds reveal_seconds
        category_percent disconnect_seconds seat_seconds
    """,
    "zibbit": """
        game_seconds break_seconds opening_line decay_seconds votes_needed flags_needed
        cooldown_seconds
    """,
}


def assert_has(found, keys):
    assert set(keys.split()) <= found.keys()


@pytest.mark.parametrize("method", ROUTES)
def test_every_route_takes_its_method(app, method):
    for path in ROUTES[method].split():
        assert app.url_map.bind("localhost").test(path, method), path


@pytest.mark.parametrize("game", COMMANDS)
def test_every_command_takes_its_fields(game):
    for line in f"{FOR_EVERY_GAME};{COMMANDS[game]}".split(";"):
        do, *pairs = line.split()
        fields = dict(pair.split("=") for pair in pairs)
        command = command_from_form(CATALOGUE[game].game, {"do": do, **fields})
        for name, sent in fields.items():  # a field that it did not know would be passed over
            value = getattr(command, name)
            assert str(getattr(value, "value", value)).lower() == sent, line


@pytest.mark.parametrize("game", SETTINGS)
def test_a_room_takes_its_settings(game):
    assert set(SETTINGS[game].split()) <= set(CATALOGUE[game].game.settings_type.__struct_fields__)


def test_the_mines_state(school):
    ana, *_ = pupils = school.pupils(9)
    room = school.mine(pupils, listed="on", slower="on")
    drawer, word = room.draw()
    state = room.state(ana)

    assert_has(state, "phase round seconds_left word drawing_team_id me teams")
    assert_has(state["me"], "player_id team_id")
    assert_has(
        state["teams"][0], "team_id player_ids level distance carried_shards submitted multiplier"
    )
    assert (state["phase"], room.state(drawer)["word"]) == ("drawing", word)
    seen_by_anyone = room.state(school.visitor())
    assert (seen_by_anyone["me"], seen_by_anyone["word"]) == (None, None)
    assert room.code in school.visitor().get("/watch").text


def test_zibbits_state(school):
    assert school.zibbit([]).state()["game_status"] == "WAITING"
    ana, _ = pupils = school.pupils(2)
    room = school.zibbit(pupils)
    room.write(ana, "once")
    room.wait(10)
    room.propose(ana, "upon")
    state = room.state()

    assert state["game_status"] == "IN_PLAY"
    for time in ("game_start", "game_end", "next_game_start", "server"):
        assert state[f"{time}_utc_time"] > 1e9
    word, candidate = state["story"][-1], state["candidates"][0]
    assert [type(word[key]) for key in ("word_id", "word", "flags")] == [str, str, int]
    assert [type(candidate[key]) for key in ("candidate_id", "phrase", "votes")] == [str, str, int]
    assert candidate["expiration_utc_time"] > state["server_utc_time"]
    room.finish_story()
    assert room.state()["game_status"] == "COOLDOWN"


@pytest.mark.parametrize("sums", [None, "adding", "subtracting", "times_tables", "mixed"])
def test_the_moles_state(school, sums):
    (ana,) = school.pupils(1)
    choices = {"mode": "maths", "sums": sums} if sums else {"mode": "classic"}
    room = Room(school, ana.client.post("/play/moles", data=choices).location[-6:]).connect(ana)
    assert room.state(ana)["phase"] == "countdown"
    while not (state := room.state(ana))["moles"]:
        room.wait(0.5)

    assert_has(state, "phase score seconds_left moles")
    assert_has(mole := state["moles"][0], "mole_id hole kind question")
    assert state["phase"] == "playing"
    assert mole["kind"] in ("basic", "helmet", "red", "bonus", "golden")
    assert sums or mole["question"] is None
    assert school.visitor().get(f"{room.path}/state").status_code >= 400


def test_a_command_is_answered_with_its_status(school):
    ana, ben, outsider = school.pupils(3)
    room = school.zibbit([ana, ben])
    answers = [
        room.attempt(ana, "propose", phrase="once"),
        room.attempt(ana, "dance"),
        room.attempt(school.visitor(), "propose", phrase="once"),
        room.attempt(outsider, "propose", phrase="once"),
        room.attempt(ana, "pause"),
        room.attempt(ben, "propose", phrase="late", round=99),
        room.moderate("end").attempt(ben, "propose", phrase="after"),
    ]
    assert [each.status_code for each in answers] == [204, 400, 401, 403, 403, 409, 410]
    assert all(len(each.text.splitlines()) == 1 for each in answers[1:])


@pytest.mark.slow
def test_a_script_plays_against_gunicorn_wsgi_app(tmp_path):
    server = Server(tmp_path)
    server.env["HOUSECUP_METRICS_TOKEN"] = "token"
    try:
        server.start(["-m", "gunicorn", "wsgi:app", "--bind", "127.0.0.1:0"])
        ana = server.visitor().sign_up("ana")
        token = ana.http.headers.pop("X-CSRFToken")
        assert ana.post("/logout").status_code == 400
        assert ana.post("/logout", csrf_token=token).ok
        ana = server.visitor().sign_in("ana")

        code = ana.enter("/practice/zibbit", decay_seconds=600)
        socket, stream = ana.socket(code), ana.stream(f"/rooms/{code}/events")
        socket.send("propose", phrase="by socket")
        assert socket.heard("by socket")
        assert stream.heard("by socket")
        socket.close()
        stream.close()

        for path in ("/healthz", "/play/mine", "/leaderboard/display"):
            assert ana.get(path).status_code == 200
        for tab, period in [("cup", "week"), ("mine", "term"), ("zibbit", "all"), ("moles", "all")]:
            assert ana.get(f"/leaderboard?tab={tab}&period={period}").status_code == 200
        assert not ana.get("/metrics").ok
        assert ana.get("/metrics", headers={"Authorization": "Bearer token"}).ok
    finally:
        server.kill()
    assert "Traceback" not in server.log
