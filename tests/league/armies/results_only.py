"""A results-only campaign, and lists to bring to it."""

from league.armies.bringing import bring_list
from league.armies.services import create_list
from league.campaigns.entries import enter_by_name
from league.campaigns.services import found_campaign
from league.fixtures.services import arrange_game
from rules.engine.armies.army import Army, ArmyUnit, Detachment
from rules.files.packs import results_only_pack
from tests.league.club import Club, user

KNIGHTS = ArmyUnit(name="Grey Knights", slot="Support", points=100)


def army(name="Vanguard", points=400, *, extra=(), chart="epic-company", faction="Space Marines"):
    units = (ArmyUnit(name="Battle Company", slot="Company", points=points), *extra)
    return Army(name=name, faction=faction, detachments=(Detachment(chart=chart, units=units),))


class League(Club):
    """Lists may cost 500 points, under the Epic rules."""

    def __init__(self, **settings):
        self.pack, self.organiser = results_only_pack(), user("olive")
        settings = {"name": "Iron League", "visibility": "private", "points_limit": 500, **settings}
        self.campaign = found_campaign(pack=self.pack, by=self.organiser, supplements=["epic"], **settings)
        self.acting = {"campaign_id": self.campaign.pk, "by": self.organiser}

    def join(self, username):
        return enter_by_name(token=self.campaign.invite_token, name=f"{username.title()}'s Host", by=user(username))

    def game(self, *entries):
        return arrange_game(entry_ids=[entry.pk for entry in entries], **self.acting)

    def bring(self, fixture, entry, written, by=None):
        """Return the original."""
        by = by or entry.player
        original = create_list(army=written, by=by)
        bring_list(fixture=fixture, entry_id=entry.pk, list_id=original.pk, by=by)
        return original
