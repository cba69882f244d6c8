"""Finds every mistake in a club's pack, by itself or on top of the rules that a campaign has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from rules.engine.names import fold, named
from rules.engine.offers.viability import check_price_of_founding, check_trial_founding
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.checks.mistakes import MAX_MISTAKES, Mistake, Place
from rules.engine.pack.overlay import NO_OVERLAY, Overlay
from rules.engine.pack.overlaying import try_overlay
from rules.engine.pack.pack import Pack
from rules.files.club_pack.reading import Finding, PackFile
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack

# A mistake in one of these cannot trip a trial founding.
APART_FROM_FOUNDING = ("tables", "scenarios")


@dataclass(frozen=True)
class CheckedPack:
    """Use the rest only if there are no `findings`."""

    findings: tuple[Finding, ...]
    own: Overlay = NO_OVERLAY  # what the file holds
    merged: Overlay = NO_OVERLAY
    pack: Pack | None = None

    @property
    def is_cut_short(self) -> bool:
        return len(self.findings) >= MAX_MISTAKES


def check_club_pack(content: bytes, book: Pack | None = None, onto: Overlay = NO_OVERLAY) -> CheckedPack:
    """Check the file against `book`, or the shipped one that it names. Raise UnreadableFile."""
    file = PackFile(content)
    if file.overlay is None:
        return CheckedPack(_findings(file, []))
    try:
        book = _book_for(file.ruleset, book)
    except UnreadableFile as error:
        return CheckedPack(_findings(file, [Mistake(("ruleset",), str(error))]))
    own = replace(file.overlay, scenarios=tuple(_beside(onto, file.overlay, file)))
    merged = onto.merged_with(own)
    pack, mistakes = try_overlay(book, merged)
    is_safe = not file.stand_ins and all(mistake.place[0] in APART_FROM_FOUNDING for mistake in mistakes)
    for faction in (faction for faction in own.factions if faction.id in pack.factions.keys() - book.factions.keys()):
        mistakes += list(check_price_of_founding(pack, faction.id)) or (
            check_trial_founding(pack, faction.id) if is_safe else ()
        )
    return CheckedPack(_findings(file, mistakes), own, merged, pack)


def _findings(file: PackFile, mistakes: list[Mistake]) -> tuple[Finding, ...]:
    findings = dict.fromkeys([*file.findings, *filter(None, map(file.locate, mistakes))])
    return tuple(sorted(findings, key=lambda finding: finding.line or 0))[:MAX_MISTAKES]


def _book_for(name: str, book: Pack | None) -> Pack:
    if book is None:
        return shipped_pack(name)
    if name and fold(name) != fold(book.ruleset.id) and not named(name, [book.ruleset]):
        raise UnreadableFile(f"This pack is for the ruleset '{name[:60]}', not '{book.ruleset.id}'.")
    return book


def _beside(onto: Overlay, own: Overlay, file: PackFile) -> Iterator[Scenario]:
    """Every campaign numbers its scenarios from club-1, so those of another club are told apart by name."""
    ids = {fold(scenario.name): scenario.id for scenario in onto.scenarios}
    taken = {scenario.id for scenario in (*onto.scenarios, *own.scenarios)}
    free = (key for number in count(1) if (key := f"club-{number}") not in taken)
    origins: dict[Place, Place] = {}
    for scenario in own.scenarios:
        key = scenario.id
        if re.fullmatch("club-[0-9]+", key):
            key = ids.get(fold(scenario.name)) or (next(free) if key in ids.values() else key)
        origins["scenarios", key] = file.origins["scenarios", scenario.id]
        yield replace(scenario, id=key)
    file.origins.update(origins)
