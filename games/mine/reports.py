"""Telling the moderators about a message or a drawing."""

from games.contract import Effect, Refused, Remark, RemarkKind
from games.mine.state import Player, State


def report(state: State, reporter: Player, line_id: int | None) -> list[Effect]:
    if line_id is not None:
        line = next((line for line in state.team_of(reporter).chat if line.id == line_id), None)
        if line is None:
            raise Refused("That message has gone. Tell your teacher about it.")
        remark = Remark(RemarkKind.REPORTED, line.player_id, line.text, "", reporter.id)
    elif state.round and state.round.drawer_id is not None and state.board.marks:
        marks = " ".join(state.board.last_picture())
        remark = Remark(RemarkKind.REPORTED, state.round.drawer_id, "", marks, reporter.id)
    else:
        raise Refused("There is no drawing to report.")
    key = f"{reporter.id} {line_id}"
    if key in state.reports:
        return []
    state.reports.append(key)
    return [remark]
