"""What becomes of a game's log when the game is over or off. The campaign must be locked."""

from collections.abc import Iterable

from django.db.models import QuerySet

from league.battles.models import Battle
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.procedures.models import GameLog
from rosters.dice.seeds import reveal


def close_logs(logs: QuerySet[GameLog]) -> None:
    reveal(logs.values_list("seed", flat=True))


def file_logs_with(battle: Battle) -> None:
    """Close the logs of a fixture's battle that has just been confirmed, and make them its own."""
    logs = GameLog.objects.filter(fixture=battle.fixture_id or 0, battle=None)
    close_logs(logs)
    logs.update(battle=battle)


def set_logs_aside(campaign: Campaign, fixture_ids: Iterable[int]) -> None:
    """Close the logs of fixtures that are about to be removed or given other sides. The feed says where they are."""
    logs = campaign.game_logs.filter(fixture__in=fixture_ids)
    if found := list(logs):
        close_logs(logs)
        logs.update(fixture=None)
    for log in found:
        # A confirmed battle's page already shows its own.
        if log.battle_id is None:
            text = f"{log} is off, after dice were rolled in it. Its log is kept."
            announce(campaign, EventKind.FIXTURE_LOG_KEPT, text, by=None, url=log.get_absolute_url())
