"""Tokens: made on the account page, and never wider than their owner, scope or campaign."""

import re
from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone

from league.access import battles_visible_to, campaigns_listed_for, campaigns_visible_to
from league.accounts.models import User
from league.accounts.tokens import services
from league.accounts.tokens.models import Token
from league.accounts.tokens.services import make_token, user_with
from league.armies.selectors import lists_visible_to
from league.armies.services import create_list
from league.battles.services import confirm_battle, report_battle
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import add_entry, enter_campaign
from league.campaigns.organisers import become_organiser
from league.campaigns.services import change_settings, found_campaign
from league.desk.seasons import start_season
from rosters.access import squad_policy
from rosters.models import Squad
from rosters.services import copy_squad
from rules.engine.armies.army import Army
from rules.engine.problems import Refused
from tests.league.api.conftest import Caller
from tests.league.club import Club, user

pytestmark = pytest.mark.django_db
FORM = {"name": "Discord bot", "scope": "play", "days": 30}


def narrowed(username, scope="organise", campaign=None):
    return user_with(make_token(by=user(username), name=f"Bot {Token.objects.count()}", scope=scope, campaign=campaign))


def test_a_token_is_shown_once_works_and_can_be_revoked(client, schema, club):
    client.force_login(club.organiser)
    made = client.post(reverse("tokens"), FORM | {"campaign": club.campaign.pk})
    (secret,) = re.findall(r"mbk_[\w-]+", made.text)
    bot, token = Caller(schema, {"Authorization": f"Bearer {secret}"}), Token.objects.get()

    assert (token.scope, token.campaign, token.last_used_on) == ("play", club.campaign, None)
    assert (token.expires_at - timezone.now() + timedelta(hours=1)).days == 30
    assert "no-store" in made["Cache-Control"]
    assert secret not in client.get(reverse("tokens")).text + str(Token.objects.values().get())
    assert bot.rows("army-lists/") == []
    assert Token.objects.get().last_used_on == timezone.localdate()

    client.post(reverse("revoke-token", args=[token.pk]))

    assert bot.get("army-lists/").status_code == 401


def test_sending_the_form_again_makes_no_second_token(client):
    client.force_login(user("ann"))
    client.post(reverse("tokens"), FORM)

    assert "already have a token called Discord bot" in client.post(reverse("tokens"), FORM).text
    assert Token.objects.count() == 1


def test_the_form_offers_only_ones_own_campaigns(client, club):
    client.force_login(user("oscar"))
    response = client.post(reverse("tokens"), FORM | {"campaign": club.campaign.pk})

    assert (response.status_code, "Ash Wastes" in response.text, Token.objects.count()) == (422, False, 0)


def test_a_user_has_only_so_many(monkeypatch):
    monkeypatch.setattr(services, "MAX_TOKENS", 1)
    narrowed("ann")

    with pytest.raises(Refused, match="at most 1"):
        narrowed("ann")


@pytest.mark.parametrize(
    "end",
    [lambda: Token.objects.update(expires_at=timezone.now()), lambda: User.objects.update(is_active=False)],
    ids=["expired", "inactive"],
)
def test_a_token_ends_with_its_time_or_its_owner(api, end):
    ann = api.as_user("ann")
    assert ann.get("campaigns/").status_code == 200

    end()

    assert ann.get("campaigns/").status_code == 401


def test_a_token_opens_no_page_and_makes_no_token(api):
    page = api.as_user("ann").client.get(reverse("tokens"))

    assert page["Location"].startswith(reverse("account_login"))
    with pytest.raises(PermissionDenied):
        make_token(by=narrowed("ann"), name="Another", scope="read")


def test_a_read_token_may_ask_but_not_write(api):
    reader = api.as_user("ann", "read")
    refused = reader.post("army-lists/", {})

    assert (refused.status_code, refused.json()["code"]) == (403, "insufficient-scope")
    assert reader.post("army-lists/check/", {}).status_code == 200


def test_an_organisers_play_token_sees_the_campaign_but_has_no_powers(seeded):
    club = Club(visibility="private")
    ann, bob, nobodys = club.join("ann"), club.join("bob"), club.draft("olive")
    run_by_olive = club.squad(add_entry(campaign_id=club.campaign.pk, squad_id=nobodys.pk, by=club.organiser))
    report_battle(campaign_id=club.campaign.pk, report=club.report_of(bob, ann), by=bob.player, submit=False)
    battle, player, organiser = club.report(ann, bob), narrowed("olive", "play"), narrowed("olive")

    assert list(campaigns_visible_to(player)) == list(campaigns_listed_for(player)) == [club.campaign]
    assert [battles_visible_to(by).count() for by in (player, organiser)] == [1, 2]
    assert [squad_policy().can_change(by, run_by_olive) for by in (player, organiser)] == [False, True]
    with pytest.raises(PermissionDenied):
        change_settings(campaign_id=club.campaign.pk, by=player, name="Mine")
    with pytest.raises(PermissionDenied):
        confirm_battle(battle_id=battle.pk, version=battle.version, by=player)
    assert confirm_battle(battle_id=battle.pk, version=battle.version, by=organiser).state == "confirmed"


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_to_a_token_for_one_campaign_nothing_else_exists(club, visibility):
    other = Club(name="Other", visibility=visibility)
    here, there = club.join("olive"), other.join("olive")
    other.report(there, other.join("bob"))
    lists = [create_list(army=Army(), by=club.organiser, campaign=c) for c in (club.campaign, other.campaign, None)]
    bot, policy = narrowed("olive", campaign=club.campaign), squad_policy()

    assert list(campaigns_visible_to(bot)) == list(campaigns_listed_for(bot)) == [club.campaign]
    assert (list(battles_visible_to(bot)), list(lists_visible_to(bot))) == ([], lists[:1])
    assert list(policy.visible_to(bot)) == [policy.find(bot, here.squad_id)]
    assert [squad.pk for squad in Squad.objects.all() if policy.can_change(bot, squad)] == [here.squad_id]
    for squad in Squad.objects.exclude(pk=here.squad_id):
        with pytest.raises(Squad.DoesNotExist):
            policy.find(bot, squad.pk)


def test_a_token_for_one_campaign_makes_and_joins_nothing_else(club):
    other, draft, own = Club("rival", name="Other"), club.draft("olive", name="Spare"), club.join("olive")
    unclaimed = add_entry(campaign_id=other.campaign.pk, name="Reds", by=other.organiser)
    make_claim_link(entry=unclaimed, by=other.organiser)
    unclaimed.refresh_from_db()
    bot = narrowed("olive", campaign=club.campaign)

    for act in (
        lambda: found_campaign(pack=club.pack, by=bot, name="New"),
        lambda: start_season(campaign_id=club.campaign.pk, by=bot, name="Next"),
        lambda: enter_campaign(token=other.campaign.invite_token, squad_id=own.squad_id, by=bot),
        lambda: claim_entry(token=unclaimed.claim_token, by=bot),
        lambda: become_organiser(token=other.campaign.organiser_token, by=bot),
        lambda: add_entry(campaign_id=club.campaign.pk, squad_id=draft.pk, by=bot),
        lambda: copy_squad(squad=club.squad(own), by=bot),
        lambda: create_list(army=Army(), by=bot),
    ):
        with pytest.raises(PermissionDenied):
            act()
