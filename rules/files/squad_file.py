"""Reads a squad file into a draft squad."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from rules.engine.aftermath.report_checks import working_weapons
from rules.engine.names import fold, listed, suggest
from rules.engine.pack.catalogue import OptionSet, Unit
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.engine.roster.advance_checks import names_a_stat
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.ranks import risen
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_MEMBERS, MAX_NAME, Member, Pick, Squad
from rules.files.documents import UnreadableFile, convert_document, load_document, refuse_later_format
from rules.files.gear_names import meanings, read_gear, read_stashed, without_prefix
from rules.files.glossary import glossary_of, nearest
from rules.files.leaders import may_lead, presumed_leader
from rules.files.packs import shipped_pack, shipped_rulesets
from rules.files.squad_schema import SQUAD_FORMAT, MemberEntry, SquadFile

__all__ = ["Listing", "ReadSquad", "SquadFile", "read_squad", "resolve_squad"]

MAX_ITEMS = 5000
MAX_UNKNOWN_NAMES = 1000
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


@dataclass(frozen=True)
class Listing:
    """One entry under `members`. Models that cannot form a group become a member each."""

    name: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class ReadSquad:
    pack: Pack
    squad: Squad
    problems: tuple[Problem, ...]  # what had to be left out; the squad's own are for `check_squad` to find
    listings: tuple[Listing, ...]


def read_squad(content: bytes, pack: Pack | None = None) -> ReadSquad:
    """Read a squad under `pack`, or under the shipped ruleset that it names. Raise UnreadableFile."""
    document = load_document(content)
    refuse_later_format(document.data, "squad file", SQUAD_FORMAT)
    return resolve_squad(convert_document(document, SquadFile), pack)


def resolve_squad(file: SquadFile, pack: Pack | None = None) -> ReadSquad:
    if pack is None:
        if not file.ruleset:
            raise UnreadableFile(f"The key 'ruleset' is missing. Give {listed(shipped_rulesets(), 'or')}.")
        pack = shipped_pack(file.ruleset)
    ruleset = pack.ruleset
    if file.ruleset and fold(file.ruleset) not in map(fold, (ruleset.id, ruleset.name, *ruleset.aliases)):
        raise UnreadableFile(f"This squad is for the ruleset '{file.ruleset}', not {ruleset.name}.")
    return _Reader(pack, file).read()


def _one_line(name: str) -> str:
    return _UNPRINTABLE.sub(" ", name).strip()


class _Reader:
    def __init__(self, pack: Pack, file: SquadFile) -> None:
        self.pack = pack
        self.file = file
        self.glossary = glossary_of(pack)
        self.problems: list[Problem] = []
        self.members: list[Member] = []
        self.listings: list[Listing] = []
        self.entries: dict[str, MemberEntry] = {}
        self.faction = self._faction()

    def read(self) -> ReadSquad:
        file, faction = self.file, self.pack.factions[self.faction]
        options = tuple(self._options(file.options, faction.options, None))
        for entry in file.members:
            self._enrol(entry)
        if (items := sum(len(entry.equipment) for entry in self.entries.values())) > MAX_ITEMS:
            raise UnreadableFile(f"The members have {items} items between them, more than the limit of {MAX_ITEMS}.")
        squad = Squad(
            name=_one_line(file.name) or faction.name,
            faction=faction.id,
            options=options,
            members=tuple(self.members),
            budget=self.pack.ruleset.starting_funds if file.budget is None else file.budget,
            funds=file.funds,
            shards=file.shards,
            battles=file.battles,
            hired=len(self.members),
            assets=tuple(self._assets(file.assets)),
            ruins=tuple(self._assets(file.ruins)),
        )
        # Who leads decides what each may carry, and that decides which rows the names mean.
        squad = self._stock(self._equip(self._name_leader(squad)))
        if squad.is_founding:
            squad = replace(squad, funds=squad.budget - squad_cost(Roster(self.pack, squad)).total)
        return ReadSquad(self.pack, squad, tuple(self.problems), tuple(self.listings))

    def _unknown(self, message: str, key: str | None) -> None:
        self.problems.append(Problem("unknown-name", message, key, message))
        if len(self.problems) > MAX_UNKNOWN_NAMES:
            first = self.problems[0].message
            raise UnreadableFile(f"More names are unknown than the limit of {MAX_UNKNOWN_NAMES}. The first: {first}")

    def _faction(self) -> str:
        """Return the faction named or, so that the rest can still be checked, the one that most units belong to."""
        if found := self.glossary.factions.find(self.file.faction):
            return found[0].id
        units = (unit for entry in self.file.members for unit in self.glossary.units.find(entry.unit))
        owners = Counter(unit.faction for unit in units)
        likeliest = max(self.pack.factions.values(), key=lambda faction: owners[faction.id])
        complaint = self.glossary.factions.complain(self.file.faction)
        self._unknown(f"{complaint} The rest was read as {likeliest.name}.", None)
        return likeliest.id

    def _enrol(self, entry: MemberEntry) -> None:
        units = self.glossary.units.find(entry.unit)
        if not units:
            self._unknown(self.glossary.units.complain(entry.unit), None)
            return
        unit = nearest(units, self.faction)
        first = self._member(entry, unit, f"m{len(self.members) + 1}")
        models = [first]
        if entry.count > 1 and self.pack.roles[unit.role].group == 1:
            stem, before = first.name[: MAX_NAME - 4].rstrip(), len(self.members)
            numbers = range(1, entry.count + 1)
            models = [replace(first, key=f"m{before + n}", name=f"{stem} {n}", count=1) for n in numbers]
        if len(self.members) + len(models) > MAX_MEMBERS:
            raise UnreadableFile(
                f"With every Hero counted, the squad has more than the limit of {MAX_MEMBERS} members."
            )
        self.members += models
        self.listings.append(Listing(first.name, tuple(model.key for model in models)))
        entry = replace(entry, equipment=tuple(self._known_items(entry.equipment, first.key)))
        self.entries |= {model.key: entry for model in models}

    def _member(self, entry: MemberEntry, unit: Unit, key: str) -> Member:
        advances = list(self._advances(entry.advances, key))
        return Member(
            key=key,
            unit=unit.id,
            name=_one_line(entry.name) or unit.name,
            count=entry.count,
            xp=(unit.starting_xp or 0) if entry.xp is None else entry.xp,
            options=tuple(self._options(entry.options, unit.options, key)),
            raised=tuple(advance for advance in advances if isinstance(advance, str)),
            skills=tuple(advance for advance in advances if isinstance(advance, Pick)),
            injuries=tuple(self._injuries(entry.injuries, key)),
            misses=entry.misses,
            wounds_lost=entry.wounds_lost,
            status="captured" if entry.captured else "active",
            has_fought=self.file.battles > 0 and entry.has_fought is not False,
            hired_as=self._first_unit(entry.hired_as, unit, key),
            benched=entry.benched and self.pack.ruleset.picks_team,
        )

    def _first_unit(self, text: str, unit: Unit, key: str) -> str | None:
        found = self.glossary.units.find(text)
        if text and not found:
            self._unknown(self.glossary.units.complain(text), key)
        first = nearest(found, self.faction) if found else unit
        return None if first is unit else first.id

    def _assets(self, texts: Sequence[str]) -> Iterator[str]:
        for text in texts:
            if found := self.glossary.assets.find(text):
                yield found[0].id
            elif self.pack.assets:
                self._unknown(self.glossary.assets.complain(text), None)
            else:
                self._unknown(f"{self.pack.ruleset.name} has no assets, so none called '{text}'.", None)

    def _options(self, texts: Sequence[str], sets: Sequence[OptionSet], key: str | None) -> Iterator[Pick]:
        index = self.glossary.options
        offered = {option.id for choice in sets for option in choice.options}
        written_in = [option for choice in sets for option in choice.options if option.free_text]
        for text in texts:
            name, _, argument = (text, "", "") if index.find(text) else text.partition(":")
            found = index.find(name.strip())
            if not found and written_in:
                suggesting = [option for option in written_in if fold(text) in map(fold, option.arguments)]
                found, argument = suggesting or written_in, text
            if not found:
                self._unknown(index.complain(name), key)
                continue
            option = min(found, key=lambda option: option.id not in offered)
            if option.free_text:
                yield Pick(option.id, _one_line(argument) or None)
            else:
                yield Pick(option.id, self._argument(option.name, argument, option.arguments, key))

    def _advances(self, texts: Sequence[str], key: str) -> Iterator[str | Pick]:
        """Yield a stat's name, or a skill."""
        index, stats = self.glossary.skills, self.pack.ruleset.stats
        any_name = next((skill for skill in self.pack.skills.values() if skill.free_text), None)
        for text in texts:
            name, _, argument = (text, "", "") if index.find(text) else text.partition(":")
            if stat := next((stat for stat in stats if fold(stat) == fold(text.replace("+1", ""))), None):
                yield stat
            elif found := index.find(name.strip()):
                skill = nearest(found, self.faction)
                if skill.free_text:
                    yield Pick(skill.id, _one_line(argument) or None)
                else:
                    yield Pick(
                        skill.id, self._argument(skill.name, argument, stats if names_a_stat(skill) else (), key)
                    )
            elif any_name:
                yield Pick(any_name.id, _one_line(text))
            else:
                self._unknown(index.complain(name, *stats), key)

    def _argument(self, name: str, text: str, known: Sequence[str], key: str | None) -> str | None:
        argument = next((argument for argument in known if fold(argument) == fold(text)), None)
        if argument is None and text.strip():
            self._unknown(f"{name} has no choice called '{text.strip()}'.{suggest(text, known)}", key)
        return argument

    def _injuries(self, texts: Sequence[str], key: str) -> Iterator[str]:
        for text in texts:
            if found := self.glossary.injuries.find(text):
                yield found[0].id
            else:
                self._unknown(self.glossary.injuries.complain(text), key)

    def _known_items(self, texts: Sequence[str], key: str | None) -> Iterator[str]:
        for text in texts:
            if meanings(self.pack, text):
                yield text
            elif upgrade := next((u for u in self.pack.upgrades.values() if fold(u.name) == fold(text)), None):
                self._unknown(f"Say which one is meant: write '{upgrade.prefix}' before the item's own name.", key)
            else:
                plain = min((without_prefix(text, u.prefix) for u in self.pack.upgrades.values()), key=len, default="")
                self._unknown(self.glossary.items.complain(plain or text), key)

    def _name_leader(self, squad: Squad) -> Squad:
        roster = Roster(self.pack, squad)
        leader, words = None, self.pack.words
        for fighter in (f for f in roster.fighters if self.entries[f.key].leader):
            if leader:
                both = f"both {leader.name} and {fighter.name} are marked as leading"
                message = f"A {words.squad} has one {words.leader} in command; {both}."
                self.problems.append(Problem("role-limit", message, fighter.key, "leader"))
            elif may_lead(roster, fighter):
                leader = fighter
            else:
                message = f"{fighter.name} cannot lead: only an heir can, once the first {words.leader} is lost."
                self.problems.append(Problem("not-allowed", message, fighter.key, "leader"))
        leader = leader or presumed_leader(roster, {key for key, e in self.entries.items() if e.leader is False})
        key = leader.key if leader else None
        return replace(squad, members=tuple(replace(member, leader=member.key == key) for member in squad.members))

    def _equip(self, squad: Squad) -> Squad:
        roster = Roster(self.pack, squad)
        members = []
        for member in squad.members:
            entry = self.entries[member.key]
            # Its XP may have raised it to a unit with other lists, and then its gear may raise it again.
            member = risen(self.pack, member)
            member = risen(
                self.pack, replace(member, gear=tuple(filter(None, read_gear(roster, member, entry.equipment))))
            )
            members.append(replace(member, broken=tuple(self._broken(roster.resolve(member), entry.broken))))
        return replace(squad, members=tuple(members))

    def _broken(self, fighter: Fighter, texts: Sequence[str]) -> Iterator[str]:
        working = working_weapons(fighter)
        for text in texts:
            if item := next((item.id for item in self.glossary.items.find(text) if item.id in working), None):
                working.remove(item)
                yield item
            else:
                self._unknown(f"{fighter.name} is not a vehicle with a '{text}' that could be destroyed.", fighter.key)

    def _stock(self, squad: Squad) -> Squad:
        roster = Roster(self.pack, squad)
        texts = list(self._known_items(self.file.stash, None))
        rows = {text: read_stashed(roster, text) for text in set(texts)}
        return replace(squad, stash=tuple(rows[text] for text in texts))
