"""Reading the figures of answers, for the reports and the exports."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, false, func, select

from models.database import db
from models.database.paging import every_row
from models.learning.answers import AnswerFigures, added_up
from models.learning.figures import Figures
from models.learning.question_sets import QuestionSetRecord, set_id_of
from models.people.class_members import is_in_class
from models.people.players import Player, Rank
from models.people.reach import Reach
from models.rooms.attendance import Attendance
from models.rooms.records import RoomRecord

EXPORT_HEADER = ("username", "set", "question", "asked", "right")
PUPILS_AT_ONCE = 8  # each may have answered a thousand questions


class Scope(NamedTuple):
    """Whose answers a report is about. With a room they are that lesson's, and otherwise all."""

    pupils: Sequence[Player]
    class_id: int | None = None  # for its teams' answers
    room_id: int | None = None

    @classmethod
    def of_class(cls, reach: Reach, class_id: int) -> "Scope":
        return cls(_pupils(reach, is_in_class(class_id)), class_id=class_id)

    @classmethod
    def of_lesson(cls, reach: Reach, room: RoomRecord) -> "Scope":
        came = Player.id.in_(select(Attendance.player_id).filter_by(room_id=room.id))
        who = came | is_in_class(room.class_id) if room.class_id else came
        return cls(_pupils(reach, who), room_id=room.id)

    def topics(self) -> dict[str, str]:
        """The title of each that has answers, the latest first."""
        found = select(func.max(AnswerFigures.updated_at), AnswerFigures.topic)
        by_topic = found.group_by(AnswerFigures.topic)
        # Apart, since no index would serve both.
        both = (self._are_of(self.pupils), self._are_the_teams)
        rows = [row for which in both for row in db.session.execute(by_topic.where(which))]
        return _titles([topic for _when, topic in sorted(rows, reverse=True)])

    def figures(self, topic: str) -> Iterator[tuple[Player, Figures]]:
        for start in range(0, len(self.pupils), PUPILS_AT_ONCE):
            pupils = self.pupils[start : start + PUPILS_AT_ONCE]
            contents = _contents(self._are_of(pupils), topic)
            yield from ((each, added_up(contents[each.id])) for each in pupils)

    def figures_of_teams(self, topic: str) -> Figures:
        return added_up(_contents(self._are_the_teams, topic)[None])

    def _are_of(self, pupils: Sequence[Player]) -> ColumnElement[bool]:
        ids = [each.id for each in pupils]
        return AnswerFigures.player_id.in_(ids) & (AnswerFigures.room_id == self.room_id)

    @property
    def _are_the_teams(self) -> ColumnElement[bool]:
        if self.room_id:
            return (AnswerFigures.room_id == self.room_id) & AnswerFigures.player_id.is_(None)
        return AnswerFigures.class_id == self.class_id if self.class_id else false()


def has_answers(room_id: int) -> bool:
    of_the_lesson = select(AnswerFigures.id).filter_by(room_id=room_id)
    return db.session.scalar(of_the_lesson.limit(1)) is not None


def _pupils(reach: Reach, who: ColumnElement[bool]) -> list[Player]:
    is_a_learner = Player.role.in_([Rank.PUPIL, Rank.GUEST]) & Player.left_at.is_(None)
    found = db.session.scalars(select(Player).where(who, is_a_learner, reach.covers()))
    return sorted(found, key=lambda pupil: pupil.name_order)


def _contents(whose: ColumnElement[bool], topic: str) -> dict[int | None, list[str]]:
    rows = select(AnswerFigures.player_id, AnswerFigures.content).where(whose)
    contents = defaultdict(list)
    for player_id, content in db.session.execute(
        rows.filter_by(topic=topic).order_by(AnswerFigures.updated_at)
    ):
        contents[player_id].append(content)
    return contents


def _titles(topics: Sequence[str]) -> dict[str, str]:
    """A set that has been deleted is left out."""
    set_ids = {topic: set_id_of(topic) for topic in topics}
    sets = select(QuestionSetRecord.id, QuestionSetRecord.name)
    names = dict(db.session.execute(sets.where(QuestionSetRecord.id.in_(set_ids.values()))).all())
    return {
        topic: names[set_id] if set_id else topic.replace("_", " ").capitalize()
        for topic, set_id in set_ids.items()
        if set_id is None or set_id in names
    }


def answers_of(player: Player) -> Iterator[dict[str, object]]:
    """All that is stored of their answers: first their running figures, and then each lesson's."""
    theirs = select(AnswerFigures.id, AnswerFigures.topic, RoomRecord.code).outerjoin(RoomRecord)
    theirs = theirs.where(AnswerFigures.player_id == player.id)
    rows = sorted(db.session.execute(theirs), key=lambda row: (row.code is not None, row.id))
    titles = _titles([row.topic for row in rows])
    for row_id, topic, code in rows:
        figures = added_up(db.session.scalars(select(AnswerFigures.content).filter_by(id=row_id)))
        questions = [
            {
                "question": each.label,
                "asked": each.asked,
                "right": each.right,
                "latest_tries": ["missed" if seconds < 0 else seconds for seconds in each.tries],
                "wrong_answers": each.wrong_answers,
                "need": each.need,
            }
            for each in figures.questions.values()
        ]
        weeks = [
            {"monday": monday, "asked": week.asked, "right": week.right, "seconds": week.seconds}
            for monday, week in figures.weeks.items()
        ]
        yield {"set": titles.get(topic), "lesson": code, "questions": questions, "weeks": weeks}


def answers_for_export(reach: Reach) -> Iterator[tuple[str, str, str, int, int]]:
    """A row for each pupil and each question that they have ever answered."""
    pupils = select(Player.id, Player.username).where(Player.role == Rank.PUPIL, reach.covers())
    titles = _titles(db.session.scalars(select(AnswerFigures.topic).distinct()).all())
    for player_id, username in every_row(pupils, Player.username):
        theirs = select(AnswerFigures.topic, AnswerFigures.content).filter_by(
            player_id=player_id, room_id=None
        )
        contents = defaultdict(list)
        for topic, content in db.session.execute(theirs.order_by(AnswerFigures.updated_at)):
            contents[topic].append(content)
        for topic in sorted(contents.keys() & titles.keys(), key=titles.__getitem__):
            for each in added_up(contents[topic]).questions.values():
                yield username, titles[topic], each.label, each.asked, each.right
