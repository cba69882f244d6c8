import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.audit.findings import find_differences
from league.campaigns.models import Campaign
from league.fixtures.pregame import start_game
from league.scenarios.services import add_scenario, change_scenario, retire_scenario
from rules.engine.pack.catalogue import Prize, Rewards, Scenario
from rules.versions import version_of
from tests.league.aftermaths.steps import aftermath_of, confirm, correct
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club
from tests.league.desk.steps import page
from tests.league.fixtures.games import HUNTERS, game_of

RELIC = Scenario(
    id="club-1", name="Relic Run", text="Fetch it.", smaller_defends=True, rewards=Rewards(win=Prize(funds=50))
)
RICHER = replace(RELIC, rewards=Rewards(win=Prize(funds=900)))
FUNDS = 415  # what a squad of Guard has left of 700


def write(club, service=add_scenario, scenario=RELIC):
    service(campaign_id=club.campaign.pk, scenario=scenario, by=club.organiser)
    club.campaign.refresh_from_db()


def filled_in(client, path, **changes):
    form = client.get(path).context["form"]
    return {field.name: field.value() for field in form if field.value() is not None} | changes


def test_saving_moves_the_campaign_and_its_squads_and_nothing_else(club):
    ann, bob, other = club.join("ann"), club.join("bob"), Club("oscar", name="Elsewhere")
    earlier, cat, book = club.play(ann, bob), other.join("cat"), version_of(club.pack)
    write(club)
    write(club, change_scenario, RICHER)
    earlier.refresh_from_db()

    assert club.campaign.rules_id != book
    assert {club.squad(entry).rules_id for entry in (ann, bob, club.join("dan"))} == {club.campaign.rules_id}
    assert {club.campaign.base_rules_id, earlier.rules_id, other.squad(cat).rules_id} == {book}
    assert list(find_differences()) == []


def test_a_queued_aftermath_and_a_correction_use_their_battles_rewards(club):
    ann, bob = club.join("ann"), club.join("bob")
    write(club)
    battle = confirm(club.report(ann, bob, scenario="club-1"), bob)
    write(club, change_scenario, RICHER)
    club.run_jobs()

    assert (club.squad(ann).funds, club.squad(bob).funds) == (FUNDS + 50, FUNDS)
    assert "Relic Run pays 50cr for a win." in words(visit("ann").get(aftermath_of(battle, ann).get_absolute_url()))
    correct(club, battle, club.report_of(bob, ann, scenario="club-1"))
    assert (club.squad(ann).funds, club.squad(bob).funds) == (FUNDS, FUNDS + 50)

    club.finish_aftermath(ann)
    before = club.squad(ann).funds
    club.play(ann, bob, scenario="club-1", finish=False)
    assert club.squad(ann).funds == before + 900
    assert list(find_differences()) == []


def test_a_fixture_shows_it_as_the_clubs_own_with_the_rewards_that_it_was_played_for(club):
    ann, bob = club.join("ann"), club.join("bob", HUNTERS)
    write(club)
    fixture = start_game(fixture=game_of(club, ann, bob, scenario="club-1"), by=ann.player)
    battle = club.play(ann, bob, fixture=fixture, scenario="club-1")
    write(club, change_scenario, RICHER)

    assert fixture.sides.get(defends=True).entry == ann
    shown = words(visit("bob").get(fixture.get_absolute_url()))
    assert "Relic Run Club's own Fetch it." in shown
    assert "Win50cr" in shown
    for path in (battle.get_absolute_url(), page(club, "campaign-results"), page(club, "campaign-fixtures")):
        assert "Relic Run (club's own)" in words(visit("bob").get(path))


def test_a_retired_scenario_is_offered_only_where_it_is_set_already(club):
    ann, bob, olive = club.join("ann"), club.join("bob"), visit("olive")
    write(club)
    fixture = game_of(club, ann, bob, scenario="club-1")
    report = page(club, "report-battle")
    fresh = [page(club, "arrange-game"), page(club, "draw"), report]

    def offers(path):
        extra_game = {"entries": [ann.pk, bob.pk], "fixture": "none"}
        return 'value="club-1"' in (olive.post(path, extra_game) if path == report else olive.get(path)).text

    assert all(map(offers, fresh))
    assert olive.post(page(club, "retire-scenario", "club-1")).status_code == 302
    assert list(filter(offers, fresh)) == []
    assert offers(fixture.get_absolute_url())
    assert offers(f"{report}?fixture={fixture.pk}")
    club.play(ann, bob, fixture=fixture, scenario="club-1", finish=False)
    assert club.squad(ann).funds == FUNDS + 50
    olive.post(page(club, "restore-scenario", "club-1"))
    assert all(map(offers, fresh))


def test_the_form_saves_once_and_saving_it_unchanged_changes_nothing(club):
    olive, path = visit("olive"), page(club, "new-scenario")
    form = filled_in(olive, path, name="Relic Run", text="Go.", objective="held it.", kill_xp=2, draw_shards=1)
    assert [olive.post(path, form).status_code for _ in range(2)] == [302, 302]
    shown = words(olive.get(page(club, "scenarios")))
    edit = page(club, "edit-scenario", "club-1")
    olive.post(edit, filled_in(olive, edit))

    rewards = Rewards(kill=2, draw=Prize(shards=1))
    assert Campaign.objects.get().overlay.scenarios == (
        Scenario(id="club-1", name="Relic Run", text="Go.", objective="Held it", rewards=rewards),
    )
    assert "1 for surviving, 1 for leading the winners, 2 for each kill and 1 for the objective" in shown
    assert club.campaign.feed.filter(kind="scenarios-changed").count() == 1
    assert queries_for("olive", page(club, "scenarios")) <= 12


@pytest.mark.parametrize("bad", [{"name": "night fighting"}, {"name": "a\0"}, {"kill_xp": -1}, {"win_funds": 10**30}])
def test_a_bad_form_keeps_what_was_typed(club, bad):
    olive, path = visit("olive"), page(club, "new-scenario")

    response = olive.post(path, filled_in(olive, path, **{"name": "Relic Run", "text": "A long ruling.", **bad}))

    assert (response.status_code, "A long ruling." in response.text) == (422, True)
    assert Campaign.objects.get().rules_id == club.campaign.rules_id


def test_players_read_scenarios_and_only_organisers_write_their_own(seeded):
    club = Club(visibility="private")
    club.join("ann")
    write(club)
    retire_scenario(campaign_id=club.campaign.pk, scenario_id="club-1", by=club.organiser)
    ann, stranger = visit("ann"), visit("stranger")

    for route in (["new-scenario"], ["edit-scenario", "club-1"], ["restore-scenario", "club-1"]):
        assert [client.post(page(club, *route)).status_code for client in (ann, stranger)] == [403, 404]
    assert "Relic Run Club's own Retired" in words(ann.get(page(club, "scenarios")))
    assert stranger.get(page(club, "scenarios")).status_code == 404
    assert visit("olive").post(reverse("retire-scenario", args=[club.campaign.pk, "night-fighting"])).status_code == 404
