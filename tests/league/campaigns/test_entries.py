from unittest.mock import patch

import pytest
from django.core.exceptions import PermissionDenied

from league.campaigns import entries
from league.campaigns.entries import add_entry, approve_entry, enter_campaign, withdraw_entry
from league.personal.deleting import delete_account
from rosters.models import Squad
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import VETERANS
from tests.league.club import user
from tests.league.house_rules.adoption.steps import adopt


def enter(club, draft, by=None):
    return enter_campaign(token=club.campaign.invite_token, squad_id=draft.pk, by=by or draft.owner)


def set_budget(club, budget):
    adopt(club, settings={"starting-funds": str(budget)})


def test_a_copy_enters_with_what_is_left_of_the_campaigns_budget(club):
    draft = club.draft("ann")
    set_budget(club, 300)

    squad = club.squad(enter(club, draft))

    assert (squad.phase, squad.funds, squad.rating) == ("active", 300 - 285, 341)
    assert Squad.objects.get(pk=draft.pk).phase == "draft"


def test_a_squad_one_credit_over_the_budget_stays_out(club):
    draft = club.draft("ann")
    set_budget(club, 284)

    with pytest.raises(Refused) as refusal:
        enter(club, draft)

    assert [problem.code for problem in refusal.value.problems] == ["over-budget"]
    assert Squad.objects.count() == 1


def test_a_player_enters_one_squad_of_their_own_under_a_free_name(club):
    club.join("ann")

    with pytest.raises(Refused, match="already have a squad"):
        club.join("ann", name="Second Wave")
    with pytest.raises(Refused, match="already has a squad called"):
        club.join("bob", name="ANN'S OWN")
    with pytest.raises(PermissionDenied):
        enter(club, club.draft("cat"), by=user("bob"))


def test_entering_that_fails_halfway_leaves_nothing_and_can_be_retried(club):
    draft = club.draft("ann")

    with patch.object(entries, "announce", side_effect=OSError), pytest.raises(OSError):  # noqa: PT011
        enter(club, draft)
    enter(club, draft)

    assert (club.campaign.entries.count(), Squad.objects.count()) == (1, 2)


def test_a_full_campaign_names_its_limit(club, monkeypatch):
    club.join("ann")

    monkeypatch.setattr(entries, "MAX_ENTRIES", 1)
    with pytest.raises(Refused, match="at most 1 squads"):
        club.join("bob")


@pytest.mark.parametrize("settle", [approve_entry, withdraw_entry])
def test_requests_to_join_leave_the_bell_once_no_veteran_waits(club, settle):
    ann, bob = club.join("ann", VETERANS), club.join("bob", VETERANS)
    unread = club.organiser.notices.filter(kind="entry-pending", is_read=False)

    settle(entry=ann, by=club.organiser)
    assert unread.filter(text__startswith="Bob's Own").exists()
    settle(entry=bob, by=club.organiser)
    assert not unread.exists()


def test_a_request_to_join_leaves_the_bell_with_its_players_account(club):
    delete_account(user=club.join("ann", VETERANS).player)

    assert club.organiser.notices.get(kind="entry-pending").is_read


def test_a_veteran_is_not_in_the_table_until_an_organiser_approves(club):
    entry = club.join("ann", VETERANS)
    assert club.table() == []

    with pytest.raises(PermissionDenied):
        approve_entry(entry=entry, by=entry.player)
    for _ in range(2):
        approve_entry(entry=entry, by=club.organiser)
    club.run_jobs()

    assert club.table() == [(entry, 1, 0)]
    assert club.campaign.feed.filter(kind="entry-joined").count() == 1


def test_a_declined_veteran_leaves_only_the_players_draft(club):
    withdraw_entry(entry=club.join("ann", VETERANS), by=club.organiser)

    assert not club.campaign.entries.exists()
    assert Squad.objects.get().phase == "draft"


def test_a_player_who_withdraws_may_come_back_with_a_new_squad(club):
    ann, bob = club.join("ann"), club.join("bob")

    with pytest.raises(PermissionDenied):
        withdraw_entry(entry=ann, by=bob.player)
    for _ in range(2):
        withdraw_entry(entry=ann, by=ann.player)

    assert club.squad(ann).phase == "disbanded"
    assert club.campaign.feed.filter(kind="entry-withdrawn").count() == 1
    assert club.join("ann").state == "active"


def test_squads_learn_which_factions_come_and_go(club):
    ann, bob = club.join("ann"), club.join("bob", faction="orks")
    assert club.squad(ann).rivals == ["imperial-guard", "orks"]

    withdraw_entry(entry=bob, by=bob.player)

    assert club.squad(ann).rivals == ["imperial-guard"]


def test_an_organiser_adds_entries_with_no_player(club):
    paper = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Paper Tigers")
    raiders = add_entry(campaign_id=club.campaign.pk, by=club.organiser, squad_id=club.draft("olive", VETERANS).pk)

    assert (paper.state, paper.player, paper.squad) == ("active", None, None)
    assert (raiders.state, raiders.player, raiders.squad.owner) == ("active", None, None)
