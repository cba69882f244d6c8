"""Commands on two squads: a captive's own squad settles its fate, and the captor disposes of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from rosters.journal.replay import replay
from rosters.journal.rewriting import Rewrite
from rosters.models import JournalEntry
from rules.engine import commands
from rules.engine.aftermath.captives import FATAL
from rules.engine.commands import Command
from rules.engine.roster.roster import roster_of
from rules.engine.trading.stowing import loose_gear
from rules.versions import pack_of

Amendment = tuple[JournalEntry, Command | None]


@dataclass(frozen=True)
class Pair:
    """The entries about one captive. An exchange is two pairs, and a captive freed for nothing has no captor's."""

    own: JournalEntry
    settle: commands.SettleCaptive
    captors: JournalEntry | None = None
    dispose: commands.DisposeOfCaptive | None = None

    @property
    def entries(self) -> list[JournalEntry]:
        return [self.own, self.captors] if self.captors else [self.own]


def pairs_in(deal: Sequence[JournalEntry]) -> list[Pair]:
    """`deal` is the standing entries of one deal."""
    disposals = [(entry, entry.command) for entry in deal if isinstance(entry.command, commands.DisposeOfCaptive)]
    return [
        Pair(entry, entry.command, *next((half for half in disposals if half[0].squad_id != entry.squad_id), ()))
        for entry in deal
        if isinstance(entry.command, commands.SettleCaptive)
    ]


def amend_deal(
    deal: Sequence[JournalEntry], plans: Mapping[int, Rewrite], fought_since: Mapping[int, bool]
) -> Iterator[Amendment]:
    """Yield what a deal's entries must become to agree with each other under these plans.

    `fought_since` says, by squad id, whether the squad has played a game since the deal.
    """
    pairs = pairs_in(deal)
    fallen = [pair for pair in pairs if not all(_stands(entry, plans) for entry in pair.entries)]
    for pair in pairs:
        if pair in fallen or (fallen and not fought_since[pair.own.squad_id]):
            yield from ((entry, None) for entry in pair.entries)
        elif pair.captors and pair.dispose and fallen:
            # There is nobody to exchange it for, but the games that it has played since stand. So it was let go.
            yield pair.own, replace(pair.settle, fate="released")
            yield pair.captors, replace(pair.dispose, fate="released")
        elif pair.captors and pair.dispose and pair.settle.fate in FATAL and pair.own.squad_id in plans:
            plan = plans[pair.own.squad_id]
            earlier = takewhile(lambda entry: entry.deal != deal[0].deal, [*plan.kept, *plan.entries])
            captive = roster_of(pack_of(pair.own.rules_id), replay(earlier)).fighter(pair.settle.member)
            yield pair.captors, replace(pair.dispose, gear=tuple(loose_gear(captive)))


def _stands(entry: JournalEntry, plans: Mapping[int, Rewrite]) -> bool:
    plan = plans.get(entry.squad_id)
    return plan is None or any(other.origin == entry.origin for other in (*plan.kept, *plan.entries))
