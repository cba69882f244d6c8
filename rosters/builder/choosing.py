"""A squad's variant or tactic, or a member's Mark, loadout or discipline."""

from dataclasses import dataclass

from rules.engine import commands
from rules.engine.offers.offers import Offer, offer, option_offers, picks_of
from rules.engine.pack.catalogue import Option, OptionSet
from rules.engine.roster.naming import pick_name
from rules.engine.roster.option_checks import room_in, taken_from
from rules.engine.roster.roster import Roster
from rules.engine.squad import Pick

# An option that the player names is tried out under this name, which the form then replaces.
STAND_IN = "to be named"


@dataclass(frozen=True)
class Choosing:
    name: str
    taken: str
    is_due: bool  # it was left for later, and there is room for it
    clear: Offer | None
    options: list[tuple[Option, Offer]]
    write_ins: list[tuple[Option, Offer]]


def choosing(roster: Roster, choice: OptionSet, member: str | None = None) -> Choosing:
    pack, holder = roster.pack, roster.squad.member(member) if member else None
    held = (holder or roster.squad).options
    taken = taken_from(pack, choice, held)
    others = tuple(pick for pick in held if pick not in taken)
    has_room = len(taken) < room_in(choice, holder)
    kept = held if has_room else (*others, *taken[:-1])
    offers = zip(picks_of(choice), option_offers(roster, choice, member), strict=True)
    listed = [(pack.options[pick.id], way) for pick, way in offers if pick not in held]
    return Choosing(
        name=choice.name,
        taken=" and ".join(_name(roster, choice, pick) for pick in taken),
        is_due=choice.open and has_room,
        clear=offer(roster, "", commands.SetOptions(others, member)) if taken and not choice.required else None,
        options=[(option, way) for option, way in listed if not option.free_text],
        write_ins=[
            (option, offer(roster, option.name, commands.SetOptions((*kept, Pick(option.id, STAND_IN)), member)))
            for option in choice.options
            if option.free_text
        ],
    )


def _name(roster: Roster, choice: OptionSet, pick: Pick) -> str:
    """The set's name is shown already."""
    return pick_name(roster.pack, pick).removeprefix(f"{choice.name}: ")
