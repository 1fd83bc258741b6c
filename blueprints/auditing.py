"""Every change that staff make goes through here, into the audit log."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy.orm import Session

from blueprints.access import me
from models.audit import StaffAction, audit
from models.database import write

P = ParamSpec("P")
T = TypeVar("T")


class Audited(NamedTuple):
    """`Audited("Erased an account").write(…)` makes a change and logs it, in one transaction."""

    action: str
    about_id: int | None = None

    def write(
        self, change: Callable[Concatenate[Session, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        done = StaffAction(me().id, self.action, self.about_id)

        def change_and_log(session: Session) -> T:
            result = change(session, *args, **kwargs)
            session.flush()
            audit(session, done)
            return result

        return write(change_and_log)

    def log(self) -> None:
        """For what changes nothing, such as an export."""
        self.write(lambda _session: None)
