"""Taking hold of a fixture in order to change it, and telling its players."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture, FixtureSide
from league.notices.sending import notify
from rules.engine.problems import Refused


@dataclass(frozen=True)
class LockedGame:
    campaign: Campaign
    fixture: Fixture
    sides: list[FixtureSide]
    by: User
    own: FixtureSide | None
    organises: bool

    def check_organises(self, doing: str) -> None:
        if not self.organises:
            raise PermissionDenied(f"Only an organiser may {doing}.")

    def tell_others(self, kind: str, text: str) -> None:
        players = [side.entry.player_id for side in self.sides if not side.entry.removed]
        notify(self.campaign, players, kind, text, self.fixture.get_absolute_url(), by=self.by)


def lock_game(fixture: Fixture, by: User, *, even_forfeited: bool = False) -> LockedGame:
    """Lock a game that has no report, for one of its players or an organiser."""
    campaign = lock_campaign(fixture.campaign_id)
    current = campaign.fixtures.filter(pk=fixture.pk).prefetch_related("sides__entry").first()
    sides = list(current.sides.all()) if current else []
    if current is None or len(sides) < 2:
        raise Refused.because("That game is no longer waiting to be played.", "stale")
    own = next((side for side in sides if side.entry.player_id == by.pk and not side.entry.removed), None)
    organises = is_organiser(by, campaign.pk)
    if not (own or organises):
        raise PermissionDenied("Only its players or an organiser may change a game.")
    if current.battles.exclude(state=Battle.State.VOID).exists():
        raise Refused.because("That game is no longer waiting to be played.", "stale")
    if current.forfeiters and not even_forfeited:
        raise Refused.because("That game has been forfeited.", "stale")
    return LockedGame(campaign, current, sides, by, own, organises)
