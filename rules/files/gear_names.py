"""Decides which armoury row a written name means. Reading and writing share it, so they cannot disagree."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.pack.pack import Pack
from rules.engine.roster.access import check_access
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import grip_of
from rules.engine.roster.prices import gear_name, list_price
from rules.engine.roster.roster import Roster
from rules.engine.roster.stash import possible_users
from rules.engine.squad import Gear, Member
from rules.files.glossary import glossary_of, nearness

_GRIPS = ("none", "one", "basic", "two")


def meanings(pack: Pack, text: str) -> list[Gear]:
    """Return every row that the text could mean, with the upgrade that it names, if any."""
    items = glossary_of(pack).items
    if found := items.find(text):
        return [Gear(item.id) for item in found]
    for upgrade in pack.upgrades.values():
        if found := items.find(without_prefix(text, upgrade.prefix)):
            return [Gear(item.id, upgrade.id) for item in found]
    return []


def without_prefix(text: str, prefix: str) -> str:
    """Drop a leading word, however it is spaced or hyphenated."""
    letters = r"[\W_]*".join(re.escape(letter) for letter in prefix if letter.isalnum())
    return re.sub(rf"^{letters}[\W_]*", "", text, flags=re.IGNORECASE)


def read_gear(roster: Roster, member: Member, texts: Sequence[str]) -> list[Gear | None]:
    """Return the gear that each known name means on this member, or None for what it has anyway."""
    chosen: list[Gear | None] = []
    # Twice, because one item can open or close another: a suit opens the weapons made for it.
    for _ in range(2):
        fighter = roster.resolve(replace(member, gear=tuple(dict.fromkeys(gear for gear in chosen if gear))))
        best = {text: _best_for(fighter, text) for text in set(texts)}
        implied = Counter(item.id for item in (*fighter.issued, fighter.free_item) if item)
        chosen = [None if _use_up(implied, roster.pack, text) else best[text] for text in texts]
    return chosen


def _use_up(implied: Counter[str], pack: Pack, text: str) -> bool:
    items = glossary_of(pack).items
    if items.is_id(text):
        return False
    for item in items.find(text):
        if implied[item.id]:
            implied[item.id] -= 1
            return True
    return False


def _best_for(fighter: Fighter, text: str) -> Gear:
    """Return the cheapest row that the model may use or, failing that, the one that it comes nearest to."""

    def rank(gear: Gear) -> tuple[int, ...]:
        item = fighter.pack.items[gear.item]
        near = nearness(item.faction, fighter.faction)
        if problem := next(check_access(fighter, gear), None):
            return 1, problem.code != "not-yet", item.cost is None, near
        return 0, list_price(fighter.pack, gear), near, _GRIPS.index(grip_of(fighter, item))

    rows = meanings(fighter.pack, text)
    return rows[0] if len(rows) == 1 else min(rows, key=rank)


def read_stashed(roster: Roster, text: str) -> Gear:
    """Return the cheapest row of a known name that anyone in the squad could use."""

    def rank(gear: Gear) -> tuple[int, ...]:
        item = roster.pack.items[gear.item]
        near = nearness(item.faction, roster.faction.id)
        if item.cost is None or not possible_users(roster, gear):
            return 1, item.cost is None, near
        return 0, item.cost, near

    rows = meanings(roster.pack, text)
    return rows[0] if len(rows) == 1 else min(rows, key=rank)


def write_gear(roster: Roster, member: Member) -> list[str]:
    """Return names that `read_gear` reads as the member's gear, with an id only where a name would not do."""
    pack, free = roster.pack, roster.resolve(member).free_item
    wanted: list[Gear | None] = [Gear(gear.item, gear.upgrade) for gear in member.gear]
    texts = [gear_name(pack, gear) for gear in member.gear]
    if free and Gear(free.id) in wanted:
        # The first one listed is the free one, so a bought one needs it listed too.
        place = wanted.index(Gear(free.id))
        wanted.insert(place, None)
        texts.insert(place, free.name)
    while True:
        read = read_gear(roster, member, texts)
        mended = [
            _by_id(pack, gear) if gear and gear != got else text
            for text, gear, got in zip(texts, wanted, read, strict=True)
        ]
        if mended == texts:
            return texts
        texts = mended


def write_stashed(roster: Roster, gear: Gear) -> str:
    name = gear_name(roster.pack, gear)
    return name if read_stashed(roster, name).item == gear.item else _by_id(roster.pack, gear)


def _by_id(pack: Pack, gear: Gear) -> str:
    return f"{pack.upgrades[gear.upgrade].prefix} {gear.item}" if gear.upgrade else gear.item
