"""What a squad's journal has that is worth telling. Pure: it is given the entries that stand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from rules.engine import commands, events
from rules.engine.pack import effects
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.naming import pick_name
from rules.engine.roster.roster import Roster
from rules.engine.squad import Member, Squad

Kind = Literal["death", "injury", "retirement", "capture", "fate", "succession", "skill", "stat", "promotion"]
AFTERMATH = (commands.OpenAftermath, commands.ContinueAftermath, commands.Answer)


class Line(NamedTuple):
    """A journal entry."""

    command: commands.Command | None
    events: tuple[events.Event, ...]
    written_at: datetime


@dataclass(frozen=True)
class Incident:
    kind: Kind
    battle: str  # the key of the battle that led to it; blank for an organiser's ruling
    fighter: Fighter  # as it was just before
    detail: str  # how it died, what became of a captive, or the name of the injury, skill, stat or new unit
    written_at: datetime
    models: int = 1


@dataclass(frozen=True)
class Career:
    roster: Roster  # as the journal leaves it
    incidents: list[Incident]


def career_of(pack: Pack, lines: Iterable[Line]) -> Career:
    squad = Squad()
    incidents: list[Incident] = []
    for line in lines:
        for event in line.events:
            if isinstance(event, events.StatusChanged) and event.status == "active":
                incidents = _without_end(incidents, squad.member(event.member))
            if isinstance(event, events.MemberEvent | events.LeaderNamed) and not squad.is_draft:
                member = squad.member(event.member)
                for kind, detail, models in _read(pack, squad, member, line.command, event):
                    battle = _battle_behind(line.command, squad, incidents)
                    fighter = Roster(pack, squad).resolve(member)
                    incidents.append(Incident(kind, battle, fighter, detail, line.written_at, models))
            squad = event.apply(squad)
    return Career(Roster(pack, squad), incidents)


def _without_end(incidents: list[Incident], member: Member) -> list[Incident]:
    """A member whom an organiser brings back did not die or retire after all."""
    ends = [i for i in incidents if i.fighter.key == member.key and i.kind in ("death", "retirement")]
    undone = ends[-1] if ends and member.status in ("dead", "retired") else None
    return [incident for incident in incidents if incident is not undone]


def _battle_behind(command: commands.Command | None, squad: Squad, incidents: list[Incident]) -> str:
    if isinstance(command, commands.SettleCaptive):
        # Terms may be agreed several games after the capture.
        captures = (i for i in reversed(incidents) if i.kind == "capture" and i.fighter.key == command.member)
        return next((capture.battle for capture in captures), "")
    return squad.battle if isinstance(command, AFTERMATH) else ""


def _read(
    pack: Pack, squad: Squad, member: Member, command: commands.Command | None, event: events.Event
) -> Iterator[tuple[Kind, str, int]]:
    match event:
        case events.StatusChanged(status="dead") if member.status != "dead":
            yield "death", _manner_of_death(Roster(pack, squad).resolve(member), squad, command), member.count
        case events.StatusChanged() if isinstance(command, commands.SettleCaptive):
            price = f" for {pack.money(command.ransom)}" if command.ransom else ""
            sold = f"sold to {pack.tables.captive_buyers}"
            yield "fate", sold if command.fate == "sold" else f"{command.fate}{price}", 1
        case events.LeaderNamed() if not member.leader:
            yield "succession", "", 1
        case events.InjuriesSet():
            for injury in (Counter(event.injuries) - Counter(member.injuries)).elements():
                if not (pack.injuries[injury].damage or pack.injuries[injury].implant):
                    yield "injury", pack.injuries[injury].name, 1
        case _ if not isinstance(command, AFTERMATH):
            pass
        case events.Resized() if event.count < member.count:
            yield "death", "died of wounds", member.count - event.count
        case events.StatusChanged(status="retired"):
            yield "retirement", "", 1
        case events.StatusChanged(status="captured"):
            yield "capture", "", 1
        case events.Promoted():
            yield "promotion", pack.units[event.unit].name, 1
        case events.SkillsSet() if len(event.skills) > len(member.skills):
            yield "skill", pick_name(pack, event.skills[-1]), 1
        case events.StatsRaised() if len(event.raised) > len(member.raised):
            yield "stat", event.raised[-1], 1


def _manner_of_death(fighter: Fighter, squad: Squad, command: commands.Command | None) -> str:
    """Give words that can follow one name or several."""
    if isinstance(command, commands.SettleCaptive):
        return "died as a sacrifice"
    if isinstance(command, commands.Operate):
        return "died in surgery"
    if isinstance(command, commands.Answer) and "/pit-fight/" in command.choice:
        return "died in the fighting pits"
    if not isinstance(command, AFTERMATH) or not squad.progress:
        return "died by an organiser's ruling"
    if any(deeds.died for deeds in squad.progress.report.deeds if deeds.member == fighter.key):
        return "died on the field"
    return "went for scrap" if fighter.effects(effects.Repairs) else "died of wounds"
