"""Running every check. Each squad and campaign is locked only while it is read, so a live server can be audited."""

from collections.abc import Iterator

import msgspec
from django.db import transaction

from league.access import lock_campaign
from league.audit import campaigns, dice, squads, table
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.procedures.models import LogEntry
from rosters.journal.writing import lock_squads
from rosters.models import Die, Squad
from rules.engine.problems import Refused

SQUAD_CHECKS = (
    squads.check_rows,
    squads.check_funds,
    squads.check_sides,
    squads.check_aftermaths,
    dice.check_rolls,
    dice.check_ledger,
)
# What reading or replaying damaged history can raise.
UNREADABLE = (msgspec.ValidationError, Refused, LookupError, ValueError, TypeError)


def count_dice() -> int:
    """How many dice an audit checks: those of squads, of fixtures and of game logs."""
    rolls = (roll for fixture in Fixture.objects.only("rolls_data").iterator() for roll in fixture.rolls)
    lines = (line for entry in LogEntry.objects.only("move_data").iterator() for line in entry.move.lines)
    return Die.objects.count() + sum(len(roll.dice) for roll in rolls) + sum(len(line.dice) for line in lines)


def find_differences() -> Iterator[str]:
    """Yield a sentence for each thing stored that its history does not bear out. Nothing is changed."""
    yield from dice.check_commitments()
    for squad_id in list(Squad.objects.order_by("pk").values_list("pk", flat=True)):
        yield from audit_squad(squad_id)
    for campaign_id in list(Campaign.objects.order_by("pk").values_list("pk", flat=True)):
        yield from audit_campaign(campaign_id)


@transaction.atomic
def audit_squad(squad_id: int) -> list[str]:
    if (squad := lock_squads([squad_id]).get(squad_id)) is None:
        return []
    journal = list(squad.journal.all())
    return [line for check in SQUAD_CHECKS for line in _about(f"Squad {squad.pk} ({squad})", check(squad, journal))]


@transaction.atomic
def audit_campaign(campaign_id: int) -> list[str]:
    campaign = lock_campaign(campaign_id, even_finished=True)
    subject = f"Campaign {campaign.pk} ({campaign})"
    found = [*_about(subject, campaigns.check_table(campaign)), *_about(subject, campaigns.check_deals(campaign))]
    found += [*_about(subject, table.check_game_logs(campaign)), *_about(subject, table.check_orders(campaign))]
    for fixture in campaign.fixtures.select_related("seed"):
        found += _about(f"Fixture {fixture.pk}", dice.check_fixture(fixture))
    return found


def _about(subject: str, check: Iterator[str]) -> Iterator[str]:
    try:
        for difference in check:
            yield f"{subject}: {difference}"
    except UNREADABLE as error:
        yield f"{subject}: Its records cannot be read. {type(error).__name__}: {error}"
