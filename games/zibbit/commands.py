"""What players and moderators can do in Zibbit. A round is one story."""

from games.contract import RoundCommand, StaffCommand


class Propose(RoundCommand, frozen=True):
    is_speech = True
    phrase: str


class Vote(RoundCommand, frozen=True):
    candidate_id: int


class Flag(RoundCommand, frozen=True):
    word_id: int


class Unflag(RoundCommand, frozen=True):
    word_id: int


class RemovePhrase(StaffCommand, frozen=True):
    candidate_id: int


class RemoveWord(StaffCommand, frozen=True):
    word_id: int
