"""A visitor signs up and founds a campaign with one form."""

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from league.accounts.models import User
from league.campaigns.models import Campaign
from tests.league.campaigns.visiting import visit, words

FORM = {
    **{"name": "Ash Wastes", "ruleset": "world-in-arms", "visibility": "unlisted", "time_zone": "UTC"},
    **{"username": "ada", "password1": "tin-helmet-44"},
}


def found(client, **changes):
    return client.post(reverse("new-campaign"), FORM | changes, follow=True)


def test_the_third_page_has_the_invite_link(db, client):
    assert f'href="{reverse("new-campaign")}"' in client.get("/").text
    assert 'name="password1"' in client.get(reverse("new-campaign")).text

    page, campaign = found(client), Campaign.objects.get()

    assert reverse("join", args=[campaign.invite_token]) in page.text
    assert campaign.organisers.get() == get_user(client) == User.objects.get(username="ada")


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"password1": "short"}, "too short"),
        ({"name": ""}, "required"),
        ({"budget": 10**9}, "Starting funds is a whole number"),
    ],
)
def test_a_fault_in_either_half_makes_neither(db, client, changes, why):
    page = found(client, **changes)

    assert (page.status_code, why in words(page)) == (422, True)
    assert (User.objects.count(), Campaign.objects.count()) == (0, 0)
    assert 'value="ada"' in page.text


@pytest.mark.parametrize("mode", ["invite", "closed"])
def test_it_is_no_way_round_the_hosts_rule_for_signing_up(club, client, settings, mode):
    settings.MUSTERBOOK_SIGNUP = mode

    page = found(client, next=reverse("join", args=[club.campaign.invite_token]))

    assert page.resolver_match.url_name == "account_login"
    assert not User.objects.filter(username="ada").exists()


def test_it_shares_the_limit_on_signing_up(db, settings):
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/5m/ip"}
    Client().post(reverse("account_signup"), FORM)

    assert found(Client(), username="bea").status_code == 429


@pytest.mark.parametrize(("address", "is_local"), [("http://127.0.0.1:8000", True), ("https://club.example", False)])
def test_a_link_that_no_phone_can_open_has_a_warning_in_place_of_its_qr_code(club, settings, address, is_local):
    settings.MUSTERBOOK_URL = address

    page = visit("olive").get(reverse("organise", args=[club.campaign.pk]))

    assert ("opens only on this computer" in words(page), "as a QR code" in words(page)) == (is_local, not is_local)
