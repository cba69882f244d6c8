"""Who earns XP, and for what."""

from functools import partial

from rules.engine import events
from rules.engine.advancement.promotion import roll_advances
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.rewards import experience_in
from rules.engine.decision import Decision, Throw
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.effects import XpSource
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Deeds, Report

Award = tuple[XpSource, int, str]


def underdog_bonus(pack: Pack, rating: int, opponent_rating: int) -> int:
    """Return the XP that each survivor of the weaker squad gains (W7)."""
    rules = pack.tables.experience
    gap = opponent_rating - rating + (rules.underdog_step - 1 if rules.underdog_round_up else 0)
    return max(0, min(rules.underdog_most, gap // rules.underdog_step))


def award_experience(decision: Decision, report: Report) -> None:
    scenario = decision.pack.scenarios[report.scenario]
    rules = experience_in(decision.pack, scenario)
    underdog = underdog_bonus(decision.pack, report.rating, report.opponent_rating)
    if underdog:
        decision.tell(
            f"Rated {report.rating} against {report.opponent_rating}, the {decision.pack.words.squad} was the underdog."
        )

    def award(fighter: Fighter, deeds: Deeds) -> None:
        throw = _roll_for_surviving(decision, fighter, rules.survival_dice)
        awards: list[Award] = [
            ("survival", rules.survival + (throw.total if throw else 0), "surviving"),
            ("underdog", underdog, "the odds"),
            ("mission", deeds.bonus_xp, "the mission"),
        ]
        if report.result == "win":
            awards.append(("winning", scenario.rewards.winning, "winning"))
        if report.result == "win" and report.leader == fighter.key:
            awards.append(("leading", rules.leading, "leading the winners"))
        if fighter.role.hero:
            awards.append(("kill", rules.kill * deeds.kills, counted(deeds.kills, "kill")))
            awards.append(("knockdown", rules.knockdown * deeds.knockdowns, counted(deeds.knockdowns, "knock-down")))
            awards.append(("objective", rules.objective * deeds.objective, "the objective"))
        gain_xp(decision, fighter.key, awards, throw)

    decision.side_by_side(partial(award, *each) for each in participants(decision, report))


def _earns(fighter: Fighter, source: XpSource) -> bool:
    limits = fighter.effects(effects.XpOnly)
    return bool(fighter.track) and not fighter.has_stopped and all(source in limit.sources for limit in limits)


def _roll_for_surviving(decision: Decision, fighter: Fighter, dice: int) -> Throw | None:
    if not (dice and _earns(fighter, "survival")):
        return None
    xp = decision.pack.words.xp
    return decision.throw(f"experience/{fighter.key}", dice, f"{xp} for {fighter.name}", fighter.key)


def gain_xp(decision: Decision, key: str, awards: list[Award], throw: Throw | None = None) -> None:
    """Add the awards that the member can earn, beside any `throw` that gave one, and roll the advances they bring."""
    fighter = decision.fighter(key)
    if not (earned := [(xp, why) for source, xp, why in awards if xp and _earns(fighter, source)]):
        return
    old = fighter.member.xp
    total = old + sum(xp for xp, _ in earned)
    new = total if fighter.xp_limit is None else max(old, min(total, fighter.xp_limit))
    decision.emit(events.XpSet(key, new))
    reasons = listed(f"{xp} for {why}" for xp, why in earned)
    capped = ", where its track ends" if new < total else ""
    gain = f"{reasons}: from {old} to {new} {decision.pack.words.xp}{capped}."
    if throw:
        decision.log(throw, f"Gains {gain}")
    else:
        decision.tell(f"{fighter.name} gains {gain}")
    step, decision.step = decision.step, "advances"
    if (mastery := decision.fighter(key).mastery) > fighter.mastery:
        decision.tell(f"{fighter.name} reaches Mastery {mastery}.")
    roll_advances(decision, key, old)
    decision.step = step
