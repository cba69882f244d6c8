import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Barrier

import pytest
from django.core.exceptions import ImproperlyConfigured

from league.site.addresses import absolute_url
from league.site.data_folder import read_secret_key
from league.site.environment import parse_database_url, parse_email_url, parse_public_url, parse_redis_url


@pytest.mark.parametrize(
    ("parse", "url", "variable"),
    [
        (parse_public_url, "league.example.org", "MUSTERBOOK_URL"),
        (parse_public_url, "https://example.org/league", "MUSTERBOOK_URL"),
        (parse_redis_url, "localhost:6379", "REDIS_URL"),
        (parse_email_url, "smtp://user:hunter2@example.org:mail", "EMAIL_URL"),
        (partial(parse_database_url, data_folder=Path()), "mysql://user:hunter2@localhost/db", "DATABASE_URL"),
    ],
)
def test_a_bad_url_names_its_variable_and_hides_its_password(parse, url, variable):
    with pytest.raises(ImproperlyConfigured, match=variable) as refusal:
        parse(url)

    assert "hunter2" not in str(refusal.value)


def test_the_email_url_gives_the_server_the_login_and_the_sender():
    mail = parse_email_url("smtp+tls://club%40example.org:p%2Fw@mail.example.org")

    assert (mail["EMAIL_HOST"], mail["EMAIL_PORT"], mail["EMAIL_USE_TLS"]) == ("mail.example.org", 587, True)
    assert (mail["EMAIL_HOST_PASSWORD"], mail["DEFAULT_FROM_EMAIL"]) == ("p/w", "club@example.org")


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = read_secret_key(tmp_path / "data")

    assert len(key) >= 50
    assert read_secret_key(tmp_path / "data") == key != read_secret_key(tmp_path / "other")
    assert [file.stat().st_mode & 0o077 for file in (tmp_path / "data").iterdir()] == [0]


def test_processes_that_start_together_agree_on_one_secret_key(tmp_path, monkeypatch):
    # Each has found no key, and made its own, before any of them stores one.
    together, make_key = Barrier(4, timeout=30), secrets.token_urlsafe
    monkeypatch.setattr(secrets, "token_urlsafe", lambda size: (make_key(size), together.wait())[0])

    with ThreadPoolExecutor(4) as pool:
        keys = set(pool.map(read_secret_key, [tmp_path / "data"] * 4))

    assert keys == {(tmp_path / "data" / "secret-key").read_text()}


def test_links_use_the_public_url_or_else_the_address_served(settings, tmp_path, rf):
    settings.MUSTERBOOK_DATA = tmp_path
    assert absolute_url("/join/") == "http://127.0.0.1:8000/join/"

    (tmp_path / "address").write_text("http://127.0.0.1:9000")
    assert absolute_url("/join/") == "http://127.0.0.1:9000/join/"
    assert absolute_url("/join/", rf.get("/")) == "http://testserver/join/"

    settings.MUSTERBOOK_URL = parse_public_url("https://League.example.org/")
    assert absolute_url("/join/", rf.get("/")) == "https://league.example.org/join/"
