import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from league.jobs.models import Job
from tests.league.campaigns.visiting import VETERANS, visit, words
from tests.league.club import Club
from tests.league.fixtures.games import draw_round_robin

SETTINGS = {
    "name": "Ash Wastes",
    "visibility": "private",
    "time_zone": "Europe/Paris",
    "days_to_confirm": 5,
    "table_dice": "on",
}


def post(club, route, **data):
    return visit("olive").post(reverse(route, args=[club.campaign.pk]), data, follow=True)


def test_settings_are_saved_or_else_kept_on_the_page(club):
    refused = post(club, "campaign-settings", **{**SETTINGS, "days_to_confirm": 10**30, "description": "Tuesdays"})
    post(club, "campaign-settings", **SETTINGS)

    campaign = Campaign.objects.get()
    assert refused.status_code == 422
    assert "Tuesdays" in refused.text
    assert {name: getattr(campaign, name) for name in SETTINGS} == {**SETTINGS, "table_dice": True}


def test_renewing_shows_new_links(club):
    html = post(club, "organise", action="renew").text

    assert Campaign.objects.get().invite_token in html
    assert club.campaign.invite_token not in html
    assert Campaign.objects.get().organiser_token != club.campaign.organiser_token


def test_veterans_are_approved_or_declined(club):
    ann, bob = club.join("ann", VETERANS), club.join("bob", VETERANS)

    assert "Decline Bob's Own" in words(post(club, "organise", action="approve", target=ann.pk))
    visit("olive").post(reverse("withdraw", args=[bob.pk]))

    assert list(club.campaign.entries.values_list("pk", "state")) == [(ann.pk, "active")]
    assert post(club, "organise", action="approve", target=bob.pk).status_code == 409


def test_a_request_to_join_that_has_been_dropped_leads_somewhere_that_its_sender_may_see(seeded):
    club = Club(visibility="private")
    path, form = reverse("withdraw", args=[club.join("bob", VETERANS).pk]), {"campaign": club.campaign.pk}
    visit("olive").post(path, form)

    assert "That request to join has been dropped." in words(visit("olive").post(path, form, follow=True))
    assert visit("bob").post(path, form).url == reverse("home")


def test_a_failing_job_is_shown_and_retried_only_in_its_own_campaign(club):
    own, other = (
        Job.objects.create(kind="x.run_aftermaths", target_id=7, campaign_id=campaign, attempts=3, error=error)
        for campaign, error in ((club.campaign.pk, "Disk full"), (1, "Elsewhere"))
    )

    page = words(post(club, "organise", action="retry", target=other.pk))
    post(club, "organise", action="retry", target=own.pk)

    assert "Disk full" in page
    assert "Elsewhere" not in page
    assert [job.attempts for job in Job.objects.all()] == [0, 3]


def test_rounds_are_cleared_and_the_campaign_finished_and_reopened(club):
    for name in "ABC":
        post(club, "new-entry", name=name)
    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    assert "Removed 3 rounds." in words(post(club, "organise", action="clear"))
    assert "Reopen the campaign" in words(post(club, "organise", action="finish"))
    assert "Report a game" in words(post(club, "organise", action="reopen"))


def test_an_entry_with_no_player_is_a_name_or_one_of_my_drafts(club):
    own, other = club.draft("olive", name="Raiders"), club.draft("ann")

    for bad in ({}, {"name": "Both", "squad": own.pk}, {"squad": other.pk}, {"squad": 10**30}, {"name": "a\0"}):
        assert post(club, "new-entry", **bad).status_code == 422
    for good in ({"name": "Paper Tigers"}, {"squad": own.pk}) * 2:
        post(club, "new-entry", **good)

    assert [entry.name for entry in club.campaign.entries.all()] == ["Paper Tigers", "Raiders"]


@pytest.mark.parametrize("action", ["approve", "retry", "confirm", "decide", "remind", "dance", ""])
@pytest.mark.parametrize("target", ["", 10**30, "\0"])
def test_a_garbled_button_changes_nothing(club, action, target):
    assert post(club, "organise", action=action, target=target).status_code in (200, 409, 422)
    assert club.campaign.feed.count() == 1
