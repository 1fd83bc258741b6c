"""The environment variables, each read and checked in one place. docs/settings.md lists them.

An empty variable counts as unset. No message repeats a value, which may hold a password.
"""

import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

SHORTEST_SECRET_KEY = 32
GOOGLE = "https://accounts.google.com"


class StartupError(Exception):
    """Housecup cannot start. The message is one line, and says what to do about it."""


class ProviderSettings(NamedTuple):
    client_id: str
    client_secret: str
    domain: str
    issuer: str


def check_environment() -> None:
    """So that a mistake stops the server at its start, and not in a lesson."""
    for read in (database_url, redis_url, given_secret_key, proxies, metrics_token, provider):
        read()


def database_url() -> str | None:
    if not (url := _read("DATABASE_URL")):
        return None
    scheme, _, rest = url.partition("://")
    if not scheme.startswith("postgres") or not rest:
        raise StartupError("DATABASE_URL must start with postgresql://. Unset it for SQLite.")
    if not re.fullmatch(r"([^:/]*(:[^@]*)?@)?(\[[^/]+\]|[^/:?]*)(:\d+)?([/?].*)?", rest):
        raise StartupError("Write DATABASE_URL as postgresql://user:password@host:5432/database.")
    return f"postgresql+psycopg://{rest}"


def redis_url() -> str | None:
    if not (url := _read("REDIS_URL")):
        return None
    if not database_url():
        raise StartupError("REDIS_URL needs PostgreSQL too. Set DATABASE_URL, or unset it.")
    if not url.startswith("unix://") and not _is_address(url, "redis", "rediss"):
        raise StartupError("Write REDIS_URL as redis://host:6379.")
    return url


def given_secret_key() -> str | None:
    key = _read("HOUSECUP_SECRET_KEY")
    if key and len(key) < SHORTEST_SECRET_KEY:
        raise StartupError(f"HOUSECUP_SECRET_KEY needs {SHORTEST_SECRET_KEY} characters or more.")
    return key or None


def proxies() -> int:
    count = _read("HOUSECUP_PROXIES") or "0"
    if not re.fullmatch("[0-9]{1,2}", count):
        raise StartupError("Set HOUSECUP_PROXIES to how many proxies are in front, such as 1.")
    return int(count)


def metrics_token() -> str | None:
    token = _read("HOUSECUP_METRICS_TOKEN")
    if not (token.isascii() and token.isprintable() and token == token.strip()):
        raise StartupError(
            "HOUSECUP_METRICS_TOKEN cannot be sent in a header. Use ASCII letters and digits."
        )
    return token or None


def provider() -> ProviderSettings | None:
    names = [f"HOUSECUP_OIDC_{name}" for name in ("CLIENT_ID", "CLIENT_SECRET", "DOMAIN")]
    client_id, secret, domain = given = [_read(name).strip() for name in names]
    issuer = _read("HOUSECUP_OIDC_ISSUER").strip().rstrip("/")
    if not any(given) and not issuer:
        return None
    if missing := [name for name, value in zip(names, given, strict=True) if not value]:
        raise StartupError(f"To sign in through a provider, also set {' and '.join(missing)}.")
    domain = domain.lower().lstrip("@")
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", domain):
        raise StartupError(
            "Set HOUSECUP_OIDC_DOMAIN to what follows the @ in the school's email addresses."
        )
    if issuer and not _is_address(issuer, "https", "http"):
        raise StartupError(
            "Set HOUSECUP_OIDC_ISSUER to the provider's https:// address, or unset it for Google."
        )
    return ProviderSettings(client_id, secret, domain, issuer or GOOGLE)


def _read(name: str) -> str:
    value = os.environ.get(name, "")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise StartupError(f"{name} is not UTF-8 text. Type it again.") from None
    return value


def _is_address(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.netloc) and parts.port != 0
    except ValueError:
        return False
