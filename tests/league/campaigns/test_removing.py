import pytest
from django.urls import reverse

from league.campaigns.entries import add_entry, remove_player, withdraw_entry
from league.campaigns.services import change_settings
from rules.engine.problems import Refused
from tests.league.campaigns.visiting import visit
from tests.league.fixtures.games import game_of


def test_a_removed_player_loses_access_and_the_old_link_but_their_games_stand(club, ann, bob):
    change_settings(campaign_id=club.campaign.pk, by=club.organiser, visibility="private")
    battle = club.play(bob, ann)
    withdraw_entry(entry=bob, by=bob.player)
    again, bobs = club.join("bob", name="Second Wave"), visit("bob")
    game, path = game_of(club, ann, again, round=1), reverse("remove-player", args=[again.pk])
    assert visit("ann").post(path).status_code == 403

    for _ in range(2):
        assert visit("olive").post(path).status_code == 302

    club.run_jobs()
    join = reverse("join", args=[club.campaign.invite_token])
    for closed in (club.campaign, battle, game, club.squad(ann)):
        assert bobs.get(closed.get_absolute_url()).status_code == 404
    assert bobs.get(join).status_code == 404
    assert "Ash Wastes" not in bobs.get("/").text
    assert club.table()[0] == (bob, 1, 3)
    assert str(game) == "Ann's Own"
    assert club.campaign.feed.filter(kind="player-removed").count() == 1

    club.campaign.refresh_from_db()
    club.join("bob", name="Forgiven")
    assert bobs.get(club.campaign.get_absolute_url()).status_code == 200


def test_an_organiser_is_not_removed_as_a_player(club):
    with pytest.raises(Refused, match="is an organiser"):
        remove_player(entry=club.join("olive"), by=club.organiser)


def test_an_entry_with_no_player_has_none_to_remove(club):
    guest = add_entry(campaign_id=club.campaign.pk, by=club.organiser, name="Guest")

    with pytest.raises(Refused, match="Guest has no player"):
        remove_player(entry=guest, by=club.organiser)
