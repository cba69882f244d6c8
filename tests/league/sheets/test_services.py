from datetime import date

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.aftermaths.models import Aftermath
from league.battles.corrections import Correction, correct_battle
from league.sheets.services import take_back, upload_sheet
from rules.engine.problems import Refused
from tests.league.sheets.files import HEADER, workbook

REDS_WIN, BLUES_WIN = "14/03/2026,Reds,Blues,Reds\n", "21/03/2026,Reds,Blues,Blues\n"


def points(club):
    return {entry.name: points for entry, _, points in club.table()}


def test_imported_games_count_for_the_table_and_leave_squads_alone(club, ann, bob, bring):
    position = club.squad(ann).position
    bring(f"{HEADER},ANN’S OWN,Reds,Ann's Own\n,bob,Reds,Draw")
    assert points(club) == {"Ann's Own": 3, "Bob's Own": 1, "Reds": 1}
    assert (club.squad(ann).position, Aftermath.objects.count()) == (position, 0)


def test_a_scenario_is_the_packs_or_is_kept_as_written(club, bring):
    bring("Home,Away,Result,Mission\nReds,Blues,W,search and destroy\nReds,Blues,W,Pub Brawl\nReds,Blues,W,")
    battles = club.campaign.battles.order_by("played_at")
    assert [(battle.report.scenario, battle.scenario_name, battle.day) for battle in battles] == [
        ("search-and-destroy", "Search And Destroy", None),
        ("", "Pub Brawl", None),
        ("", "", None),
    ]


def test_one_bad_row_stops_everything(club, bring):
    with pytest.raises(Refused, match="Row 3"):
        bring(HEADER + REDS_WIN + ",Reds,Blues,Greens")
    assert (club.campaign.battles.count(), club.campaign.entries.count()) == (0, 0)


def test_a_sheet_that_has_grown_been_sorted_and_changed_format_adds_only_what_is_new(club, bring):
    assert len(bring(HEADER + REDS_WIN * 2).new) == 2
    assert bring(HEADER + REDS_WIN * 2).new == []
    again = [[date(2026, 3, 21), "Reds", "Blues", "0-1"], *[[date(2026, 3, 14), "BLUES", "reds", "0-2"]] * 3]
    plan = bring(workbook(Games=[["When", "Home", "Away", "Score"], *again]))
    assert (len(plan.new), plan.repeated) == (2, 2)
    assert points(club) == {"Reds": 9, "Blues": 3}


def test_a_row_given_a_date_or_scenario_since_is_the_same_game(bring):
    bring(HEADER + REDS_WIN + ",Ash,Oak,Ash")
    assert bring(f"{HEADER.strip()},Mission\n{REDS_WIN.strip()},Ambush\n15/03/2026,Ash,Oak,Ash").new == []


def test_a_row_whose_result_has_changed_is_pointed_out_and_not_added(club, bring):
    bring(HEADER + REDS_WIN)
    plan = bring(HEADER + "14/03/2026,Reds,Blues,Blues")
    assert (plan.new, [pk for _, pk in plan.disputed]) == ([], [club.campaign.battles.get().pk])


def test_a_voided_game_does_not_come_back(club, bring):
    bring(HEADER + REDS_WIN)
    correct_battle(
        battle_id=club.campaign.battles.get().pk, correction=Correction(None), reason="No", by=club.organiser
    )
    assert bring(HEADER + REDS_WIN).new == []
    assert points(club) == {"Reds": 0, "Blues": 0}


def test_taking_back_removes_its_games_and_the_entries_that_nothing_else_uses(club, ann, bring):
    bring(HEADER + REDS_WIN + ",ann,Greens,ann")
    first = club.campaign.sheets.get()
    bring(HEADER + BLUES_WIN)
    for _ in range(2):
        take_back(sheet=first, by=club.organiser)
    club.run_jobs()
    assert points(club) == {"Blues": 3, "Reds": 0, "Ann's Own": 0}
    assert club.campaign.feed.filter(kind="import-taken-back").count() == 1


def test_only_an_organiser_uploads(club, ann):
    with pytest.raises(PermissionDenied):
        upload_sheet(campaign_id=club.campaign.pk, name="a.csv", content=HEADER.encode(), by=ann.player)


def test_a_campaign_cannot_be_overfilled(bring):
    with pytest.raises(Refused, match="at most 1,024 squads"):
        bring(HEADER + "".join(f",A{n},B{n},Draw\n" for n in range(513)))


def test_games_are_stored_in_bulk(bring):
    with CaptureQueriesContext(connection) as queries:
        bring(HEADER + REDS_WIN * 200)
    assert len(queries) < 100
