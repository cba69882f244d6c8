import pytest
from django.core.exceptions import PermissionDenied

from league.battles.services import confirm_battle
from league.campaigns import services
from league.campaigns.models import Campaign
from league.campaigns.organisers import become_organiser, remove_organiser
from league.campaigns.overrides import override_squad
from league.desk.unsticking import retry_job
from rules.engine.commands import Override
from rules.engine.problems import Refused
from tests.league.club import user


def test_a_campaign_starts_with_the_books_budget_and_its_founder_in_charge(club):
    assert club.campaign.budget == 700
    assert list(club.campaign.organisers.all()) == [club.organiser]


def test_a_token_that_is_taken_founds_a_separate_campaign(club):
    token = club.campaign.invite_token

    other = services.found_campaign(pack=club.pack, by=user("ann"), name=club.campaign.name, invite_token=token)

    assert other != club.campaign
    assert other.invite_token != token


@pytest.mark.parametrize("bad", [{"name": ""}, {"time_zone": "Mars/Olympus"}, {"days_to_confirm": 0}])
def test_bad_settings_change_nothing(club, bad):
    with pytest.raises(Refused):
        services.change_settings(campaign_id=club.campaign.pk, by=club.organiser, description="New", **bad)

    assert Campaign.objects.get().description == ""


@pytest.mark.parametrize(
    ("service", "arguments"),
    [
        (services.change_settings, {"name": "Mine"}),
        (services.renew_invites, {}),
        (remove_organiser, {"user_id": 1}),
        (services.finish_campaign, {}),
        (services.reopen_campaign, {}),
        (retry_job, {"job_id": 1}),
    ],
)
def test_a_player_cannot_do_an_organisers_work(club, service, arguments):
    with pytest.raises(PermissionDenied):
        service(campaign_id=club.campaign.pk, by=club.join("ann").player, **arguments)


def test_a_removed_organiser_cannot_come_back_by_the_old_link_and_the_last_must_stay(club):
    token, ann = club.campaign.organiser_token, user("ann")
    for _ in range(2):
        become_organiser(token=token, by=ann)
    remove_organiser(campaign_id=club.campaign.pk, user_id=ann.pk, by=club.organiser)

    with pytest.raises(Campaign.DoesNotExist):
        become_organiser(token=token, by=ann)
    with pytest.raises(Refused, match="one organiser at least"):
        remove_organiser(campaign_id=club.campaign.pk, user_id=club.organiser.pk, by=club.organiser)
    assert [(item.number, item.kind) for item in club.campaign.feed.all()] == [
        (3, "organiser-removed"),
        (2, "organiser-added"),
        (1, "campaign-founded"),
    ]


def test_finishing_waits_for_the_rolls_then_reveals_the_secrets_and_freezes_play(club):
    ann, bob = club.join("ann"), club.join("bob")
    battle = club.report(ann, bob)
    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    with pytest.raises(Refused, match="2 aftermaths have yet to be rolled"):
        services.finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    club.run_jobs()
    services.finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)

    assert club.squad(ann).seed.public_secret
    with pytest.raises(Refused, match="has finished"):
        club.report(bob, ann)
    services.reopen_campaign(campaign_id=club.campaign.pk, by=club.organiser)
    assert club.report(bob, ann).state == "submitted"


@pytest.mark.parametrize(("player", "own_interest"), [("ann", False), ("olive", True)])
def test_an_override_is_in_the_feed_with_its_reason(club, player, own_interest):
    entry = club.join(player)

    override_squad(entry=entry, command=Override("funds", "25", "Best painted."), by=club.organiser)

    item = club.campaign.news.first()
    assert club.squad(entry).funds == 700 - 285 + 25
    assert "Best painted." in item.text
    assert item.own_interest == own_interest
