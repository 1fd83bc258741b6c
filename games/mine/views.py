"""The Mine's view classes. Only `Secret`, `Cue` and `Solution` hold the word."""

from enum import Enum

from msgspec import Struct

from games.contract import Feed, Look, View
from games.mine.settings import SpectatorChat
from games.mine.state import Forecast, Line, Phase, Result, Sticker, Void
from games.mine.strata import Buried, Find, Stratum
from games.mine.tunnel import Ore


class Person(Struct, frozen=True):
    id: int
    nickname: str
    is_present: bool
    look: Look


# timer


class Timer(View, frozen=True):
    phase: Phase
    round: int
    drawing_team_id: int | None
    began_at: float
    ends_at: float | None
    is_last_call: bool


# prompt: one line on what to do now


class Hold(Enum):
    PLAYERS = "players"
    START = "start"
    HOST = "host"
    COUNTDOWN = "countdown"
    DESERTED = "deserted"


class Waiting(View, frozen=True):
    hold: Hold
    players_missing: int


class Choosing(View, frozen=True):
    team_slot: int
    category: str | None  # for the drawing team alone


class Clue(View, frozen=True):
    team_slot: int
    drawer: str
    drawers_look: Look | None
    shape: tuple[int, ...]
    category: str | None


class Secret(View, frozen=True):
    word: str
    category: str
    prompt: str | None


class Solution(View, frozen=True):
    word: str | None  # none when the round was void before anyone saw it
    prompt: str | None = None


# stage: what lies over the board


class Lobby(View, frozen=True):
    hold: Hold
    players_missing: int
    has_teams: bool
    waiting: int
    is_by_house: bool


class Queue(Feed, frozen=True):
    """A feed, so that each arrival sends one miner and not the whole class again."""

    entries: tuple[Person, ...]


class Candidate(Struct, frozen=True):
    person: Person
    votes: int
    can_draw: bool


class Election(View, frozen=True):
    category: str
    candidates: tuple[Candidate, ...]


class Interval(View, frozen=True):
    team_slot: int


class Cue(View, frozen=True):
    word: str
    wipes: int
    prompt: str | None


class Answers(View, frozen=True):
    void: Void | None
    results: tuple[Result, ...]
    cheers: int


class CheerSeen(Struct, frozen=True):
    id: int
    sticker: Sticker
    look: Look


class Cheers(Feed, frozen=True):
    forgets = True
    entries: tuple[CheerSeen, ...]


# tunnels and submitted: apart, so that a guess does not redraw the whole mine


class House(Struct, frozen=True):
    id: int
    name: str


class Tunnel(Struct, frozen=True):
    team_id: int
    team_slot: int
    player_ids: tuple[int, ...]
    is_present: bool
    level: int
    distance: float
    carried_shards: int
    stratum: Stratum
    ores: tuple[Ore, ...]
    buried: tuple[Buried, ...]
    driver: Look
    house: House | None
    boost: float
    boost_rounds: int


class Tunnels(View, frozen=True):
    tunnels: tuple[Tunnel, ...]


class Submitted(View, frozen=True):
    drawing_team_id: int
    team_ids: tuple[int, ...]
    guessing_teams: int


# team


class LockedWord(Struct, frozen=True):
    text: str
    holders: tuple[Person, ...]


class Crew(View, frozen=True):
    team_slot: int
    members: tuple[Person, ...]
    is_guessing: bool
    locks: tuple[LockedWord, ...]
    majority: int
    final_guess: str | None
    result: Result | None
    finds: tuple[Find, ...]  # of that result
    stratum: Stratum


class Bench(View, frozen=True):
    """For latecomers, and everybody before the first round."""

    has_teams: bool
    players_missing: int
    has_room_for_a_team: bool
    may_join_a_team: bool


# me


class Task(Enum):
    WAIT = "wait"
    ELECT = "elect"
    DRAW = "draw"
    CHEER = "cheer"
    GET_READY = "get_ready"
    GUESS = "guess"
    SUBMITTED = "submitted"
    REST = "rest"


class Me(View, frozen=True):
    player_id: int
    nickname: str
    team_id: int | None
    task: Task
    vote: int | None
    has_forfeited: bool
    missed_the_haul: bool  # the team has just finished a level that I had forfeited
    banked: int
    reports_made: int
    look: Look
    stratum: Stratum | None
    cheers_left: int
    forecast: Forecast | None
    forecast_was_right: bool


# chat


class ChatFeed(Feed, frozen=True):
    forgets = True
    entries: tuple[Line, ...]


class TeamChat(ChatFeed, frozen=True):
    pass


class PublicChat(ChatFeed, frozen=True):
    pass


class StaffChat(ChatFeed, frozen=True):
    def named_players(self) -> list[int]:
        return [line.player_id for line in self.entries]


class ChatOff(View, frozen=True):
    pass


class ChatNotice(View, frozen=True):
    spectator_chat: SpectatorChat


# roll and desk: the moderator's list of teams, and controls


class DeskTeam(Struct, frozen=True):
    team_id: int | None  # none while it is only planned
    team_slot: int
    members: tuple[Person, ...]
    boost: float = 1
    boost_rounds: int = 0


class Roll(View, frozen=True):
    teams: tuple[DeskTeam, ...]
    waiting: tuple[Person, ...]

    def named_players(self) -> list[int]:
        return [p.id for team in self.teams for p in team.members] + [p.id for p in self.waiting]


class Desk(View, frozen=True):
    can_start: bool
    can_plan: bool
    has_plan: bool
    has_begun: bool
    round_to_void: int | None
    chat_is_on: bool
    spectator_chat: SpectatorChat
