"""The drawing and guesses that are saved from each round, for the gallery and the summary."""

from msgspec import Struct

from games.contract import Keep
from games.mine.board import opening
from games.mine.state import Round, State


class Drawing(Struct, frozen=True):
    word: str
    drawer: str
    marks: str
    teams_right: int  # these leave out teams of bots
    teams_wrong: int
    wrong_guesses: tuple[str, ...]


def keep_drawing(state: State, round_: Round) -> Keep:
    """A picture that was reported is left out even if it was painted over, since it replays."""
    picture = state.board.picture()
    people = {team.id for team in state.teams.values() if team.people}
    guessers = [each for each in round_.results if not each.drew and each.team_id in people]
    wrong = [result for result in guessers if not result.is_right]
    drawing = Drawing(
        word=round_.word.text,
        drawer=round_.drawer_nickname,
        marks="" if opening(picture) in round_.reported_openings else " ".join(picture),
        teams_right=len(guessers) - len(wrong),
        teams_wrong=len(wrong),
        wrong_guesses=tuple(sorted({result.guess for result in wrong if result.guess})),
    )
    assert round_.drawer_id is not None
    return Keep(round_.number, drawing, (round_.drawer_id,))
