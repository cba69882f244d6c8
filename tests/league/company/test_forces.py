"""Games against a non-player force."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from msgspec.structs import replace

from league.battles.corrections import Correction, correct_battle
from league.battles.models import Battle
from league.battles.reports import SideReport
from league.battles.services import confirm_battle, edit_report, report_battle
from league.campaigns.entries import withdraw_entry
from league.campaigns.forces import add_force, change_force
from league.chronicle.services import write_story
from league.honours.players import skills_of
from league.honours.season import read_season
from league.sheets.reading.files import read_file
from league.sheets.services import import_file
from league.stages.services import Schedule, begin_stage
from rules.engine.problems import Refused
from tests.league.battles.filling import Form, field, problems
from tests.league.club import Club
from tests.league.company.steps import income_dice, report_form
from tests.league.fixtures.games import draw_round_robin


@pytest.fixture
def orks(club):
    return club.add_force("Ork Raiders", 20)


def test_an_organiser_adds_a_force_from_the_page(club, browse):
    organiser = browse(club.organiser)
    address = reverse("new-force", args=[club.campaign.pk])
    assert address in organiser.get(reverse("campaign-squads", args=[club.campaign.pk])).text
    form = Form(organiser.get(address), "forces")

    refused = form.send(name="Cultists", rating=-1)
    form.send(name="Cultists", rating=0)
    again = form.send(name="cultists", rating=5)

    assert "rating" in refused.context["form"].errors
    assert "already has" in problems(again)
    assert [(entry.name, entry.is_force) for entry in club.campaign.entries.all()] == [("Cultists", True)]


def test_only_an_organiser_adds_one_and_only_where_the_book_has_them(club, ann):
    with pytest.raises(PermissionDenied):
        add_force(campaign_id=club.campaign.pk, name="Orks", rating=1, by=ann.player)
    with pytest.raises(Refused, match="no non-player forces"):
        Club().add_force()


def test_a_win_over_a_force_pays_for_the_gap_and_not_for_a_player_and_earns_no_points(club, ann, orks, browse):
    form = report_form(browse(ann.player), club)
    Form(browse(club.organiser).get(reverse("edit-force", args=[orks.pk])), "force").send(rating=24)
    form.send(outcome=ann.pk, do="submit")
    battle = Battle.objects.get()
    club.load_dice(ann, income_dice(gap=[2, 2, 2]))

    with pytest.raises(Refused, match="an organiser confirms it"):
        confirm_battle(battle_id=battle.pk, version=1, by=ann.player)
    confirm_battle(battle_id=battle.pk, version=1, by=club.organiser)
    club.run_jobs()

    # The base die; the Champion, the win and the force preserved; and three dice for a gap of 15.
    assert club.squad(ann).funds == 4 + 1 + 3 * 7 + 6
    assert club.table() == [(ann, 1, 0)]
    assert skills_of(read_season(club.campaign)) == []
    assert "Non-player force · Prestige 24" in browse(ann.player).get(battle.get_absolute_url()).text


def test_an_entry_that_is_only_a_name_is_still_a_player(club, ann, places):
    (paper,) = places("Paper Tigers")

    battle = club.play(ann, paper)

    assert battle.sides.get(entry=ann).report.versus_player
    assert club.table() == [(ann, 1, 3), (paper, 2, 0)]


@pytest.mark.parametrize(("teams", "results", "points"), [((1, 1), "win win", 0), ((None, None), "win loss", 3)])
def test_with_a_force_as_third_side_only_players_who_oppose_each_other_score(
    club, ann, bob, orks, teams, results, points
):
    players = zip((ann, bob), teams, results.split(), strict=True)
    sides = [SideReport(entry=entry.pk, team=team, result=result) for entry, team, result in players]
    sides.append(SideReport(entry=orks.pk, result="loss", force_rating=20))
    report = replace(club.report_of(ann, bob), sides=tuple(sides))

    battle = report_battle(campaign_id=club.campaign.pk, report=report, by=club.organiser, confirm=True)
    club.run_jobs()

    assert battle.sides.get(entry=ann).report.versus_player == bool(points)
    assert {entry: total for entry, _, total in club.table()} == {ann: points, bob: 0}


def test_a_force_is_never_drawn(club, ann, bob, orks):
    fixtures = draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    assert [{side.entry for side in fixture.sides.all()} for fixture in fixtures] == [{ann, bob}]


def test_a_swiss_round_is_paired_after_a_game_against_a_force(club, ann, bob, orks):
    club.play(ann, orks)

    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="swiss", schedule=Schedule(rounds=1))

    assert {side.entry for side in club.campaign.fixtures.get().sides.all()} == {ann, bob}


def test_a_force_is_in_the_story_and_the_results_and_never_in_the_table(club, ann, bob, orks, browse):
    club.play(ann, bob)
    lost = club.report_of(orks, ann)
    report_battle(campaign_id=club.campaign.pk, report=lost, by=club.organiser, confirm=True)
    club.run_jobs()
    write_story(club.campaign.pk)
    organiser, home = browse(club.organiser), club.campaign.get_absolute_url()

    assert "Ork Raiders beat" in organiser.get(reverse("story", args=[club.campaign.pk])).text
    assert b"Ork Raiders" in organiser.get(reverse("export", args=[club.campaign.pk, "results", "csv"])).content
    assert "Ork Raiders" not in organiser.get(home).text
    assert organiser.get(reverse("standing", args=[club.campaign.pk, orks.pk])).status_code == 404


def test_a_withdrawn_forces_battle_can_still_be_corrected(club, ann, orks):
    battle = club.play(ann, orks, dice={ann: income_dice(gap=[6, 6])})
    withdraw_entry(entry=orks, by=club.organiser)
    report = club.report_of(ann, orks, played_at=battle.played_at, terms={orks: {"force_rating": 9}})

    correct_battle(battle_id=battle.pk, correction=Correction(report), reason="Misread", by=club.organiser)
    club.run_jobs()

    assert club.squad(ann).funds == 4 + 1 + 3 * 7
    assert club.table() == [(ann, 1, 0)]


def test_a_force_needs_its_prestige_and_an_enemy(club, ann, orks, browse):
    blank = report_form(browse(club.organiser), club).send(
        {field(orks, "force_rating"): ""}, outcome=ann.pk, do="submit"
    )
    among_themselves = club.report_of(orks, club.add_force("Cultists"))

    assert "Ork Raiders, Prestige" in problems(blank)
    with pytest.raises(Refused, match="give its prestige"):
        club.report(ann, orks, terms={orks: {"force_rating": None}})
    with pytest.raises(Refused, match="do not fight each other"):
        report_battle(campaign_id=club.campaign.pk, report=among_themselves, by=club.organiser)


def test_only_an_organiser_sets_a_forces_prestige_and_a_players_edit_keeps_it(club, ann, orks, browse):
    report = club.report_of(ann, orks, terms={orks: {"force_rating": 99}})
    with pytest.raises(Refused, match="has prestige 20, which only an organiser can change"):
        report_battle(campaign_id=club.campaign.pk, report=report, by=ann.player)
    with pytest.raises(PermissionDenied):
        change_force(entry=orks, name=orks.name, rating=99, by=ann.player)
    battle = club.report(ann, orks)

    edit_report(battle_id=battle.pk, version=1, report=report, by=club.organiser)
    Form(browse(ann.player).get(reverse("edit-report", args=[battle.pk])), "edit").send(story="Close.", do="submit")

    told = Battle.objects.get().report
    assert (told.story, told.sides[1].force_rating) == ("Close.", 99)


def test_an_exported_force_is_imported_as_a_force(club, ann, orks, browse):
    club.play(ann, orks)
    sheet = read_file(browse(ann.player).get(reverse("export", args=[club.campaign.pk, "results", "csv"])).content)
    change_force(entry=orks, name=orks.name, rating=30, by=club.organiser)
    other = Club(ruleset="company-campaign")

    again, fresh = (
        import_file(campaign_id=each.campaign.pk, name="results.csv", worksheets=sheet, order=None)
        for each in (club, other)
    )
    other.run_jobs()

    assert (again.repeated, again.new, len(fresh.new)) == (1, [], 1)
    assert other.campaign.entries.get(name="Ork Raiders").force_rating == 20
    assert [(entry.name, points) for entry, _, points in other.table()] == [(ann.name, 0)]
