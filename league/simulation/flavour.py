"""The invented names and stories that suit each book, from `flavours/`. Nothing here changes how a bot plays."""

from functools import cache
from pathlib import Path

import msgspec

from rules.engine.pack.pack import Pack
from rules.engine.record import Record

FLAVOURS = Path(__file__).parent / "flavours"


class Tongue(Record, frozen=True, kw_only=True):
    squads: tuple[str, ...]
    given: tuple[str, ...]
    family: tuple[str, ...]
    groups: tuple[str, ...] = ()  # without any, a group or a machine is named as one model is
    machines: tuple[str, ...] = ()


class Stories(Record, frozen=True, kw_only=True):
    openings: tuple[str, ...]
    feats: tuple[str, ...]  # of a {hero}
    victories: tuple[str, ...]  # of a {winner} over a {loser}
    stalemate: str


class DemoLeague(Record, frozen=True, kw_only=True):
    name: str
    premise: str
    organiser: str
    players: tuple[str, ...]  # an even number, so that nobody has a bye
    force: str = ""  # a non-player force, for one game


class Flavour(Record, frozen=True, kw_only=True):
    demo: DemoLeague
    stories: Stories
    write_ins: tuple[str, ...]  # for a skill that its player names
    common_tongue: Tongue  # for mercenaries, and for any faction without its own, such as a club's
    tongues: dict[str, Tongue]

    def tongue_of(self, faction: str | None) -> Tongue:
        return self.tongues.get(faction or "", self.common_tongue)


def flavour_of(pack: Pack) -> Flavour:
    return _read(pack.ruleset.id)


@cache
def _read(ruleset: str) -> Flavour:
    return msgspec.yaml.decode((FLAVOURS / f"{ruleset}.yaml").read_bytes(), type=Flavour)
