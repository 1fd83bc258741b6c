"""Whether a row's role and status are those of a pupil who is at the school now."""

from school.rosters.problems import Unusable
from school.rosters.text import fold

_PUPILS = "student students pupil pupils learner child stu s"
_STAFF = """teacher teachers staff administrator admin aide proctor principal headteacher faculty
    counselor tutor assistant teachingassistant ta employee districtadministrator
    siteadministrator systemadministrator"""
_CURRENT = """active actv act a current currentstudent currentpupil c enrolled onroll enabled
    attending lvng leaving new full fulltime parttime singleregistration maindualregistration"""
_LEFT = """left leaver l tobedeleted deleted del withdrawn graduated graduate transferred
    transferredout alumni former past offroll archived exited unenrolled"""


def _reasons(words_for: dict[str, str]) -> dict[str, str]:
    return {word: reason for reason, words in words_for.items() for word in words.split()}


_NOT_ACTIVE = "Marked as not active."
_ROLES = _reasons(
    {
        "": _PUPILS,
        "A member of staff, not a pupil.": _STAFF,
        "A parent or carer, not a pupil.": "parent guardian relative carer contact",
    }
)
_STATUSES = _reasons(
    {
        "": f"{_CURRENT} true yes y 1",
        "Has left the school.": _LEFT,
        "The account is suspended.": "suspended disabled locked blocked",
        "Has not started yet.": "fut future preadmission preregistered preenrolled applicant",
        _NOT_ACTIVE: "inactive inac notactive i false no n 0",
    }
)
_TICKED = {"true", "yes", "y", "1", "x"}
_UNTICKED = {"false", "no", "n", "0"}
_LONGEST_SHOWN = 24


def check_role(role: str) -> None:
    _check(role, _ROLES, "role", "student")


def check_status(status: str, heading: str) -> None:
    # Under a heading such as "Suspended", yes and no mean the opposite.
    if _STATUSES.get(fold(heading)):
        if fold(status) in _UNTICKED:
            return
        if fold(status) in _TICKED:
            status = heading
    # PowerSchool counts the other way: 0 is active.
    if fold(heading) == "enrollstatus" and status.lstrip("-").isdecimal():
        status = "active" if status == "0" else "inactive"
    _check(status, _STATUSES, "status", "active")


def _check(value: str, reasons: dict[str, str], what: str, wanted: str) -> None:
    if not value:
        return
    reason = reasons.get(fold(value))
    if reason is None:
        reason = (
            f"The {what} “{value[:_LONGEST_SHOWN]}” is not known. "
            f"Change it to “{wanted}”, or leave the {what} column out."
        )
    if reason:
        raise Unusable(reason)
