"""Files to save."""

from collections.abc import Iterable, Sequence

from flask import Response

from school.spreadsheets import csv_text


def download(filename: str, text: str, mimetype: str = "text/plain") -> Response:
    """`filename` is ours, never a user's."""
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return Response(text, mimetype=mimetype, headers=headers)


def csv_download(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> Response:
    # Without the byte order mark, Excel misreads accented names.
    return download(f"{name}.csv", "\ufeff" + csv_text(header, rows), "text/csv")
