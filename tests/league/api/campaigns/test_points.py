import pytest

from league.campaigns.entries import add_entry
from tests.league.club import Club


def points(api, club, here):
    club.run_jobs()
    return [row["points"] for row in api.rows(f"{here}standings/")]


def test_new_scoring_rescores_the_games_played(api, olive, club, here):
    club.play(club.join("ann"), club.join("bob"))

    scoring = olive.patch(f"{here}scoring/", {"win": 5, "loss": 1, "tie_breaks": ["head-to-head"]}).json()

    assert (scoring, scoring["draw"]) == (api.read(f"{here}scoring/"), 1)
    assert points(api, club, here) == [5, 1]


def test_a_bonus_keeps_its_key_by_its_name_or_when_it_is_sent(olive, here):
    def set_bonus(**bonus):
        return olive.patch(f"{here}scoring/", {"own_bonuses": [bonus]}).json()["own_bonuses"][0]["key"]

    key = set_bonus(name="Terrain", points=1)

    assert set_bonus(name="Terrain", points=2) == set_bonus(name="Scenery", points=2, key=key) == key


def test_a_results_only_campaign_has_no_casualties_to_break_ties_and_no_pages_about_squads(olive):
    here = olive.post("campaigns/", {"name": "League", "ruleset": "results-only", "points_limit": 1000})["Location"]

    assert olive.patch(f"{here}scoring/", {"tie_breaks": ["casualty-difference"]}).status_code == 422
    assert {olive.get(f"{here}{route}/").status_code for route in ("catch-up", "house-rules", "scenarios")} == {404}


def test_an_adjustment_counts_until_it_is_removed(api, olive, club, here):
    ann = club.join("ann")

    made = olive.post(f"{here}adjustments/", {"entry": ann.pk, "points": -2, "reason": "Late."}).json()
    assert points(api, club, here) == [-2]
    assert api.rows(f"{here}adjustments/?entry={ann.pk}&updated_since=2020-01-01T00:00Z") == [made]

    assert olive.delete(made["url"]).status_code == 202
    assert (points(api, club, here), api.read(made["url"])["removed_by"]) == ([0], "olive")


def test_another_campaigns_entry_cannot_be_adjusted(olive, club, here):
    other = add_entry(campaign_id=Club(name="Other").campaign.pk, name="Guest", by=club.organiser)

    assert olive.post(f"{here}adjustments/", {"entry": other.pk, "points": 1, "reason": "Why"}).status_code == 404


def test_catch_up_is_paid_once(api, olive, club, here):
    ann, bob, cat = map(club.join, ("ann", "bob", "cat"))
    club.play(ann, bob)
    olive.patch(here, {"catch_up": "games", "catch_up_per_game": 30})
    funds = club.squad(cat).funds
    assert [(row["entry"], row["due"]) for row in api.rows(f"{here}catch-up/")] == [(cat.pk, 30)]

    paid = [olive.post(f"{here}catch-up/", {"entries": [cat.pk]}).json()["results"] for _ in range(2)]

    assert ([len(rows) for rows in paid], club.squad(cat).funds) == ([1, 0], funds + 30)


def test_an_override_takes_one_of_the_listed_options(olive, club, here):
    ann = club.join("ann")
    address, before = f"{here}entries/{ann.pk}/overrides/", club.squad(ann)
    injury = next(row for row in olive.rows(f"{address}?member=m3") if row["field"] == "add-injury")["options"][0]
    gift = {"field": "funds", "value": "25", "reason": "A prize.", "position": before.position}

    assert [olive.post(address, gift).status_code for _ in range(2)] == [200, 409]
    made = olive.post(address, {"field": "add-injury", "member": "m3", "value": injury["value"], "reason": "Missed."})

    assert injury["label"] in made.json()["ruling"]
    after = club.squad(ann)
    assert (after.funds, after.state.member("m3").injuries) == (before.funds + 25, (injury["value"],))


@pytest.mark.parametrize(
    "slip", [{"field": "xp"}, {"field": "funds", "value": "lots"}, {"field": "add-item", "value": "nothing"}]
)
def test_a_slip_overrules_nothing(olive, club, here, slip):
    assert olive.post(f"{here}entries/{club.join('ann').pk}/overrides/", {**slip, "reason": "Why"}).status_code == 422
