"""Who earns XP, and for what."""

from rules.engine import events
from rules.engine.aftermath.advances import roll_advance
from rules.engine.aftermath.attendance import participants
from rules.engine.aftermath.rewards import experience_in
from rules.engine.decision import Decision
from rules.engine.names import counted, listed
from rules.engine.pack import effects
from rules.engine.pack.effects import XpSource
from rules.engine.pack.pack import Pack
from rules.engine.roster.advance_checks import thresholds_between
from rules.engine.squad import Report

Award = tuple[XpSource, int, str]


def underdog_bonus(pack: Pack, rating: int, opponent_rating: int) -> int:
    """Return the XP that each survivor of the weaker squad gains (W7)."""
    rules = pack.tables.experience
    return max(0, min(rules.underdog_most, (opponent_rating - rating) // rules.underdog_step))


def award_experience(decision: Decision, report: Report) -> None:
    scenario = decision.pack.scenarios[report.scenario]
    rules = experience_in(decision.pack, scenario)
    underdog = underdog_bonus(decision.pack, report.rating, report.opponent_rating)
    if underdog:
        decision.tell(f"Rated {report.rating} against {report.opponent_rating}, the squad was the underdog.")
    for fighter, deeds in participants(decision, report):
        awards: list[Award] = [("survival", rules.survival, "surviving"), ("underdog", underdog, "the odds")]
        if report.result == "win":
            awards.append(("winning", scenario.rewards.winning, "winning"))
        if report.result == "win" and report.leader == fighter.key:
            awards.append(("leading", rules.leading, "leading the winners"))
        if fighter.role.hero:
            awards.append(("kill", rules.kill * deeds.kills, counted(deeds.kills, "kill")))
            awards.append(("objective", rules.objective * deeds.objective, "the objective"))
        gain_xp(decision, fighter.key, awards)


def gain_xp(decision: Decision, key: str, awards: list[Award]) -> None:
    """Add the awards that the member can earn, and roll the advances that they bring."""
    fighter = decision.fighter(key)
    limits = fighter.effects(effects.XpOnly)
    earned = [(xp, why) for source, xp, why in awards if xp and all(source in limit.sources for limit in limits)]
    if not earned or not fighter.track:
        return
    old = fighter.member.xp
    total = old + sum(xp for xp, _ in earned)
    new = max(old, min(total, fighter.track[-1]))
    decision.emit(events.XpSet(key, new))
    reasons = listed(f"{xp} for {why}" for xp, why in earned)
    capped = ", where its track ends" if new < total else ""
    decision.tell(f"{fighter.name} gains {reasons}: from {old} to {new} XP{capped}.")
    step, decision.step = decision.step, "advances"
    for threshold in thresholds_between(fighter, old, new):
        roll_advance(decision, key, threshold)
    decision.step = step
