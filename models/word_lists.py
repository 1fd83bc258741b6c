"""Teachers' own words to draw, such as this week's vocabulary."""

from collections.abc import Sequence

from sqlalchemy import JSON, String, delete, select
from sqlalchemy.orm import Mapped, Session, mapped_column

from models.database import Base, db

LONGEST_NAME = 22  # it is shown as the category


class WordListRecord(Base):
    __tablename__ = "word_lists"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(LONGEST_NAME), unique=True)
    words: Mapped[list[list[str]]] = mapped_column(JSON)  # each with its other accepted forms


def all_word_lists() -> Sequence[WordListRecord]:
    return db.session.scalars(select(WordListRecord).order_by(WordListRecord.name)).all()


def save_word_list(session: Session, name: str, words: list[list[str]]) -> None:
    """It replaces one of the same name."""
    delete_word_list(session, name)
    session.add(WordListRecord(name=name, words=words))


def delete_word_list(session: Session, name: str) -> None:
    session.execute(delete(WordListRecord).filter_by(name=name))
