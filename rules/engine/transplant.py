"""Whether a squad made under one version of the rules can be read under another."""

from collections.abc import Iterator, Mapping

from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.squad import Squad


def check_known(pack: Pack, squad: Squad) -> Iterator[Problem]:
    members = squad.members
    gear = [*squad.stash, *(gear for member in members for gear in member.gear)]
    used: list[tuple[Mapping[str, object], list[str]]] = [
        (pack.factions, [squad.faction]),
        (pack.units, [unit for member in members for unit in (member.unit, member.hired_as) if unit]),
        (pack.options, [pick.id for pick in (*squad.options, *(pick for m in members for pick in m.options))]),
        (pack.items, [piece.item for piece in gear]),
        (pack.upgrades, [piece.upgrade for piece in gear if piece.upgrade]),
        (pack.skills, [pick.id for member in members for pick in member.skills]),
        (pack.injuries, [injury for member in members for injury in member.injuries]),
        (pack.assets, [*squad.assets, *squad.ruins]),
    ]
    for index, keys in used:
        for key in sorted(set(keys) - index.keys()):
            yield Problem("unknown-name", f"These rules have no '{pack.name_of(key)}'.", subject=key)
