"""Runs the post-game sequence on a file, making only the choices that nearly every player would."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from rules.engine.aftermath.choices import routine_command
from rules.engine.aftermath.report_checks import check_report
from rules.engine.commands import Command, OpenAftermath
from rules.engine.decide import decide
from rules.engine.dice import SeededDice
from rules.engine.events import Event, apply_all
from rules.engine.names import counted, fold, suggest
from rules.engine.pack.checks.mistakes import Place
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Deeds, Report
from rules.files.aftermath_result import result_of
from rules.files.aftermath_schema import AftermathFile, BattleEntry, DeedsEntry, DiceEntry
from rules.files.documents import Document, convert_document, load_document, refuse_later_format, value_in
from rules.files.glossary import Index, L, glossary_of
from rules.files.scripted_dice import ScriptedDice
from rules.files.squad_file import ReadSquad, resolve_squad
from rules.files.squad_schema import SQUAD_FORMAT

# Several times the largest legal squad. Every casualty's roll looks at the whole roster.
MAX_MODELS = 100

T = TypeVar("T")


def run_aftermath(content: bytes, seed: int, pack: Pack | None = None) -> dict[str, Any]:
    """Return the result as plain data. Raise UnreadableFile if the file is wrong or could not be true."""
    document = load_document(content)
    refuse_later_format(value_in(document.data, "squad"), "squad file", SQUAD_FORMAT)
    file = convert_document(document, AftermathFile)
    read = resolve_squad(file.squad, pack)
    reader = _Reader(document, read)
    command: Command | None = OpenAftermath(reader.report(file.battle))
    dice = ScriptedDice(reader.scripts(file.dice), SeededDice(str(seed)))

    squad = replace(read.squad, phase="active")
    events: list[Event] = []
    while command:
        decided = decide(read.pack, squad, command, dice)
        events += decided
        squad = apply_all(squad, decided)
        command = routine_command(roster_of(read.pack, squad))
    reader.refuse_leftovers()
    return {**result_of(read, squad, events), "seed": seed}


class _Reader:
    """Turns the file's names into the engine's keys, and says where a mistake is."""

    def __init__(self, document: Document, read: ReadSquad) -> None:
        self.fault = document.fault
        self.pack = read.pack
        self.glossary = glossary_of(read.pack)
        self.roster = roster_of(read.pack, read.squad)
        if read.problems:
            raise self.fault(("squad",), " ".join(problem.message for problem in read.problems[:10]))
        if (models := sum(fighter.member.count for fighter in self.roster.fighters)) > MAX_MODELS:
            raise self.fault(("squad",), f"{models} models are more than the limit of {MAX_MODELS} for a battle.")
        self.names: dict[str, list[tuple[str, ...]]] = defaultdict(list)
        for listing in read.listings:
            self.names[listing.name].append(listing.keys)
            for key in listing.keys if len(listing.keys) > 1 else ():
                self.names[read.squad.member(key).name].append((key,))
        self.given: dict[Place, tuple[int, deque[int]]] = {}

    def report(self, battle: BattleEntry) -> Report:
        scenarios = self.glossary.scenarios
        if not (scenario := battle.scenario or self.pack.ruleset.default_scenario):
            raise self.fault(("battle",), "the key 'scenario' is missing.")
        if not (found := scenarios.find(scenario)):
            raise self.fault(("battle", "scenario"), scenarios.complain(battle.scenario))
        deeds = {f.key: Deeds(member=f.key) for f in self.roster.team}
        assets = [
            self._find(("battle", "assets_lost"), self.glossary.assets, name)[0].id for name in battle.assets_lost
        ]
        places: dict[str | None, Place] = {}
        for place, fighters, entry in self._by_member(("battle", "members"), battle.members):
            for fighter, share in zip(fighters, self._share_out(place, fighters, entry), strict=True):
                places[fighter.key] = place
                if fighter.can_fight:
                    assets += [asset.id for name in share.used for asset in self.glossary.assets.find(name)[:1]]
                    deeds[fighter.key] = self._deeds(place, fighter, share)
                elif share != DeedsEntry():
                    raise self.fault(place, f"{fighter.name} {fighter.absence}, so took no part in this one.")
        rating, leader = squad_rating(self.roster).total, self.roster.leader
        report = Report(
            battle="file",
            scenario=found[0].id,
            result=battle.result,
            rating=rating,
            opponent_rating=rating if battle.opponent_rating is None else battle.opponent_rating,
            leader=leader.key if leader else None,
            deeds=tuple(deeds.values()),
            versus_player=battle.versus_player,
            bonus=battle.bonus,
            assets_lost=tuple(assets),
        )
        if problems := list(check_report(self.roster, report)):
            place = places.get(problems[0].member, ("battle",))
            raise self.fault(place, " ".join(problem.message for problem in problems[:10]))
        return report

    def scripts(self, dice: DiceEntry) -> dict[str, deque[int]]:
        scripts = {}
        for purpose, given in asdict(dice).items():
            if not isinstance(given, dict):
                scripts[purpose] = self._script(("dice", purpose), given)
                continue
            for place, fighters, faces in self._by_member(("dice", purpose), given):
                script = self._script(place, faces)
                scripts |= {f"{purpose}/{fighter.key}": script for fighter in fighters}
        return scripts

    def refuse_leftovers(self) -> None:
        for place, (given, left) in self.given.items():
            if left:
                needed = given - len(left)
                raise self.fault(place, f"dice are left over: {counted(given, 'die', 'dice')} given, {needed} needed.")

    def _script(self, place: Place, faces: tuple[int, ...]) -> deque[int]:
        script = deque(faces)
        self.given[place] = len(faces), script
        return script

    def _by_member(self, within: Place, entries: Mapping[str, T]) -> Iterator[tuple[Place, list[Fighter], T]]:
        seen: set[str] = set()
        for name, entry in entries.items():
            place, wanted = (*within, name), fold(name)
            found = self.names.get(name) or [k for known, ks in self.names.items() if fold(known) == wanted for k in ks]
            if not found:
                raise self.fault(place, f"the squad has no member called '{name[:120]}'.{suggest(name, self.names)}")
            if len(found) > 1:
                raise self.fault(place, f"{len(found)} members are called '{name}'. Give each a name of its own.")
            if not seen.isdisjoint(found[0]):
                raise self.fault(place, "this member is given twice.")
            seen.update(found[0])
            yield place, [self.roster.fighter(key) for key in found[0]], entry

    def _share_out(self, place: Place, fighters: list[Fighter], entry: DeedsEntry) -> list[DeedsEntry]:
        """Divide the deeds of identical models listed together, where it does not matter who did what."""
        first, models = fighters[0], len(fighters)
        if models == 1:
            return [entry]
        if entry.out_of_action > models:
            raise self.fault(place, f"of {models} models, {entry.out_of_action} cannot have gone out of action.")
        if replace(entry, out_of_action=0, kills=entry.kills if first.gains_xp else 0) != DeedsEntry():
            raise self.fault(place, f"say which model did this: '{first.name}' or '{fighters[1].name}', for instance.")
        return [
            DeedsEntry(out_of_action=int(index < entry.out_of_action), kills=0 if index else entry.kills)
            for index in range(models)
        ]

    def _deeds(self, place: Place, fighter: Fighter, entry: DeedsEntry) -> Deeds:
        """What a member `used` may be something of the base's, which the report counts apart."""
        glossary = self.glossary

        def carried(key: str, names: Iterable[str]) -> tuple[str, ...]:
            rows = (self._find((*place, key), glossary.items, name) for name in names)
            return tuple(min(found, key=lambda item: item not in fighter.items).id for found in rows)

        ids = {
            "used": carried("used", (name for name in entry.used if not glossary.assets.find(name))),
            "broken": carried("broken", entry.broken),
            "damage": tuple(self._find((*place, "damage"), glossary.injuries, name)[0].id for name in entry.damage),
        }
        return Deeds(member=fighter.key, **{**asdict(entry), **ids})

    def _find(self, place: Place, index: Index[L], name: str) -> list[L]:
        if not (found := index.find(name)):
            raise self.fault(place, index.complain(name))
        return found
