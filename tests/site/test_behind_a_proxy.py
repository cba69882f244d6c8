"""What an https MUSTERBOOK_URL turns on."""

import runpy

import pytest

from tests.installation import ROOT, installation

PUBLIC = "https://league.example.org"
THROUGH_THE_PROXY = {"Host": "league.example.org", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
def _https(monkeypatch, settings, db):
    monkeypatch.setenv("MUSTERBOOK_URL", PUBLIC)
    for name, value in runpy.run_path(str(ROOT / "league/site/settings.py")).items():
        if name.startswith(("ALLOWED_HOSTS", "CSRF_", "MUSTERBOOK_URL", "SECURE_", "SESSION_COOKIE_")):
            setattr(settings, name, value)


@pytest.mark.slow
def test_the_deployment_checks_are_clean(tmp_path):
    with installation(tmp_path, MUSTERBOOK_URL=PUBLIC, DATABASE_URL="") as site:
        checked = site.run("check", "--deploy", "--fail-level", "WARNING")

    assert checked.stdout == "System check identified no issues (2 silenced).\n"


@pytest.mark.usefixtures("_https")
def test_pages_through_the_proxy_keep_the_browser_on_https(client):
    page = client.get("/accounts/login/", headers=THROUGH_THE_PROXY)

    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert page.cookies["csrftoken"]["secure"]


@pytest.mark.usefixtures("_https")
def test_over_plain_http_only_the_health_check_answers(client):
    direct = {"Host": "127.0.0.1:8000"}

    assert client.get("/healthz", headers=direct).status_code == 200
    assert client.get("/accounts/login/", headers=direct).headers["Location"] == f"{PUBLIC}/accounts/login/"
