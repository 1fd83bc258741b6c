"""The email to a lead, through a real mail server on this machine."""

import email
import email.policy
import socket
import ssl
from contextlib import contextmanager
from datetime import timedelta

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from installation.environment import StartupError, mail_server
from installation.mail_server import MailServer
from models.database import utc_now
from realtime.alert_mailer import send_due_mails
from tests.support.server import Server
from tests.support.waiting import until
from tests.support.zibbit_room import ZibbitRoom

SITE = "https://games.hill.example"


class Inbox(list):
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return "550 No such mailbox" if address.startswith("gone") else "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        assert envelope.content.isascii(), "a mail server need take only seven bits"
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    @contextmanager
    def serving(self, **options):
        server = Controller(self, "127.0.0.1", self.port, server_hostname="mail", **options)
        server.start()
        try:
            yield
        finally:
            server.stop()

    def mail_server(self, start="smtp://"):
        return MailServer(f"{start}127.0.0.1:{self.port}", "housecup@hill.example", SITE)


@pytest.fixture
def inbox():
    return Inbox()


@pytest.mark.slow
def test_a_concern_survives_a_kill_and_its_email_has_neither_name_nor_text(tmp_path, inbox):
    server = Server(tmp_path)
    settings = dict(zip(("SMTP_URL", "MAIL_FROM", "MAIL_LINK"), inbox.mail_server(), strict=True))
    with server:
        head, (ivy, al) = server.staff("admin"), server.pupils(2)
        assert head.post("/admin/people/1", role="admin", house_id="", email="dsl@hill.example").ok
        room = ZibbitRoom(head, [ivy, al])
        room.start()
        reply = ivy.post(f"/rooms/{room.code}/do", do="propose", phrase="my dad hits me")
        server.kill()
        room.close()
        assert "passed to the adults" in reply.text

        server.env |= {f"HOUSECUP_{name}": value for name, value in settings.items()}
        with inbox.serving():
            server.start()
            (message,) = until(lambda: inbox)
            assert "mail server has taken" in head.post("/admin/safeguarding/test-mail").text
        assert "my dad hits me" in head.get("/admin/cases/1").text
    assert (message["To"], f"{SITE}/admin/cases/1" in message.get_content()) == (
        "dsl@hill.example",
        True,
    )
    assert [w for w in ("dad", ivy.username, room.code) if w in str(message) + server.log] == []


def test_it_is_tried_again_until_sent_and_each_lead_gets_it_once(school, inbox, monkeypatch):
    for name in ("dsl", "gone", "none"):
        school.add(name, "admin")
    school.sql("UPDATE players SET email = username || '@hill.example' WHERE id IN (2, 3)")
    room = school.zibbit(pupils := school.pupils(2))
    for pupil in (*pupils, *pupils):
        room.attempt(pupil, "propose", phrase="i wanna die")

    def minutes_later(minutes):
        now = utc_now() + timedelta(minutes=minutes)
        monkeypatch.setattr("realtime.alert_mailer.utc_now", lambda: now)
        with school.app.app_context():
            send_due_mails(inbox.mail_server().send)
        return [message["To"] for message in inbox]

    monkeypatch.setattr("blueprints.admin.safety.leads.mail_server", inbox.mail_server)
    assert minutes_later(0) == []
    assert "ConnectionRefusedError" in school.head.reads("/admin/cases")
    with inbox.serving():
        assert minutes_later(0) == []
        assert minutes_later(1) == minutes_later(10) == ["dsl@hill.example"]
        assert "No such mailbox" in school.head.reads("/admin/safeguarding")
        school.sql("UPDATE players SET email = 'deputy@hill.example' WHERE username = 'gone'")
        assert minutes_later(20) == ["dsl@hill.example", "deputy@hill.example"]
    assert "has not been sent" not in school.head.reads("/admin/cases")


def test_each_lead_is_written_to_in_their_language_or_else_the_schools(school, inbox, monkeypatch):
    for name in ("ana", "luc"):
        school.add(name, "admin")
    school.sql("UPDATE players SET email = username || '@hill.example'")
    school.zibbit(pupils := school.pupils(2)).attempt(pupils[0], "propose", phrase="i wanna die")
    school.sql("UPDATE school SET language = 'fr'")
    for name, language in [("head", "en"), ("ana", "es")]:
        school.sql("UPDATE players SET language = ? WHERE username = ?", language, name)
    monkeypatch.setattr("blueprints.admin.safety.leads.mail_server", inbox.mail_server)
    with inbox.serving():
        with school.app.app_context():
            send_due_mails(inbox.mail_server().send)
        assert "mail server has taken" in school.head.post("/admin/safeguarding/test-mail").text

    alerts, tests = ({m["To"].split("@")[0]: m for m in some} for some in (inbox[:3], inbox[3:]))
    assert {name: each["Subject"] for name, each in alerts.items()} == {
        "head": "A safeguarding concern is waiting in Housecup",
        "ana": "Hay un aviso de protección pendiente en Housecup",
        "luc": "Une alerte de protection de l’enfance est à lire dans Housecup",
    }
    assert {name: each["Subject"] for name, each in tests.items()} == {
        "head": "A test of Housecup's safeguarding alerts",
        "ana": "Prueba de las alertas de protección de Housecup",
        "luc": "Test des alertes de protection de l’enfance de Housecup",
    }
    assert "Un élève a écrit quelque chose d’inquiétant" in alerts["luc"].get_content()
    assert "entra y léelo" in alerts["ana"].get_content()
    assert "recibirás un enlace" in tests["ana"].get_content()
    assert all(f"{SITE}/admin/cases/1" in each.get_content() for each in alerts.values())


@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
def test_a_password_goes_only_over_tls_to_a_server_that_is_trusted(inbox, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    passwords = []

    def check(_server, _session, _envelope, _mechanism, given):
        passwords.append(given.password)
        return AuthResult(success=True)

    def send(scheme, **options):
        with inbox.serving(authenticator=check, auth_require_tls=False, **options):
            inbox.mail_server(f"{scheme}://me:p%40ss@").send("a@hill.example", "Hi", "Hi", "/")

    with pytest.raises(OSError, match="STARTTLS"):
        send("smtp")
    with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
        send("smtp", tls_context=tls)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    send("smtp", tls_context=tls)
    send("smtps", ssl_context=tls)
    assert (passwords, len(inbox)) == ([b"p@ss"] * 2, 2)


@pytest.mark.parametrize("wrong", ["SMTP_URL", "MAIL_FROM", "MAIL_LINK"])
def test_a_wrong_setting_is_named_at_the_start(inbox, monkeypatch, wrong):
    for name, value in zip(
        ("SMTP_URL", "MAIL_FROM", "MAIL_LINK"), inbox.mail_server(), strict=True
    ):
        monkeypatch.setenv(f"HOUSECUP_{name}", "hill" if name == wrong else value)
    with pytest.raises(StartupError, match=wrong):
        mail_server()
