"""Income that is rolled for what a squad achieved, and the upkeep that comes out of it."""

from functools import partial

from rules.engine.aftermath.income import mouths_to_feed
from rules.engine.decision import Decision
from rules.engine.names import counted
from rules.engine.pack.catalogue import Prize
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import Criterion, look_up
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.roster import Roster
from rules.engine.squad import Report

# However wide the gap, a roll must stay one that people can read, or type.
MAX_DICE = 100


def gap_dice(pack: Pack, rating: int, opponent_rating: int) -> int:
    """Return the dice that the weaker squad adds to its income if it wins (C31)."""
    rules = pack.tables.requisition
    dice = max(0, (opponent_rating - rating) // rules.gap_step) if rules.gap_step else 0
    return min(dice if rules.gap_most is None else min(dice, rules.gap_most), MAX_DICE)


def judge(roster: Roster, report: Report, criterion: Criterion) -> tuple[bool, str]:
    """Return whether the criterion is met, and the figures that say so. Vehicles are no part of the losses (C32)."""
    machines = {member.key for member in roster.squad.members if roster.resolve(member).role.machine}
    counts = {member.key: member.count for member in roster.squad.members}
    models = [d for d in report.deeds if not (d.member in machines if d.as_machine is None else d.as_machine)]
    fielded = sum(max(counts.get(deeds.member, 1), deeds.out_of_action) for deeds in models)
    losses = sum(max(deeds.out_of_action, deeds.died) for deeds in models)
    kills = sum(deeds.kills for deeds in report.deeds)
    match criterion.test:
        case "leader-stood":
            return any(d.member == report.leader and not (d.out_of_action or d.died) for d in report.deeds), ""
        case "versus-player":
            return report.versus_player, ""
        case "won":
            return report.result == "win", ""
        case "kills":
            return kills > 0 and kills * 100 >= losses * criterion.percent, f" ({kills} slain, {losses} lost)"
        case "preserved":
            standing = fielded - losses
            return fielded > 0 and standing * 100 >= fielded * criterion.percent, f" ({standing} of {fielded} standing)"


def _flat(decision: Decision, label: str, amount: int) -> int:
    if amount:
        decision.tell(f"{label}: {decision.pack.money(amount)}.")
    return amount


def _roll(decision: Decision, part: str, label: str, dice: int, flat: int = 0) -> int:
    """Each part has a purpose of its own, so that correcting one criterion leaves the others' dice as they fell."""
    if not dice:
        return _flat(decision, label, flat)
    money, throw = decision.pack.money, decision.throw(f"income/{part}", dice, label)
    decision.log(throw, f"{flat} + {throw.total} = {money(flat + throw.total)}." if flat else f"{money(throw.total)}.")
    return flat + throw.total


def _reward(decision: Decision, report: Report, criterion: Criterion, place: int) -> int:
    is_met, figures = judge(decision.roster, report, criterion)
    if is_met:
        return _roll(decision, f"{criterion.test}-{place}", criterion.name + figures, criterion.dice, criterion.flat)
    decision.tell(f"Not met: {criterion.name}{figures}.")
    return 0


def requisition(decision: Decision, report: Report) -> None:
    pack = decision.pack
    rules, scenario = pack.tables.requisition, pack.scenarios[report.scenario]
    sources = [partial(_roll, decision, "base", "For fighting", rules.dice)]
    sources += [partial(_reward, decision, report, each, place) for place, each in enumerate(rules.criteria, 1)]
    if report.result == "win":
        label = f"Won with {pack.words.rating} {report.rating} against {report.opponent_rating}"
        sources.append(partial(_roll, decision, "gap", label, gap_dice(pack, report.rating, report.opponent_rating)))
    parts = decision.side_by_side(sources)
    prize: Prize = getattr(scenario.rewards, report.result)
    parts += [_flat(decision, "Mission bonus", report.bonus), _flat(decision, scenario.name, prize.funds)]

    percent = pack.tables.income_percent
    income = sum(parts) * percent // 100
    scaled = f", at {percent}%," if percent != 100 else ""
    decision.earn(income)
    decision.tell(f"Income: {' + '.join(str(part) for part in parts if part) or 0}{scaled} = {pack.money(income)}.")
    _pay_upkeep(decision, income)


def _pay_upkeep(decision: Decision, income: int) -> None:
    """Whatever it is a share of, it never makes a debt (C33)."""
    rows, models = decision.pack.tables.upkeep.rows, mouths_to_feed(decision.roster)
    percent = look_up(rows, models).percent if rows else 0
    basis, funds = decision.pack.tables.upkeep_of, max(decision.squad.funds, 0)
    whole = {"income": income, "treasury": funds, "cost": squad_cost(decision.roster).total}[basis]
    upkeep = min(whole * percent // 100, max(funds, income))
    share = f"{percent}%" if basis == "income" else f"{percent}% of its {basis}, {decision.pack.money(whole)}"
    decision.earn(-upkeep)
    decision.tell(f"Upkeep for {counted(models, 'model')} is {share}: {decision.pack.money(upkeep)}.")
