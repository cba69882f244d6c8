"""Whether a squad's or a member's options are ones that it may have."""

from collections.abc import Iterator

from rules.engine.names import listed
from rules.engine.pack.catalogue import OptionSet
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.squad import Pick


def check_options(
    pack: Pack, sets: tuple[OptionSet, ...], picks: tuple[Pick, ...], name: str, key: str | None = None
) -> Iterator[Problem]:
    offered = {option.id for choice in sets for option in choice.options}
    for pick in picks:
        option = pack.options[pick.id]
        if pick.id not in offered:
            yield Problem("not-allowed", f"{option.name} is not an option for {name}.", key, pick.id)
        elif pick.argument not in (option.arguments or (None,)):
            wanted = f"must name one of {listed(option.arguments, 'or')}" if option.arguments else "takes no argument"
            yield Problem("missing-choice", f"{option.name} {wanted}.", key, pick.id)
    for choice in sets:
        taken = [pack.options[pick.id].name for pick in picks if pack.options[pick.id] in choice.options]
        if len(taken) > 1:
            message = f"{name} may have one {choice.name}, not {len(taken)}: {listed(taken)}."
            yield Problem("item-limit", message, key, choice.name, len(taken) - 1)
        elif choice.required and not taken:
            message = f"{name} must choose a {choice.name}: {listed((o.name for o in choice.options), 'or')}."
            yield Problem("missing-choice", message, key, choice.name, shortfall=True)
