"""Turns the host's environment variables into values for the settings. Reads and writes no files."""

from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

SMTP_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


def split_url(variable: str, url: str, *, schemes: tuple[str, ...], example: str) -> SplitResult:
    """Split a URL, or refuse it without repeating it: it may hold a password."""
    refusal = ImproperlyConfigured(f"{variable} should look like {example}")
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise refusal from None
    if parts.scheme not in schemes or port == 0:
        raise refusal
    return parts


def parse_public_url(url: str) -> str:
    """Give MUSTERBOOK_URL as an origin with no closing slash, or "" when it is not set."""
    if not url:
        return ""
    example = "https://league.example.org"
    parts = split_url("MUSTERBOOK_URL", url, schemes=("http", "https"), example=example)
    if not parts.hostname or parts.path.strip("/"):
        raise ImproperlyConfigured(f"MUSTERBOOK_URL should be a host with no path, like {example}")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def parse_signup(mode: str) -> str:
    mode = mode.strip().lower() or "open"
    if mode not in ("open", "invite", "closed"):
        raise ImproperlyConfigured("MUSTERBOOK_SIGNUP should be open, invite or closed")
    return mode


def parse_redis_url(url: str) -> str:
    if url:
        split_url("REDIS_URL", url, schemes=("redis", "rediss"), example="redis://localhost:6379/0")
    return url


def parse_database_url(url: str, data_folder: Path) -> dict[str, Any]:
    """Describe the PostgreSQL database that DATABASE_URL names, or else the embedded one."""
    if url:
        example = "postgres://user:password@localhost:5432/musterbook"
        split_url("DATABASE_URL", url, schemes=("postgres", "postgresql"), example=example)
        database = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
        options: Any = database.get("OPTIONS", {})
        return database | {"OPTIONS": {"connect_timeout": 5, **options}}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_folder / "musterbook.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores select_for_update, so a transaction takes the write lock as it begins.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, so that a commit outlives a power cut: a club's laptop may run flat in mid-evening.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def parse_email_url(url: str) -> dict[str, Any]:
    """Give Django's mail settings for EMAIL_URL. Without one, mail goes nowhere."""
    if not url:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    example = "smtp+tls://user:password@mail.example.org:587?from=league@example.org"
    parts = split_url("EMAIL_URL", url, schemes=tuple(SMTP_PORTS), example=example)
    host, user = parts.hostname or "localhost", unquote(parts.username or "")
    senders = parse_qs(parts.query).get("from") or [user if "@" in user else f"musterbook@{host}"]
    return {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": host,
        "EMAIL_PORT": parts.port or SMTP_PORTS[parts.scheme],
        "EMAIL_HOST_USER": user,
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": parts.scheme == "smtp+tls",
        "EMAIL_USE_SSL": parts.scheme == "smtps",
        "EMAIL_TIMEOUT": 10,
        "DEFAULT_FROM_EMAIL": senders[0],
    }
