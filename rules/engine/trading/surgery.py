"""What can be done for the badly wounded: an implant, or a sarcophagus."""

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Asset, Injury
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import look_up
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.trading.equipping import at_hand


def operable(fighter: Fighter) -> list[Injury]:
    return [injury for injury in dict.fromkeys(fighter.injuries) if injury.implants]


def surgery_bonus(fighter: Fighter) -> int:
    return sum(effect.bonus for effect in fighter.effects(effects.Surgery))


def allows_surgery(asset: Asset) -> bool:
    return bool(asset.effects_of(effects.Surgery))


def _what_allows_surgery(pack: Pack) -> str:
    assets = filter(allows_surgery, pack.assets.values())
    return next((f"the {asset.name} at the base" for asset in assets), "a rule that allows it")


def operate(decision: Decision, command: commands.Operate) -> None:
    pack, patient = decision.pack, at_hand(decision, command.member)
    injury = next((injury for injury in operable(patient) if injury.id == command.injury), None)
    if injury is None:
        raise Refused.because(f"{patient.name} has no such wound for surgery to treat.", "stale")
    if not patient.effects(effects.Surgery):
        raise Refused.because(f"Surgery needs {_what_allows_surgery(pack)}.", "not-yet")
    case, earlier = f"{patient.key}/{injury.id}", decision.squad.operations
    # Each operation has dice of its own, which it keeps however often a correction undoes it.
    purpose = f"surgery/{case}/{earlier.count(case) + 1}" if case in earlier else f"surgery/{case}"
    label = f"Surgery on {patient.name} for {injury.name}"
    decision.emit(events.Operated((*earlier, case)))
    throw, bonus = decision.throw(purpose, 1, label, patient.key), surgery_bonus(patient)
    row = look_up(pack.tables.surgery, throw.total + bonus)
    decision.log(throw, f"{throw.total}{f' + {bonus}' if bonus else ''}: {row.name}. {row.text}".strip())
    if row.result == "dead":
        decision.emit(events.StatusChanged(patient.key, "dead"))
        return
    injuries = events.without_one(patient.member.injuries, injury.id)
    if row.result == "improved":
        throw = decision.throw(purpose, 1, f"Special implant for {patient.name}", patient.key)
        implant = pack.injuries[look_up(injury.implants, throw.total).injury]
        decision.log(throw, f"{implant.name}. {implant.text}")
        injuries = (*injuries, implant.id)
    decision.emit(events.InjuriesSet(patient.key, injuries))


def may_enter(fighter: Fighter, vehicle: Fighter) -> bool:
    tombs = vehicle.effects(effects.Sarcophagus)
    return any(tomb.injury in fighter.member.injuries and tomb.takes.accepts(fighter.tags) for tomb in tombs)


def inter(decision: Decision, command: commands.Inter) -> None:
    """The two become one member, which keeps the name, XP and skills of the one and all else of the other (C16)."""
    fighter, vehicle = at_hand(decision, command.member), at_hand(decision, command.vehicle)
    if not (tombs := vehicle.effects(effects.Sarcophagus)) or vehicle.is_interred:
        raise Refused.because(f"{vehicle.name} has no empty sarcophagus.")
    if not any(tomb.takes.accepts(fighter.tags) for tomb in tombs):
        raise Refused.because(f"The sarcophagus of {vehicle.name} is not made for {fighter.unit.name}.")
    if not may_enter(fighter, vehicle):
        result = decision.pack.injuries[tombs[0].injury].name
        raise Refused.because(
            f"Only one who has rolled {result} can be interred, and {fighter.name} has not.", "not-yet"
        )
    if any(choice.member == fighter.key for choice in decision.squad.choices):
        raise Refused.because(f"{fighter.name} has a choice to make first.", "not-yet")
    hull = vehicle.member
    decision.emit(
        events.Removed(hull.key),
        events.Interred(
            fighter.key, hull.unit, fighter.first_unit.id, hull.gear, hull.injuries, hull.wounds_lost, hull.broken
        ),
    )
    decision.tell(f"{fighter.name} was interred in {vehicle.name}.")
