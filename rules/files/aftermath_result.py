"""What became of a squad in an aftermath, as plain data."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.engine.aftermath.questions import question_for
from rules.engine.events import Event, FundsChanged, Rolled, ShardsChanged, Told
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster, roster_of
from rules.engine.squad import Choice, Squad
from rules.files.squad_export import export_squad
from rules.files.squad_file import Listing, ReadSquad
from rules.files.verdict import equipment_of, verdict_of


def result_of(before: ReadSquad, after: Squad, events: Sequence[Event]) -> dict[str, Any]:
    roster, verdict = roster_of(before.pack, after), verdict_of(before)
    payments = [event.by for event in events if isinstance(event, FundsChanged)]
    rows = [row for listing in before.listings for row in _rows(roster, listing)]
    names: dict[str | None, str] = {key: row["name"] for keys, row in rows for key in keys}
    return {
        "name": after.name,
        "currency": before.pack.money_suffix,
        "words": verdict["words"],
        "income": sum(amount for amount in payments if amount > 0),
        "upkeep": -sum(amount for amount in payments if amount < 0),
        "shards": sum(event.by for event in events if isinstance(event, ShardsChanged) and event.by > 0),
        "funds": after.funds,
        "rating": squad_rating(roster).total,
        "members": [row for _, row in rows],
        "pending": [{"member": names.get(choice.member), **_question(roster, choice)} for choice in after.choices],
        "rolls": [{"member": names.get(e.member), **_roll(e)} for e in events if isinstance(e, Rolled)],
        "log": [_sentence(event) for event in events if isinstance(event, Rolled | Told)],
        "legal": verdict["legal"],
        "problems": verdict["problems"],
        "squad": export_squad(before.pack, after),
    }


def _rows(roster: Roster, listing: Listing) -> Iterator[tuple[tuple[str, ...], dict[str, Any]]]:
    """Models that were listed together stay together, unless those still alive have come to differ."""
    fighters = [roster.resolve(roster.squad.member(key)) for key in listing.keys]
    states = [_state(fighter) for fighter in fighters]
    living = [state for state in states if state["count"]] or states[:1]
    if all(state == living[0] for state in living):
        yield listing.keys, {"name": listing.name, **living[0], "count": sum(state["count"] for state in states)}
    else:
        for fighter, state in zip(fighters, states, strict=True):
            yield (fighter.key,), {"name": fighter.name, **state}


def _state(fighter: Fighter) -> dict[str, Any]:
    member = fighter.member
    return {
        "unit": fighter.unit.name,
        "count": 0 if member.status == "dead" else member.count,
        "xp": member.xp,
        "profile": dict(fighter.profile),
        "equipment": equipment_of(fighter),
        "injuries": [injury.name for injury in fighter.injuries],
        "status": member.status,
        "misses": member.misses,
        "leader": member.leader,
    }


def _question(roster: Roster, choice: Choice) -> dict[str, Any]:
    question = question_for(roster, choice)
    options = [option.label for option in question.options if not option.closed]
    return {"kind": choice.kind, "prompt": question.prompt, "options": options}


def _roll(rolled: Rolled) -> dict[str, Any]:
    purpose = rolled.purpose.partition("/")[0]
    return {"purpose": purpose, "label": rolled.label, "dice": list(rolled.dice), "outcome": rolled.outcome}


def _sentence(event: Rolled | Told) -> str:
    return event.text if isinstance(event, Told) else f"{event.label} {list(event.dice)}: {event.outcome}"
