"""The fields that several forms share."""

from flask_wtf import FlaskForm
from wtforms import PasswordField, StringField
from wtforms.validators import InputRequired

from games.text import tidy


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
