"""A report that waits while its players change their minds, leave or arrive."""

import pytest
from msgspec.structs import replace

from league.battles.reports import SideReport
from league.battles.services import confirm_battle, dispute_battle, report_battle
from league.campaigns.claims import claim_entry, make_claim_link
from league.campaigns.entries import withdraw_entry
from tests.league.seasons.scripted import MARSH_FELL


@pytest.mark.parametrize(("disputers", "state"), [(1, "submitted"), (2, "disputed")])
def test_a_dispute_ends_when_all_who_raised_it_have_come_round(club, ann, bob, cat, disputers, state):
    report = club.report_of(ann, bob)
    report = replace(report, sides=(*report.sides, SideReport(entry=cat.pk, result="loss")))
    battle = report_battle(campaign_id=club.campaign.pk, report=report, by=ann.player)
    for entry in [bob, cat][:disputers]:
        battle = dispute_battle(battle_id=battle.pk, version=battle.version, reason="Not so.", by=entry.player)

    confirm_battle(battle_id=battle.pk, version=battle.version, by=bob.player)

    battle.refresh_from_db()
    assert (battle.state, battle.confirms_at) == (state, None)


def test_a_squad_that_disbands_awaits_no_injury_roll(club, ann, bob):
    club.report(ann, bob, losers=MARSH_FELL)
    assert club.squad(bob).held == ["m3"]

    withdraw_entry(entry=bob, by=bob.player)

    assert club.squad(bob).held == []


def test_claiming_a_side_of_ones_own_report_leaves_it_to_the_opponent(club, ann, places):
    (guest,) = places("Guest")
    battle = report_battle(campaign_id=club.campaign.pk, report=club.report_of(ann, guest), by=club.organiser)
    make_claim_link(entry=guest, by=club.organiser)
    guest.refresh_from_db()
    claim_entry(token=guest.claim_token, by=club.organiser)

    assert confirm_battle(battle_id=battle.pk, version=battle.version, by=ann.player).state == "confirmed"
