import pytest
from django.utils import timezone

from league.campaigns.models import Campaign
from tests.league.club import Club


@pytest.mark.parametrize(("ruleset", "budget"), [("world-in-arms", 700), ("company-campaign", 50)])
def test_a_campaign_is_founded_under_either_book(olive, ruleset, budget):
    response = olive.post("campaigns/", {"name": " Ash Wastes ", "ruleset": ruleset})

    found = olive.read(response["Location"])
    assert (response.status_code, response.json()) == (201, found)
    assert (found["name"], found["budget"], found["organisers"]) == ("Ash Wastes", budget, ["olive"])


def test_a_results_only_campaign_has_a_points_limit_and_supplements(olive):
    body = {"name": "League", "ruleset": "results-only", "points_limit": 1500, "supplements": ["on-your-tabletop"]}

    found = olive.post("campaigns/", body).json()

    assert found["points_limit"] == 1500
    assert Campaign.objects.get().feed.filter(kind="rules-in-force").exists()


@pytest.mark.parametrize(
    ("slip", "status"),
    [
        ({"ruleset": "chess"}, 422),
        ({"ruleset": "results-only"}, 422),
        ({"points_limit": 1500}, 422),
        ({"name": "  "}, 422),
        ({"name": "a\0b"}, 400),
        ({"time_zone": "localtime"}, 422),
        ({"supplements": ["nothing"]}, 422),
        ({"budget": -1}, 400),
        ({"colour": "red"}, 400),
    ],
)
def test_a_slip_founds_nothing(olive, slip, status):
    assert olive.post("campaigns/", {"name": "Ash", "ruleset": "world-in-arms", **slip}).status_code == status
    assert not Campaign.objects.exists()


def test_the_list_is_filtered(api, club):
    club.join("ann")
    since = timezone.now().isoformat().replace("+00:00", "Z")
    Club("ann", name="Iron Road", ruleset="company-campaign")
    api.as_user("olive").post(f"campaigns/{Club(name='Over').campaign.pk}/finish/")
    ann = api.as_user("ann", "read")

    def names(query):
        return [row["name"] for row in ann.rows(f"campaigns/?{query}")]

    assert names("q=iron") == names("ruleset=company-campaign") == names("role=organiser") == ["Iron Road"]
    assert (names("role=player"), names("state=finished")) == (["Ash Wastes"], ["Over"])
    assert names(f"updated_since={since}&state=running") == ["Iron Road"]
    assert ann.get("campaigns/?state=odd").status_code == 400


def test_settings_change_together_or_not_at_all(olive, here):
    refused = olive.patch(here, {"takes_entries": False, "time_zone": "Nowhere"})
    assert (refused.status_code, olive.read(here)["takes_entries"]) == (422, True)

    changed = olive.patch(here, {"takes_entries": False, "days_to_confirm": 3}).json()

    assert (changed["takes_entries"], changed["days_to_confirm"], changed["name"]) == (False, 3, "Ash Wastes")
    assert olive.patch(here, {"days_to_confirm": None}).json()["days_to_confirm"] is None


def test_a_campaign_is_finished_and_reopened_by_its_organiser(api, olive, club, here):
    club.join("ann")
    assert api.as_user("ann").post(f"{here}finish/").status_code == 403

    assert olive.post(f"{here}finish/").json()["finished_at"]
    assert olive.post(f"{here}entries/", {"name": "Late"}).status_code == 422
    assert olive.post(f"{here}reopen/").json()["finished_at"] is None


def test_a_new_season_keeps_the_settings_and_no_entries(api, olive, club, here):
    club.join("ann")
    olive.patch(here, {"table_dice": True})
    assert api.as_user("olive", campaign=club.campaign).post(f"{here}seasons/", {"name": "II"}).status_code == 403

    season = olive.post(f"{here}seasons/", {"name": "II"}).json()

    assert (season["name"], season["table_dice"], olive.rows(season["entries_url"])) == ("II", True, [])


def test_only_an_organisers_organise_token_is_shown_the_invites(api, olive, club, here):
    club.join("ann")
    others = [api, api.as_user("ann"), api.as_user("olive", "read"), api.as_user("olive", "play")]

    assert [caller.get(f"{here}invites/").status_code for caller in others] == [403] * 4
    assert olive.read(f"{here}invites/")["invite_token"] == club.campaign.invite_token


def test_renewed_invites_replace_the_old(api, olive, club, here):
    fresh, pat = olive.post(f"{here}invites/renew/").json(), api.as_user("pat")

    assert pat.post(f"{here}organisers/", {"organiser_token": club.campaign.organiser_token}).status_code == 404
    assert pat.post(f"{here}organisers/", {"organiser_token": fresh["organiser_token"]}).status_code == 200
    assert [row["username"] for row in api.rows(f"{here}organisers/")] == ["olive", "pat"]


def test_organisers_hand_over_and_go_but_never_the_last(api, olive, club, here):
    club.join("ann")
    assert olive.delete(f"{here}organisers/{club.organiser.pk}/").status_code == 422
    assert olive.post(f"{here}hand-over/", {"to": "nobody"}).status_code == 422

    assert olive.post(f"{here}hand-over/", {"to": "ann"}).status_code == 204
    assert api.read(here)["organisers"] == ["ann"]

    ann = api.as_user("ann")
    olive.post(f"{here}organisers/", {"organiser_token": ann.read(f"{here}invites/")["organiser_token"]})
    assert ann.delete(f"{here}organisers/{club.organiser.pk}/").status_code == 204
    assert api.read(here)["organisers"] == ["ann"]
