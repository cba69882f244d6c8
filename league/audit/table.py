"""What happened at the table: each game's log against its seed, and sealed orders against their seal."""

from collections.abc import Iterator

from league.campaigns.models import Campaign
from league.orders.models import SealedOrders
from rules.engine.dice import Roll, SeededDice
from rules.engine.procedures.orders import seal_of
from rules.engine.procedures.running import PURPOSE


def check_game_logs(campaign: Campaign) -> Iterator[str]:
    for log in campaign.game_logs.select_related("seed").prefetch_related("entries"):
        dice, index, entries = SeededDice(log.seed.secret), 0, log.entries.all()
        if [entry.number for entry in entries] != list(range(1, len(entries) + 1)):
            yield f"Game log {log.pk} has lost an entry."
            continue
        for entry in entries:
            for line in (line for line in entry.move.lines if line.dice):
                if line.index != index or line.dice != dice.roll(Roll(PURPOSE, index, len(line.dice), line.label)):
                    yield f"Entry {entry.number} of game log {log.pk} shows {line.dice}, which its seed does not give."
                index += len(line.dice)


def check_orders(campaign: Campaign) -> Iterator[str]:
    for orders in SealedOrders.objects.filter(side__fixture__campaign=campaign):
        if seal_of(orders.parts) != orders.seal:
            yield f"The orders sealed as {orders.seal} do not match their seal."
