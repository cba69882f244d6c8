from league.campaigns.entries import withdraw_entry
from league.campaigns.services import change_settings
from league.fixtures.draw import draw_round_robin
from league.standings.services import recompute_standings, table_of


def test_only_confirmed_games_count_and_recomputing_twice_changes_nothing(club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)
    club.report(bob, ann)

    recompute_standings(club.campaign.pk)
    recompute_standings(club.campaign.pk)

    assert club.table() == [(ann, 1, 3), (bob, 2, 0)]


def test_fixtures_and_byes_that_are_only_drawn_change_nothing(club):
    ann, bob, _ = club.join("ann"), club.join("bob"), club.join("cat")
    club.play(ann, bob)
    before = table_of(club.campaign)

    draw_round_robin(campaign_id=club.campaign.pk, by=club.organiser)

    assert table_of(club.campaign) == before


def test_new_scoring_applies_to_games_already_played(club):
    ann, bob = club.join("ann"), club.join("bob")
    club.play(ann, bob)

    change_settings(campaign_id=club.campaign.pk, by=club.organiser, points_for_win=5, points_for_loss=1)
    club.run_jobs()

    assert club.table() == [(ann, 1, 5), (bob, 2, 1)]


def test_a_withdrawn_squad_keeps_its_row_only_if_it_played(club):
    ann, bob, cat = club.join("ann"), club.join("bob"), club.join("cat")
    club.play(bob, ann)

    for entry in (bob, cat):
        withdraw_entry(entry=entry, by=entry.player)
    club.run_jobs()

    assert club.table() == [(bob, 1, 3), (ann, 2, 0)]
