from io import StringIO
from types import SimpleNamespace

import pytest
from django.contrib.auth import authenticate, get_user
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from league.accounts.models import User
from league.campaigns.claims import make_claim_link
from league.campaigns.entries import add_entry
from league.campaigns.services import allow_entries, renew_invites
from league.simulation.demo import open_accounts
from league.site.data_folder import read_secret_key
from league.site.environment import parse_signup
from tests.accounts.test_accounts import NEW_PASSWORD, follow_reset_link, sign_up

SIGNUP = "/accounts/signup/"


@pytest.fixture
def invitations(club):
    entry = add_entry(campaign_id=club.campaign.pk, name="Reds", by=club.organiser)
    make_claim_link(entry=entry, by=club.organiser)
    entry.refresh_from_db()
    tokens = {"join": club.campaign.invite_token, "co-organise": club.campaign.organiser_token}
    return [reverse(route, args=[token]) for route, token in (tokens | {"claim": entry.claim_token}).items()]


def signs_up(destination):
    before = User.objects.count()
    sign_up(Client(), username=f"player{before}", next=destination)
    return User.objects.count() > before


def test_the_variable_takes_three_words():
    assert [parse_signup(word) for word in ("", "Invite", "closed")] == ["open", "invite", "closed"]
    with pytest.raises(ImproperlyConfigured, match="open, invite or closed"):
        parse_signup("no")


def test_when_closed_no_page_offers_it_and_each_says_whom_to_ask(settings, client, invitations):
    settings.MUSTERBOOK_SIGNUP = "closed"

    for path in ("/", "/accounts/login/", SIGNUP, f"{SIGNUP}?next={invitations[0]}", *invitations):
        page = client.get(path).text
        assert (f'href="{SIGNUP}' in page, "Ask whoever hosts this site" in page) == (False, True), path
    assert not any(map(signs_up, ["", *invitations]))


def test_by_invitation_each_kind_of_link_lets_someone_in(settings, client, invitations):
    settings.MUSTERBOOK_SIGNUP = "invite"

    for path in invitations:
        assert f'href="{SIGNUP}' in client.get(path).text
        assert f'href="{SIGNUP}' in client.get(f"/accounts/login/?next={path}").text
        assert 'name="password1"' in client.get(f"{SIGNUP}?next={path}").text
        assert signs_up(path)


def test_by_invitation_nothing_else_does(settings, client, club, invitations):
    settings.MUSTERBOOK_SIGNUP = "invite"
    acting = {"campaign_id": club.campaign.pk, "by": club.organiser}

    for path in ("/", "/accounts/login/", SIGNUP):
        page = client.get(path).text
        assert (f'href="{SIGNUP}' in page, "by invitation" in page) == (False, True), path
    assert not any(map(signs_up, ["", "/", "/join/made-up/", "/claim//", "//[", "a\0b", "/no/such/page/"]))
    allow_entries(allowed=False, **acting)
    assert not signs_up(invitations[0])
    allow_entries(allowed=True, **acting)
    renew_invites(**acting)
    assert not any(map(signs_up, invitations[:2]))


def test_the_host_makes_an_account_whose_owner_chooses_the_password(db, settings):
    settings.MUSTERBOOK_SIGNUP = "closed"

    call_command("add_user", "Ada", stdout=(link := StringIO()))

    assert not User.objects.get().has_usable_password()
    assert get_user(follow_reset_link(link.getvalue().strip())).check_password(NEW_PASSWORD)


@pytest.mark.parametrize(
    ("name", "why"), [("ADA", "already exists"), ("two words", "valid username"), ("", "blank"), ("a" * 151, "150")]
)
def test_the_host_is_told_what_is_wrong_with_a_name(make_user, name, why):
    make_user("Ada")

    with pytest.raises(CommandError, match=why):
        call_command("add_user", name)


def test_demo_logins_differ_between_installations_even_for_the_same_campaign(settings, tmp_path, make_user):
    player, demo, passwords = make_user("demo-ada"), SimpleNamespace(campaign=SimpleNamespace(pk=1)), []
    for folder in ("one", "two", "two"):
        settings.SECRET_KEY = read_secret_key(tmp_path / folder)
        passwords.append(open_accounts(demo, "player", [player]))

    assert passwords[0] != passwords[1] == passwords[2]
    assert [authenticate(username="demo-ada", password=password) for password in passwords[:2]] == [None, player]
