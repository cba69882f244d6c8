"""An organiser's rulings. They answer to no rule of the game, only to what a squad can hold."""

from collections.abc import Mapping
from typing import TypeVar, get_args

from rules.engine import commands, events
from rules.engine.decision import Decision
from rules.engine.pack.pack import find
from rules.engine.problems import Refused
from rules.engine.roster.naming import pick_name
from rules.engine.roster.prices import gear_name
from rules.engine.squad import MAX_COUNT, MAX_FUNDS, Gear, Member, Pick, Status
from rules.engine.trading.equipping import known_gear
from rules.engine.trading.hiring import default_name, recruit_key
from rules.engine.trading.naming import checked_name

T = TypeVar("T")
MAX_XP = 10_000
STATUSES: Mapping[str, Status] = {status: status for status in get_args(Status) if status != "captured"}


def override(decision: Decision, command: commands.Override) -> None:
    if not command.reason.strip():
        raise Refused.because("An override needs a reason, which the whole campaign can read.", "bad-input")
    member = decision.squad.member(command.member) if command.member else None
    if command.field in ("funds", "shards", "add-member"):
        change = _change_squad(decision, command)
    elif command.field in ("add-asset", "remove-asset"):
        change = _change_base(decision, command)
    elif command.field in ("add-item", "remove-item"):
        change = _change_gear(decision, command, member)
    elif member is None:
        raise Refused.because("Choose the member that this ruling is about.", "bad-input")
    else:
        change = f"{member.name} {_change_member(decision, command, member)}"
    decision.tell(f"Organiser's ruling: {change}. Reason: {command.reason.strip()}")


def catch_up(decision: Decision, command: commands.CatchUp) -> None:
    decision.earn(command.amount)
    decision.tell(f"The treasury gains {decision.pack.money(command.amount)} to catch up. {command.reason}")


def _number(text: str, least: int, most: int) -> int:
    try:
        number = int(text)
    except ValueError:
        number = least - 1
    if not least <= number <= most:
        raise Refused.because(f"Give a whole number from {least} to {most}, not '{text[:20]}'.", "bad-input")
    return number


def _check_stat(decision: Decision, stat: str) -> None:
    if stat not in (stats := decision.pack.ruleset.stats):
        raise Refused.because(f"A stat is one of: {', '.join(stats)}.", "bad-input")


def _without(values: tuple[T, ...], value: T, name: str) -> tuple[T, ...]:
    if value not in values:
        raise Refused.because(f"There is no {name} to remove.", "stale")
    return events.without_one(values, value)


def _change_squad(decision: Decision, command: commands.Override) -> str:
    """Funds and shards change by an amount, so that the ruling still holds after an earlier battle is corrected."""
    pack, squad = decision.pack, decision.squad
    if command.field == "funds":
        amount = _number(command.value, -MAX_FUNDS, MAX_FUNDS)
        decision.earn(amount)
        return f"the treasury {'gains' if amount >= 0 else 'loses'} {pack.money(abs(amount))}"
    if command.field == "shards":
        if not pack.plays("shards"):
            raise Refused.because("These rules have no shards.", "bad-input")
        amount = _number(command.value, -squad.shards, MAX_COUNT)
        decision.emit(events.ShardsChanged(amount))
        return f"the squad's shards change by {amount:+}"
    unit = find(pack.units, command.value, "unit")
    member = Member(
        key=recruit_key(squad, command.key), unit=unit.id, name=default_name(squad, unit), xp=unit.starting_xp or 0
    )
    decision.emit(events.Hired(member))
    return f"{member.name} joins the {pack.words.squad}"


def _change_base(decision: Decision, command: commands.Override) -> str:
    """Adding clears a ruin of the same kind. Removing takes one that stands, or else its ruin, and leaves nothing."""
    asset = find(decision.pack.assets, command.value, "asset")
    assets, ruins = decision.squad.assets, decision.squad.ruins
    if command.field == "add-asset":
        assets, ruins = (*assets, asset.id), events.without_one(ruins, asset.id) if asset.id in ruins else ruins
    elif asset.id in assets:
        assets = events.without_one(assets, asset.id)
    else:
        ruins = _without(ruins, asset.id, asset.name)
    decision.emit(events.BaseChanged(assets, ruins))
    return f"the base {'gains' if command.field == 'add-asset' else 'loses'} {asset.name}"


def _change_gear(decision: Decision, command: commands.Override, member: Member | None) -> str:
    item, _, upgrade = command.value.partition(":")
    gear: Gear = known_gear(decision.pack, item, upgrade or None)
    holder, name = member.name if member else "the stash", gear_name(decision.pack, gear)
    if command.field == "add-item":
        decision.emit(events.GearAdded(command.member, gear))
        return f"{holder} gains {name}"
    held = member.gear if member else decision.squad.stash
    gear = next((other for other in held if (other.item, other.upgrade) == (gear.item, gear.upgrade)), gear)
    _without(held, gear, name)
    decision.emit(events.GearRemoved(command.member, gear))
    if member and gear.item in member.broken:
        decision.emit(events.WeaponsBroken(member.key, events.without_one(member.broken, gear.item)))
    return f"{holder} loses {name}"


def _change_member(decision: Decision, command: commands.Override, member: Member) -> str:
    pack, key, value = decision.pack, member.key, command.value
    adding = command.field in ("add-injury", "add-skill", "raise-stat")
    match command.field:
        case "xp":
            track = decision.roster.resolve(member).track
            most = MAX_XP if (track or member.xp) and pack.tables.experience.past_track else max(track, default=0)
            decision.emit(events.XpSet(key, _number(value, 0, most)))
            return f"has {value} {pack.words.xp}, not {member.xp}"
        case "unit":
            unit = find(pack.units, value, "unit")
            first = member.hired_as or member.unit
            decision.emit(events.Promoted(key, unit.id, None if first == unit.id else first))
            return f"becomes {unit.name}, from {pack.units[member.unit].name}"
        case "mend-weapon":
            name = find(pack.items, value, "item").name
            decision.emit(events.WeaponsBroken(key, _without(member.broken, value, f"destroyed {name}")))
            return f"has its {name} mended"
        case "count":
            decision.emit(events.Resized(key, _number(value, 1, MAX_COUNT)))
            return f"has {value} models, not {member.count}"
        case "misses":
            decision.emit(events.MissesSet(key, _number(value, 0, MAX_COUNT)))
            return f"misses {value} games, not {member.misses}"
        case "wounds_lost":
            wounds = pack.units[member.unit].profile[pack.ruleset.wounds_stat] or 1
            decision.emit(events.WoundsLost(key, _number(value, 0, decision.roster.resolve(member).hull or wounds - 1)))
            return f"has lost {value} wounds, not {member.wounds_lost}"
        case "status":
            if value not in STATUSES:
                raise Refused.because(f"A member's status is one of: {', '.join(STATUSES)}.", "bad-input")
            freed = [choice for choice in decision.squad.choices if choice.member == key and choice.kind == "captive"]
            decision.emit(*(events.Settled(choice.key) for choice in freed), events.StatusChanged(key, STATUSES[value]))
            is_led = any(fighter.role.leads and fighter.member.leader for fighter in decision.roster.fighters)
            if value == "active" and pack.roles[pack.units[member.unit].role].leads and not is_led:
                decision.emit(events.LeaderNamed(key))
            return f"is {value}, not {member.status}"
        case "leader":
            decision.emit(events.LeaderNamed(decision.fighter(key).key))
            return f"leads the {pack.words.squad}"
        case "add-injury" | "remove-injury":
            name = find(pack.injuries, value, "injury").name
            injuries = (*member.injuries, value) if adding else _without(member.injuries, value, name)
            decision.emit(events.InjuriesSet(key, injuries))
        case "add-skill" | "remove-skill":
            skill, _, argument = value.partition(":")
            pick = Pick(find(pack.skills, skill, "skill").id, argument or None)
            if adding and pack.skills[skill].free_text:
                pick = Pick(skill, checked_name(argument))
            elif adding and argument:
                _check_stat(decision, argument)
            name = pick_name(pack, pick)
            skills = (*member.skills, pick) if adding else _without(member.skills, pick, name)
            decision.emit(events.SkillsSet(key, skills))
        case _:
            _check_stat(decision, value)
            name = f"+1 {value}"
            raised = (*member.raised, value) if adding else _without(member.raised, value, name)
            decision.emit(events.StatsRaised(key, raised))
    return f"{'gains' if adding else 'loses'} {name}"
