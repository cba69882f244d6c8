"""Locks that no service asks for by name: a plain UPDATE takes one, and so does a foreign key's check."""

from functools import partial

from league.aftermaths.services import type_dice
from league.campaigns.entries import enter_campaign, remove_player
from league.campaigns.services import change_settings
from tests.league.club import Club
from tests.races.harness import on_postgresql, race

pytestmark = on_postgresql


def test_a_player_is_removed_while_typing_dice(club, ann, bob):
    """The notice that asks for a witness points at the campaign, whose invite link the removal replaces."""
    change_settings(campaign_id=club.campaign.pk, table_dice=True, by=club.organiser)
    aftermath = club.play(ann, bob, finish=False).aftermaths.get(squad=ann.squad_id)
    faces = {roll.key: [1] * roll.count for roll in aftermath.wanted.rolls}

    assert race(
        partial(type_dice, aftermath=aftermath, faces=faces, by=ann.player),
        partial(remove_player, entry=ann, by=club.organiser),
    ) == ("done", "done", True)


def test_two_campaigns_each_take_a_copy_of_the_others_squad(club, ann):
    """Each brings a new faction, of which the squads already there must be told."""
    other = Club(name="Elsewhere")
    bob = other.join("bob", faction=next(key for key in club.pack.factions if key != club.squad(ann).state.faction))

    ending = race(
        partial(enter_campaign, token=club.campaign.invite_token, squad_id=bob.squad_id, by=bob.player),
        partial(enter_campaign, token=other.campaign.invite_token, squad_id=ann.squad_id, by=ann.player),
        before='INSERT INTO "league_entry"',
    )

    assert ending == ("done", "done", False)
