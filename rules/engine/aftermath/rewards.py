"""What a scenario is worth: its XP, and its prize for the result."""

from msgspec.structs import replace

from rules.engine import events
from rules.engine.decision import Decision
from rules.engine.names import counted, describe_dice, listed
from rules.engine.pack.catalogue import Prize, Scenario
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import Experience
from rules.engine.squad import Report


def experience_in(pack: Pack, scenario: Scenario) -> Experience:
    """Return the book's figures, with the scenario's own in their place."""
    own = {source: getattr(scenario.rewards, source) for source in ("survival", "leading", "kill", "objective")}
    if own["survival"] is not None:
        own["survival_dice"] = 0
    return replace(pack.tables.experience, **{source: xp for source, xp in own.items() if xp is not None})


def describe_prize(pack: Pack, prize: Prize) -> str:
    """Empty if there is none."""
    parts = [(prize.funds, pack.money(prize.funds)), (prize.shards, counted(prize.shards, "shard"))]
    return listed(text for amount, text in parts if amount)


def pay_prize(decision: Decision, report: Report) -> None:
    scenario = decision.pack.scenarios[report.scenario]
    prize: Prize = getattr(scenario.rewards, report.result)
    if prize.funds:
        decision.earn(prize.funds)
    if prize.shards:
        decision.emit(events.ShardsChanged(prize.shards))
    if worth := describe_prize(decision.pack, prize):
        decision.tell(f"{scenario.name} pays {worth} for a {report.result}.")


def describe_rewards(pack: Pack, scenario: Scenario) -> list[tuple[str, str]]:
    """Return the XP on offer, and then each result that has a prize, each under a heading."""
    xp, rewards = experience_in(pack, scenario), scenario.rewards
    sources = {
        "surviving": describe_dice(xp.survival_dice, xp.survival),
        "each winner": rewards.winning,
        "leading the winners": xp.leading,
        "each kill": xp.kill,
        "each knock-down": xp.knockdown,
        "the objective": xp.objective if scenario.objective else 0,
    }
    prizes = {"Win": rewards.win, "Draw": rewards.draw, "Loss": rewards.loss}
    return [
        (pack.words.xp, listed(f"{figure} for {why}" for why, figure in sources.items() if figure) or "None"),
        *((result, worth) for result, prize in prizes.items() if (worth := describe_prize(pack, prize))),
    ]
