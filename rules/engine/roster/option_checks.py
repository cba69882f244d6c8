"""Whether a squad's or a member's options are ones that it may have."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.names import fold, listed
from rules.engine.pack.catalogue import OptionSet
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.squad import MAX_NAME, Member, Pick


def room_in(choice: OptionSet, member: Member | None) -> int:
    """Return how many options of the set its holder may have."""
    return 1 + (len(member.skills) if member and choice.per_skill else 0)


def taken_from(pack: Pack, choice: OptionSet, picks: tuple[Pick, ...]) -> list[Pick]:
    return [pick for pick in picks if pack.options[pick.id] in choice.options]


def is_written(text: str | None) -> bool:
    """Whether what a player has written can stand as a name."""
    return text is not None and bool(fold(text)) and len(text) <= MAX_NAME and text.isprintable()


def check_options(
    pack: Pack, sets: tuple[OptionSet, ...], picks: tuple[Pick, ...], member: Member | None = None
) -> Iterator[Problem]:
    """The picks are the member's or, without one, the squad's."""
    name, key = (member.name, member.key) if member else (f"This {pack.words.squad}", None)
    offered = {option.id for choice in sets for option in choice.options}
    for pick in picks:
        option = pack.options[pick.id]
        if pick.id not in offered:
            yield Problem("not-allowed", f"{option.name} is not an option for {name}.", key, pick.id)
        elif option.free_text and not is_written(pick.argument):
            message = f"{option.name} needs a name, of up to {MAX_NAME} characters."
            yield Problem("missing-choice", message, key, pick.id)
        elif not option.free_text and pick.argument not in (option.arguments or (None,)):
            wanted = f"must name one of {listed(option.arguments, 'or')}" if option.arguments else "takes no argument"
            yield Problem("missing-choice", f"{option.name} {wanted}.", key, pick.id)
        elif member and member.xp < option.from_xp:
            message = f"{option.name} needs {option.from_xp} {pack.words.xp}; {name} has {member.xp}."
            yield Problem("not-yet", message, key, pick.id)
    for choice in sets:
        taken, room = taken_from(pack, choice, picks), room_in(choice, member)
        if len(taken) > room:
            names = listed(pick.argument or pack.options[pick.id].name for pick in taken)
            message = f"{name} may have {room if room > 1 else 'one'} {choice.name}, not {len(taken)}: {names}."
            yield Problem("item-limit", message, key, choice.name, len(taken) - room)
        elif max(Counter(fold(pick.argument or pick.id) for pick in taken).values(), default=0) > 1:
            yield Problem("item-limit", f"{name} has that {choice.name} already.", key, f"{choice.name}/twice")
        elif choice.required and not taken:
            message = f"{name} must choose a {choice.name}: {listed((o.name for o in choice.options), 'or')}."
            yield Problem("missing-choice", message, key, choice.name, shortfall=True)
