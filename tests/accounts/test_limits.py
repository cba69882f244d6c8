import time

import pytest
from django.test import Client

from league.accounts.models import User
from league.site import cache as redis_cache
from tests.conftest import PASSWORD

pytestmark = pytest.mark.django_db

WAIT = "Wait five minutes"


def log_in(username, password=PASSWORD, **request):
    return Client().post("/accounts/login/", {"login": username, "password": password}, **request)


def sign_up(username, **request):
    return Client().post("/accounts/signup/", {"username": username, "password1": PASSWORD}, **request)


def ask_for_reset(email, **request):
    return Client().post("/accounts/password/reset/", {"email": email}, **request)


def follow_old_link(_, **request):
    return Client().post("/accounts/password/reset/key/1-spent/", **request)


def test_five_wrong_passwords_hold_one_account_for_five_minutes_wherever_they_come_from(make_user, monkeypatch):
    make_user("Ada"), make_user("Bea")
    for number, name in enumerate(["ada", "ADA", "Ada", "aDa", "adA"]):
        answer = log_in(name, "wrong", REMOTE_ADDR=f"192.0.2.{number}", HTTP_HOST=f"localhost:{8000 + number}")
        assert "not correct" in answer.text

    assert WAIT in log_in("ada").text
    assert log_in("bea").status_code == 302

    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    assert log_in("ada").status_code == 302


def test_every_limit_has_the_period_that_the_pages_give(settings):
    assert {rate.split("/")[1] for rates in settings.ACCOUNT_RATE_LIMITS.values() for rate in rates.split(",")} == {
        "5m"
    }


@pytest.mark.parametrize("is_proxied", [False, True])
@pytest.mark.parametrize(
    ("action", "attempt"),
    [
        ("login", log_in),
        ("login_failed", log_in),
        ("signup", sign_up),
        ("reset_password", lambda name, **request: ask_for_reset(f"{name}@example.org", **request)),
        ("reset_password_from_key", follow_old_link),
    ],
)
def test_an_address_is_limited_and_cannot_pass_for_another(settings, action, attempt, is_proxied):
    assert "/ip" in settings.ACCOUNT_RATE_LIMITS[action]
    settings.ACCOUNT_RATE_LIMITS = {action: "2/5m/ip"}
    settings.ALLAUTH_TRUSTED_PROXY_COUNT, settings.SENDS_MAIL = int(is_proxied), True

    def is_stopped(number, address):
        claimed = f"198.51.100.{number}"
        forwarded, peer = (f"{claimed}, {address}", "127.0.0.1") if is_proxied else (claimed, address)
        return WAIT in attempt(f"player{number}", HTTP_X_FORWARDED_FOR=forwarded, REMOTE_ADDR=peer).text

    assert [is_stopped(number, "192.0.2.1") for number in range(3)] == [False, False, True]
    assert not is_stopped(3, "192.0.2.2")


def test_one_mailbox_gets_three_resets(settings, make_user, mailoutbox):
    settings.SENDS_MAIL = True
    make_user("Ada", email="ada@example.org")

    answers = [ask_for_reset("Ada@example.org", REMOTE_ADDR=f"192.0.2.{number}") for number in range(4)]

    assert ([answer.status_code for answer in answers], len(mailoutbox)) == ([302, 302, 302, 429], 3)
    assert WAIT in answers[-1].text


def test_a_club_on_one_wifi_signs_up_mistypes_and_logs_in():
    for name in (f"player{number}" for number in range(32)):
        assert sign_up(name).status_code == 302
        log_in(name, "wrong")
        assert log_in(name).status_code == 302
    assert User.objects.count() == 32


def test_the_limits_hold_while_redis_is_down_and_nothing_else_is_kept(settings, make_user, monkeypatch):
    monkeypatch.setattr(redis_cache.outage, "is_on", lambda: True)
    settings.CACHES = {"default": {"BACKEND": "league.site.cache.OptionalRedisCache"}}
    make_user("Ada"), make_user("Bea")
    try:
        for _ in range(5):
            log_in("ada", "wrong")

        assert WAIT in log_in("ada").text
        assert log_in("bea").status_code == 302
        redis_cache.stand_in.set("page", "cached")
        assert redis_cache.stand_in.get("page") is None
    finally:
        redis_cache.stand_in.clear()
