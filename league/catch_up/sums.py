"""What each squad is owed under a campaign's catch-up rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from league.campaigns.models import Campaign, Entry
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine.names import counted
from rules.engine.pack.pack import Pack
from rules.engine.roster.prices import squad_cost

GAMES_IN_THE_CAP = 5
D6_AVERAGE = 3.5


@dataclass(frozen=True)
class Runner:
    """A squad in the field."""

    entry: Entry
    games: int
    worth: int  # yardstick and treasury, so that hoarding is not lagging; without grants, so that one changes no sum
    paid: int


@dataclass(frozen=True)
class Grant:
    entry: Entry
    lag: str  # how `earned` comes about, as a sentence
    earned: int
    cap: int
    paid: int

    @property
    def due(self) -> int:
        """All that a squad has had counts against what it is owed, so no lag is paid for twice."""
        return max(min(self.earned, self.cap) - self.paid, 0)

    @property
    def reason(self) -> str:
        money = self.entry.campaign.pack.money
        steps = [self.lag]
        if self.earned > self.cap:
            steps.append(f"The cap is {money(self.cap)}.")
        if self.paid:
            steps.append(f"It has had {money(self.paid)} already.")
        return " ".join(steps)


def yardstick(pack: Pack) -> str:
    """Name what squads are compared by. A rating that is counted, and not priced, cannot be added to a treasury."""
    return pack.words.rating if pack.tables.rating.price else "cost"


def _measure(squad: Squad) -> int:
    return squad.rating if squad.pack.tables.rating.price else squad_cost(squad.roster).total


def starting_rates(pack: Pack) -> dict[str, int]:
    """Return the settings for a book that rolls its income: a game that meets half the criteria, down to a five."""
    rules = pack.tables.requisition
    if not rules.criteria:
        return {}
    average = rules.dice * D6_AVERAGE + sum(c.flat + c.dice * D6_AVERAGE for c in rules.criteria) / 2
    rate = int(average // 5) * 5
    return {"catch_up_per_game": rate, "catch_up_cap": rate * GAMES_IN_THE_CAP}


def grants_in(campaign: Campaign) -> list[Grant]:
    """Return the sum for each squad that is behind, paid or not."""
    return [] if campaign.catch_up == Campaign.CatchUp.OFF else list(grants_among(campaign, _field(campaign)))


def grants_among(campaign: Campaign, field: Sequence[Runner]) -> Iterator[Grant]:
    """Each squad is set against all the others. Nobody is behind until those have a game behind them."""
    if len(field) < 2:
        return
    money, total = campaign.pack.money, sum(runner.worth for runner in field)
    for runner in field:
        usual = int(median(other.games for other in field if other is not runner))
        if campaign.catch_up == Campaign.CatchUp.GAMES:
            behind, rate = usual - runner.games, campaign.catch_up_per_game
            earned = behind * rate
            lag = f"It has played {counted(runner.games, 'game')} to the others' median of {usual}, "
            lag += f"and {behind} at {money(rate)} is {money(earned)}."
        else:
            average = (total - runner.worth) // (len(field) - 1)
            gap, percent = average - runner.worth, campaign.catch_up_percent
            earned = gap * percent // 100
            lag = f"Its {yardstick(campaign.pack)} and treasury come to {runner.worth} "
            lag += f"against the others' average of {average}, and {percent}% of {gap} is {money(earned)}."
        if usual and earned > 0:
            yield Grant(runner.entry, lag, earned, campaign.catch_up_cap, runner.paid)


def _field(campaign: Campaign) -> list[Runner]:
    grants = JournalEntry.objects.filter(
        squad__entry__campaign=campaign, command_data__command=commands.CatchUp.__name__
    )
    # A correction writes a grant again, under the same origin.
    once = {
        (pk, origin): amount for pk, origin, amount in grants.values_list("squad", "origin", "command_data__amount")
    }
    paid: Counter[int] = Counter()
    for (pk, _), amount in once.items():
        paid[pk] += amount
    entries = campaign.entries.filter(state=Entry.State.ACTIVE).select_related("squad").order_by("name")
    if not campaign.pack.tables.rating.price:
        entries = entries.prefetch_related("squad__members")
    return [
        Runner(entry, squad.bare_state.battles, _measure(squad) + squad.funds - paid[squad.pk], paid[squad.pk])
        for entry in entries
        if (squad := entry.squad)
    ]
