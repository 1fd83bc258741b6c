"""The fields that several forms share."""

from flask import request
from flask_wtf import FlaskForm
from wtforms import PasswordField, StringField
from wtforms.validators import InputRequired

from games.text import tidy
from school.rosters.rows import MOST_BYTES

MOST_UPLOAD_BYTES = MOST_BYTES + 64 * 1024  # the rest of the form comes with the file


def file_or_pasted() -> bytes:
    file = request.files.get("file")
    return file.read() if file else request.form.get("pasted", "").encode()


def tidied(text: str | None) -> str:
    return tidy(text or "")


class Form(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False  # CSRFProtect has checked already, and also takes the token as a header

    def reject(self, reason: object) -> None:
        self.form_errors.append(str(reason))

    @property
    def status(self) -> int:
        return 400 if self.errors else 200


class AccountForm(Form):
    username = StringField("Username", [InputRequired("Type a username.")])
    password = PasswordField("Password", [InputRequired("Type a password.")])
