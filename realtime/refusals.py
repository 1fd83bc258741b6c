"""Reasons for refusing a command that come from the engine rather than from a game's rules."""

from games.contract import Refused


class Malformed(Refused):
    pass


class NotAllowed(Refused):
    pass


class TooFast(Refused):
    def __init__(self) -> None:
        super().__init__("Whoa, slow down a little!")


class Ended(Refused):
    def __init__(self) -> None:
        super().__init__("This game has ended.")


class Unavailable(Refused):
    def __init__(self) -> None:
        super().__init__("The server is busy for a moment. Try again.")
