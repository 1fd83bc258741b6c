"""Why signing in through a provider has failed lately, as entries in the audit log."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import Select, func, or_, select
from sqlalchemy.orm import Session

from models.database import db, is_within
from models.safety.audit import AuditEntry, StaffAction, audit
from text.messages import N_, _, joined

# An outage stops everybody. A mishap may be one person's, or a stranger's invention.
_OUTAGE = N_("Signing in with %(provider)s is failing.")
_MISHAP = N_("A sign-in with %(provider)s did not finish.")
_MENDED = N_("Signing in with %(provider)s works again.")
_LATELY = timedelta(days=7)
MOST_LISTED = 20


def _entries(span: timedelta, *openings: str) -> Select[AuditEntry]:
    """The newest first."""
    entries = select(AuditEntry).where(
        AuditEntry.staff_id.is_(None),  # whose index passes over all that staff have done
        is_within(AuditEntry.created_at, span),
        or_(*(AuditEntry.action.startswith(each, autoescape=True) for each in openings)),
    )
    return entries.order_by(AuditEntry.id.desc())


def note_failure(
    session: Session, provider: str, cause: str, is_outage: bool, about_id: int | None
) -> str | None:
    """Once an hour for a cause and an account, unless it comes back. Returns any new entry."""
    action = joined([_(_OUTAGE if is_outage else _MISHAP, provider=provider), cause])
    mended = [_(_MENDED, provider=provider)] if is_outage else []
    alike = _entries(timedelta(hours=1), action, *mended).filter_by(about_id=about_id)
    last = session.scalar(alike.limit(1))
    if last and last.action not in mended:
        return None
    audit(session, StaffAction(None, action, about_id))
    return action


def note_success(session: Session, provider: str) -> None:
    if outage(session, provider):
        audit(session, StaffAction(None, _(_MENDED, provider=provider)))


def outage(session: Session, provider: str) -> AuditEntry | None:
    """The latest, unless somebody has signed in since."""
    mended = _(_MENDED, provider=provider)
    last = session.scalar(_entries(_LATELY, _(_OUTAGE, provider=provider), mended).limit(1))
    return last if last and last.action != mended else None


def latest_failures(providers: Sequence[str]) -> Sequence[AuditEntry]:
    """Only the latest of each wording and account, so that one that repeats hides no other."""
    openings = [
        _(each, provider=name) for name in providers for each in (_OUTAGE, _MISHAP, _MENDED)
    ]
    if not openings:
        return []
    lately = _entries(_LATELY, *openings).order_by(None)
    newest = lately.with_only_columns(func.max(AuditEntry.id)).group_by(
        AuditEntry.action, AuditEntry.about_id
    )
    listed = select(AuditEntry).where(AuditEntry.id.in_(newest)).order_by(AuditEntry.id.desc())
    return db.session.scalars(listed.limit(MOST_LISTED)).all()
