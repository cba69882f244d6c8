import re
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.core.mail import EmailMessage
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from league.accounts.models import User
from league.accounts.tokens.services import make_token
from tests.conftest import PASSWORD

pytestmark = pytest.mark.django_db

NEW_PASSWORD = "chainsword-and-cloak"


def sign_up(client, **fields):
    return client.post("/accounts/signup/", {"username": "Ada", "password1": PASSWORD, **fields})


def log_in(client, password=PASSWORD):
    return client.post("/accounts/login/", {"login": "ada", "password": password})


def follow_reset_link(link):
    client = Client()
    form_url = client.get(link).url
    client.post(form_url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    return client


def test_signing_up_needs_no_email_and_logs_in(client):
    sign_up(client)

    assert get_user(client).username == "Ada"


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"username": "ADA"}, "already exists"), ({"username": "Bo", "password1": "password"}, "too common")],
)
def test_a_refused_sign_up_says_why_and_keeps_the_name(client, make_user, fields, message):
    make_user("Ada")

    page = sign_up(client, **fields).text

    assert message in page
    assert f'value="{fields["username"]}"' in page
    assert User.objects.count() == 1


def test_the_destination_survives_going_between_log_in_and_sign_up(client):
    assert "/accounts/signup/?next=%2Fjoin%2Fabc%2F" in client.get("/accounts/login/?next=/join/abc/").text
    assert "/accounts/login/?next=%2Fjoin%2Fabc%2F" in client.get("/accounts/signup/?next=/join/abc/").text
    assert 'name="next" value="/join/abc/"' in sign_up(client, password1="", next="/join/abc/").text
    assert sign_up(client, next="/join/abc/").url == "/join/abc/"


def test_the_destination_cannot_be_another_site_even_when_any_host_is_allowed(client, settings):
    settings.ALLOWED_HOSTS = ["*"]

    assert sign_up(client, next="https://elsewhere.example/").url == "/"


def test_logging_in_and_out(client, make_user):
    make_user("Ada")
    assert "not correct" in log_in(client, "wrong").text

    log_in(client)
    session = client.cookies["sessionid"].value
    client.post("/accounts/logout/")
    client.cookies["sessionid"] = session

    assert client.get("/accounts/").url == "/accounts/login/?next=/accounts/"


def test_being_logged_in_costs_one_query(client, make_user, django_assert_num_queries):
    client.force_login(make_user("Ada"))

    with django_assert_num_queries(1):
        assert "Your password" in client.get("/accounts/email/").text


@pytest.mark.parametrize("path", ["", "email/", "logout/", "inactive/", "password/change/", "password/reset/done/"])
def test_account_pages_share_our_frame(client, make_user, path):
    client.force_login(make_user("Ada"))

    assert "musterbook.css" in client.get(f"/accounts/{path}").text


def test_changing_the_password_logs_other_devices_out(client, make_user):
    make_user("Ada")
    phone = Client()
    log_in(phone)
    log_in(client)

    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post("/accounts/password/change/", fields)

    assert (client.get("/accounts/").status_code, phone.get("/accounts/").status_code) == (200, 302)
    assert User.objects.get().check_password(NEW_PASSWORD)


def test_changing_the_email_needs_the_password_and_retires_the_old_address(client, settings, mailoutbox):
    settings.SENDS_MAIL = True
    sign_up(client, email="old@example.org")
    assert "not your password" in client.post("/accounts/email/", {"email": "new@example.org", "password": "x"}).text

    client.post("/accounts/email/", {"email": "New@example.org", "password": PASSWORD})
    for address in ("old@example.org", "new@example.org"):
        Client().post("/accounts/password/reset/", {"email": address})

    assert [mail.to for mail in mailoutbox] == [["new@example.org"]]


def test_a_mailed_link_resets_the_password_and_ignores_the_host_header(client, settings, mailoutbox):
    settings.SENDS_MAIL = True
    sign_up(Client(), email="ada@example.org")

    client.post("/accounts/password/reset/", {"email": "ada@example.org"}, headers={"Host": "forged.localhost"})

    link = re.search(r"http://127\.0\.0\.1:8000\S+", mailoutbox[0].body)[0]
    assert get_user(follow_reset_link(link)).check_password(NEW_PASSWORD)


def test_a_mail_server_that_is_down_gets_a_message(client, settings, make_user, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    settings.SENDS_MAIL = True
    make_user("Ada", email="ada@example.org")
    monkeypatch.setattr(EmailMessage, "send", refuse)

    assert "could not be sent" in client.post("/accounts/password/reset/", {"email": "ada@example.org"}).text


def test_without_mail_the_host_prints_a_link_that_works_once(client, make_user):
    make_user("Ada")
    assert "reset_link" in client.get("/accounts/password/reset/").text

    call_command("reset_link", "ada", stdout=(output := StringIO()))
    link = output.getvalue().strip()

    assert get_user(follow_reset_link(link)).check_password(NEW_PASSWORD)
    assert "used already" in client.get(link).text


def test_reset_link_names_an_unknown_user():
    with pytest.raises(CommandError, match="no user called 'Nobody'"):
        call_command("reset_link", "Nobody")


def with_tokens(user):
    for name in ("Bot", "Script"):
        make_token(by=user, name=name, scope="read")
    return user


def test_a_reset_revokes_all_of_that_users_tokens_and_warns_of_it(client, make_user):
    ada, bea, link = with_tokens(make_user("Ada")), with_tokens(make_user("Bea")), StringIO()
    call_command("reset_link", "Ada", stdout=link)

    assert "revokes all your API tokens" in client.get(link.getvalue().strip(), follow=True).text
    assert ada.tokens.count() == 2
    follow_reset_link(link.getvalue().strip())

    assert (ada.tokens.count(), bea.tokens.count()) == (0, 2)


@pytest.mark.parametrize(
    ("sent", "left"), [({"revoke_tokens": "on"}, 0), ({}, 2), ({"revoke_tokens": "on", "oldpassword": "wrong"}, 2)]
)
def test_changing_a_password_revokes_tokens_if_the_box_is_ticked(client, make_user, sent, left):
    client.force_login(ada := with_tokens(make_user("Ada")))
    passwords = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}

    client.post("/accounts/password/change/", passwords | sent)

    assert ada.tokens.count() == left
    assert User.objects.get().check_password(NEW_PASSWORD) == ("oldpassword" not in sent)


def test_the_box_starts_ticked_and_is_only_for_a_user_with_tokens(client, make_user):
    client.force_login(ada := make_user("Ada"))
    assert "revoke_tokens" not in client.get("/accounts/password/change/").text

    with_tokens(ada)

    assert re.search(r'name="revoke_tokens"[^>]* checked', client.get("/accounts/password/change/").text)


def test_logging_in_clears_away_expired_sessions(client):
    User.objects.create_user("ada", password=PASSWORD)
    for key, days in (("expired", -1), ("live", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days=days))

    log_in(client)

    assert set(Session.objects.values_list("pk", flat=True)) == {"live", client.session.session_key}
