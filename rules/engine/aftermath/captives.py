"""A captive's fate, as each of the two squads records it (W35)."""

from rules.engine import commands, events
from rules.engine.aftermath.experience import gain_xp
from rules.engine.decision import Decision
from rules.engine.names import listed
from rules.engine.pack import effects
from rules.engine.problems import Refused
from rules.engine.roster.prices import gear_name
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_FUNDS
from rules.engine.trading.stowing import strip

FATAL = ("sold", "sacrificed")


def may_sacrifice(roster: Roster) -> bool:
    return bool(roster.rules(effects.Sacrifice))


def _check_ransom(fate: commands.Fate, ransom: int) -> None:
    if not 0 <= ransom <= (MAX_FUNDS if fate == "ransomed" else 0):
        raise Refused.because(f"A ransom is from 0 to {MAX_FUNDS}, and is paid only to ransom a captive.", "bad-input")


def settle_captive(decision: Decision, command: commands.SettleCaptive) -> None:
    captive, decision.step = decision.fighter(command.member), "injuries"
    if captive.member.status != "captured":
        raise Refused.because(f"{captive.name} is not a captive.", "stale")
    _check_ransom(command.fate, command.ransom)
    choices = decision.squad.choices
    decision.emit(*(events.Settled(c.key) for c in choices if c.kind == "captive" and c.member == captive.key))
    if command.fate in FATAL:
        strip(decision, captive.key)
        decision.emit(events.StatusChanged(captive.key, "left" if command.fate == "sold" else "dead"))
        decision.tell(f"{captive.name} was {command.fate} by the captors.")
        return
    decision.pay(command.ransom)
    decision.emit(events.StatusChanged(captive.key, "active"))
    price = f" for {decision.pack.money(command.ransom)}" if command.fate == "ransomed" else ""
    decision.tell(f"{captive.name} was {command.fate}{price}, and is back with the squad.")


def dispose_of_captive(decision: Decision, command: commands.DisposeOfCaptive) -> None:
    pack, name, decision.step = decision.pack, command.name, "injuries"
    _check_ransom(command.fate, command.ransom)
    price = f" for {pack.money(command.ransom)}" if command.fate == "ransomed" else ""
    decision.earn(command.ransom)
    decision.tell(f"The captive {name} was {command.fate}{price}.")
    if command.fate == "sold":
        number = decision.squad.captives_sold + 1
        throw = decision.throw(f"captive-sale/{number}", 1, f"Sale of {name}")
        paid = throw.total * pack.tables.captive_price
        decision.log(throw, f"The {pack.tables.captive_buyers} pay {pack.money(paid)}.")
        decision.earn(paid)
        decision.emit(events.CaptiveSold(number))
    elif command.fate == "sacrificed":
        if not (rites := decision.roster.rules(effects.Sacrifice)):
            raise Refused.because(f"{decision.roster.faction.name} do not sacrifice their captives.")
        if leader := decision.roster.leader:
            gain_xp(decision, leader.key, [("leading", rites[0][1].xp, "the sacrifice")])
    if command.fate in FATAL and command.gear:
        decision.emit(*(events.GearAdded(None, gear) for gear in command.gear))
        decision.tell(f"{name}'s {listed(gear_name(pack, gear) for gear in command.gear)} went to the stash.")
