"""What each squad is owed under a campaign's catch-up rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from league.campaigns.models import Campaign, Entry
from rosters.models import JournalEntry
from rules.engine import commands
from rules.engine.names import counted


@dataclass(frozen=True)
class Runner:
    """A squad in the field."""

    entry: Entry
    games: int
    worth: int  # rating and treasury, so that hoarding is not lagging; without grants, so that one changes no sum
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
            lag = f"Its {campaign.words.rating} and treasury come to {runner.worth} "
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
    return [
        Runner(entry, squad.bare_state.battles, squad.rating + squad.funds - paid[squad.pk], paid[squad.pk])
        for entry in entries
        if (squad := entry.squad)
    ]
