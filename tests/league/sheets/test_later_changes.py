"""Importing a sheet again, or taking it back, after the campaign has moved on."""

import pytest
from msgspec.structs import replace

from league.campaigns.entries import withdraw_entry
from league.campaigns.replacing import replace_squad
from league.campaigns.services import change_settings
from league.scenarios.services import add_scenario, change_scenario
from league.sheets.services import import_sheet, take_back
from league.stages.selectors import with_brackets
from league.stages.services import Schedule, begin_stage
from rules.engine import commands
from rules.engine.pack.catalogue import Scenario
from tests.league.sheets.files import HEADER

BRAWL = Scenario(id="club-1", name="Pub Brawl", text="Last one standing.")


def test_a_squad_is_known_by_a_name_that_it_fought_under(club, ann, bob, bring):
    day = club.play(ann, bob).day
    club.do(ann, commands.Rename("Quite Another"))

    plan = bring(f"{HEADER}{day},Ann's Own,Bob's Own,Ann's Own")

    assert (plan.repeated, plan.new) == (1, [])


def test_a_sheet_that_is_taken_back_remembers_who_its_names_were(club, bring):
    bring(f"{HEADER},Reds,Blues,Reds")
    reds, draft = club.campaign.entries.get(name="Reds"), club.draft("olive", name="Iron Fists")
    replace_squad(entry=reds, squad_id=draft.pk, by=club.organiser)
    take_back(sheet=club.campaign.sheets.get(), by=club.organiser)

    assert import_sheet(sheet=club.campaign.sheets.get(), by=club.organiser).newcomers == ["Blues"]


@pytest.mark.parametrize("since", ["written", "renamed"])
def test_a_change_to_its_scenario_does_not_make_a_game_new(club, bring, since):
    sheet, acting = (
        "Home,Away,Result,Mission\nReds,Blues,W,Pub Brawl",
        {"campaign_id": club.campaign.pk, "by": club.organiser},
    )
    if since == "renamed":
        add_scenario(scenario=BRAWL, **acting)
    bring(sheet)
    if since == "renamed":
        change_scenario(scenario=replace(BRAWL, name="Last Orders"), **acting)
    else:
        add_scenario(scenario=BRAWL, **acting)

    assert bring(sheet).new == []


def test_taking_back_keeps_an_entry_that_is_seeded_in_a_knockout(club, bring):
    bring(f"{HEADER},Reds,Blues,Reds")
    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="knockout", schedule=Schedule())
    withdraw_entry(entry=club.campaign.entries.get(name="Blues"), by=club.organiser)

    take_back(sheet=club.campaign.sheets.get(), by=club.organiser)

    (final,) = with_brackets(club.campaign)[0].bracket["Final"]
    assert [str(seat.entry) for seat in final.seats] == ["Reds", "Blues"]


@pytest.mark.parametrize(("first", "then"), [("UTC", "Pacific/Auckland"), ("Pacific/Auckland", "UTC")])
def test_games_keep_their_days_when_the_time_zone_changes(club, bring, client, first, then):
    sheet = f"{HEADER}2026-01-14,Reds,Blues,Reds"
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, time_zone=first)
    bring(sheet)
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, time_zone=then)

    assert bring(sheet).new == []
    assert "14 Jan 2026" in client.get(club.campaign.battles.get().get_absolute_url()).text
