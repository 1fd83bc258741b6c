"""The confirmation page, which says what a change will destroy and asks first."""

from collections.abc import Mapping, Sequence

from flask import abort, make_response, render_template, request

from blueprints.shared.sent_twice import TOKEN_FIELD
from blueprints.shared.stale_forms import digest


def ask_first(
    question: str,
    consequences: Sequence[str],
    *,
    button: str,
    back: str,
    instead: Mapping[str, str] | None = None,
) -> None:
    """Returns only if the request has agreed to exactly this. Otherwise the question is put.

    Agreeing sends the same form again, with any fields that are given `instead`.
    """
    agreement = digest("\n".join([question, *consequences]))  # in English, whoever reads
    if request.form.get("agreed") == agreement:
        return
    replaced = {**(instead or {}), "agreed": agreement}
    left_out = {*replaced, "csrf_token", TOKEN_FIELD}
    fields = [pair for pair in request.form.items(multi=True) if pair[0] not in left_out]
    page = render_template(
        "admin/confirm.html",
        question=question,
        consequences=consequences,
        button=button,
        back=back,
        fields=[*fields, *replaced.items()],
    )
    abort(make_response(page, 409))
