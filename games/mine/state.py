"""The saved state of a room of Emerald Mine. The other modules change it."""

from enum import Enum

from msgspec import Struct, field

from games.contract import PLAIN_LOOK, Look, Occasion, Refused, is_bot
from games.dice import Dice
from games.mine.board import Board
from games.mine.settings import Settings
from games.mine.words import Word
from games.questions.deck import Deck
from text.languages import ENGLISH
from text.messages import _, pgettext

# None may be a word that is drawn, in any language.
TEAM_NAMES = (
    pgettext("team", "Amber"),
    pgettext("team", "Cobalt"),
    pgettext("team", "Garnet"),
    pgettext("team", "Topaz"),
    pgettext("team", "Quartz"),
    pgettext("team", "Jasper"),
    pgettext("team", "Onyx"),
    pgettext("team", "Opal"),
    pgettext("team", "Flint"),
    pgettext("team", "Copper"),
    pgettext("team", "Basalt"),
    pgettext("team", "Zircon"),
    pgettext("team", "Agate"),
    pgettext("team", "Mica"),
    pgettext("team", "Pyrite"),
    pgettext("team", "Slate"),
    pgettext("team", "Beryl"),
    pgettext("team", "Bronze"),
    pgettext("team", "Jade"),
    pgettext("team", "Gypsum"),
    pgettext("team", "Nickel"),
    pgettext("team", "Spinel"),
    pgettext("team", "Lapis"),
    pgettext("team", "Granite"),
    pgettext("team", "Pumice"),
    pgettext("team", "Zinc"),
    pgettext("team", "Citrine"),
    pgettext("team", "Galena"),
    pgettext("team", "Pewter"),
    pgettext("team", "Shale"),
    pgettext("team", "Peridot"),
    pgettext("team", "Calcite"),
    pgettext("team", "Chrome"),
)


class Phase(Enum):
    WAITING = "waiting"
    ELECTING = "electing"
    DRAWING = "drawing"
    REVEAL = "reveal"


class Presence(Enum):
    """A player without a connection passes down this list, and then has left."""

    HERE = "here"
    DROPPED = "dropped"  # perhaps only reloading, so still counted
    ABSENT = "absent"  # not counted or waited for
    DISCONNECTED = "disconnected"  # has forfeited the level, but keeps the seat


_PRESENT = (Presence.HERE, Presence.DROPPED)


class Void(Enum):
    NO_INK = "no_ink"
    NO_DRAWER = "no_drawer"
    MODERATOR = "moderator"


class Player(Struct):
    id: int
    nickname: str
    away_since: float
    presence: Presence = Presence.DROPPED
    team_id: int | None = None
    planned_team: int | None = None
    times_drawn: int = 0
    barred_through_round: int = 0
    forfeited_level: int | None = None
    # Shards by level, for levels that the team finished while this player's connection was down.
    owed: dict[int, int] = {}
    # Play had stopped when they were disconnected, as at the bell, and the team has not dug since.
    was_cut_off: bool = False
    banked: int = 0
    reports_made: int = 0
    look: Look = PLAIN_LOOK
    house: tuple[int, str] | None = None

    @property
    def is_present(self) -> bool:
        return self.presence in _PRESENT


class Line(Struct, frozen=True):
    id: int
    player_id: int
    nickname: str
    team_slot: int
    text: str
    to_drawers: bool


class Team(Struct):
    id: int
    slot: int  # picks the name and colour, and is reused once the team is gone
    player_ids: list[int]
    founders: dict[int, str]  # everyone it began with, and their nicknames
    level: int = 1
    distance: float = 0
    carried_shards: int = 0
    banked_shards: int = 0
    boost: float = 1
    boost_rounds: int = 0
    chat: list[Line] = []
    house: tuple[int, str] | None = None  # where teams are by house

    @property
    def people(self) -> int:
        """How many of its members are not bots."""
        return sum(not is_bot(each) for each in self.player_ids)


class Pool(Struct):
    """One word that members of a team have locked, in whatever spelling."""

    text: str
    # When the word came to have one holder, two holders, and so on, as a count of locks.
    reached: list[int] = []
    typist_id: int | None = None  # who thought of it


class Ballot(Struct):
    """One team's guessing in one round."""

    locks: dict[int, str] = {}  # player to folded word
    pools: dict[str, Pool] = {}
    lock_count: int = 0
    final_guess: str | None = None
    submitted_at: float = 0


class Result(Struct, frozen=True):
    """How a round went for one team."""

    team_id: int
    team_slot: int
    drew: bool
    guess: str | None
    is_right: bool
    metres: float
    shards_found: int
    shards_banked: int  # above zero when a level was finished
    shards_carried: int
    dug_from: tuple[int, float] = (1, 0)  # each is a level, and a distance along it
    dug_to: tuple[int, float] = (1, 0)


class Sticker(Enum):
    HEART = "heart"
    STAR = "star"
    THUMBS_UP = "thumbs-up"


class SentCheer(Struct, frozen=True):
    id: int
    player_id: int
    sticker: Sticker


class Forecast(Enum):
    """How many of the guessing teams will be right."""

    ALL = "all"
    SOME = "some"
    NONE = "none"


class Round(Struct):
    number: int
    team_id: int
    team_slot: int
    word: Word
    votes: dict[int, int] = {}
    drawer_id: int | None = None
    drawer_nickname: str = ""
    category_is_shown: bool = False
    ballots: dict[int, Ballot] = {}
    results: list[Result] = []
    void: Void | None = None
    wipes: int = 0
    reported_openings: list[str] = []  # how each picture that was reported begins
    is_last_call: bool = False
    cheers: list[SentCheer] = []
    forecasts: dict[int, Forecast] = {}


class State(Struct):
    settings: Settings
    dice: Dice
    occasion: Occasion
    phase: Phase = Phase.WAITING
    phase_began_at: float = 0
    phase_ends_at: float | None = None  # while waiting, the open room's countdown
    players: dict[int, Player] = {}
    teams: dict[int, Team] = {}
    past_teams: list[Team] = []  # for the summary, since a class leaves before its teacher does
    teams_formed: int = 0
    bag: list[int] = []  # the teams that have not had their turn to draw
    round: Round | None = None  # the latest, even while waiting
    board: Board = field(default_factory=Board)
    voids_in_a_row: int = 0
    used_words: list[str] = []
    deck: Deck = field(default_factory=Deck)  # of the set, if there is one
    chat: list[Line] = []
    lines_said: int = 0
    chat_is_on: bool = True
    reports: list[str] = []  # this round's, so that a second tap tells nobody twice
    released_chat: list[Line] = []  # as it stood at the last reveal
    language: str = ENGLISH  # of its words

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 0

    def begin(self, phase: Phase, now: float, seconds: float | None) -> None:
        self.phase = phase
        self.phase_began_at = now
        self.phase_ends_at = None if seconds is None else now + seconds

    def time_is_up(self, now: float) -> bool:
        return self.phase_ends_at is not None and now >= self.phase_ends_at

    def round_in(self, phase: Phase, refusal: str) -> Round:
        if self.round is None or self.phase is not phase:
            raise Refused(refusal)
        return self.round

    def player(self, player_id: int) -> Player:
        if player_id not in self.players:
            raise Refused(_("You don't have a seat in this room."))
        return self.players[player_id]

    def team(self, team_id: int) -> Team:
        if team_id not in self.teams:
            raise Refused(_("That team is not in the mine."))
        return self.teams[team_id]

    def team_of(self, player: Player) -> Team:
        if player.team_id is None:
            raise Refused(_("You are not in a team yet. You will be soon!"))
        return self.teams[player.team_id]

    def members(self, team: Team) -> list[Player]:
        return [self.players[player_id] for player_id in team.player_ids]

    def present_members(self, team: Team) -> list[Player]:
        return [player for player in self.members(team) if player.is_present]

    def present_teams(self) -> list[Team]:
        return [team for team in self.teams.values() if self.present_members(team)]

    def waiting_players(self) -> list[Player]:
        return [player for player in self.players_to_deal() if player.is_present]

    def players_to_deal(self) -> list[Player]:
        """The briefly absent too: a lid shut at the wrong moment should not cost the lesson."""
        gone = Presence.DISCONNECTED
        return [p for p in self.players.values() if p.team_id is None and p.presence is not gone]
