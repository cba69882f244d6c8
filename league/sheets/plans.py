"""What importing a sheet would do. The page shows a plan, and the service carries one out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import msgspec

from league.battles.imported import scenario_ids
from league.campaigns.models import MAX_ENTRIES, Campaign, Entry
from league.sheets.forces import new_entry
from league.sheets.models import Sheet
from league.sheets.names import Name, Target, match_names
from league.sheets.reading.cells import Worksheet
from league.sheets.reading.columns import Layout
from league.sheets.reading.dates import Order
from league.sheets.reading.games import Reading, WrittenGame, read_games
from league.sheets.repeats import Gist, find_repeats, gists_in
from rules.engine.names import fold
from rules.engine.pack.words import Words
from rules.engine.problems import Problem
from rules.engine.record import Record


class Choices(Record, frozen=True, kw_only=True):
    """How to read a sheet."""

    layouts: tuple[Layout | None, ...]  # for each worksheet; None leaves it out
    order: Order | None = None
    targets: dict[str, Target] = msgspec.field(default_factory=dict)  # by each name's key
    without_bad_rows: bool = False


@dataclass
class Plan:
    reading: Reading
    entries: list[Entry]
    words: Words
    names: list[Name] = field(default_factory=list)
    new: list[WrittenGame] = field(default_factory=list)
    repeated: int = 0
    disputed: list[tuple[WrittenGame, int]] = field(
        default_factory=list
    )  # with the id of the battle that ended otherwise
    name_problems: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # all that stops the import

    @property
    def targets(self) -> dict[str, Target]:
        """What each name stands for. One that is a misspelling of another follows it."""
        own = {name.text: name.target for name in self.names}
        return {text: own[target] if isinstance(target, str) else target for text, target in own.items()}

    @property
    def newcomers(self) -> list[str]:
        targets = self.targets
        playing = dict.fromkeys(targets[side.name] for game in self.new for side in game.sides)
        return [target for target in playing if isinstance(target, str)]


def worksheets_of(sheet: Sheet) -> list[Worksheet]:
    return msgspec.convert(sheet.cells, list[Worksheet])


def choices_of(sheet: Sheet) -> Choices:
    return msgspec.convert(sheet.choices, Choices)


def plan_import(campaign: Campaign, worksheets: Sequence[Worksheet], choices: Choices, *, suggest: bool) -> Plan:
    """With `suggest`, a name that is very near an entry's is taken for it: someone must be there to check."""
    return plan_games(campaign, read_games(worksheets, choices.layouts, choices.order), choices, suggest=suggest)


def plan_games(campaign: Campaign, reading: Reading, choices: Choices, *, suggest: bool) -> Plan:
    """The part of planning that looks at the campaign, and so the only part that an import does under its lock."""
    entries = campaign.entries.select_related("player").order_by("name", "pk")
    plan = Plan(reading, list(entries), campaign.words)
    stoppers = [*reading.lacks, reading.question, *([] if choices.without_bad_rows else reading.bad_rows)]
    counts = Counter(side.name for game in reading.games for side in game.sides)
    if len(counts) > MAX_ENTRIES:
        plan.name_problems = [
            f"A campaign holds at most {MAX_ENTRIES:,} {plan.words.squads}, and the sheet names {len(counts):,}."
        ]
    else:
        plan.names = match_names(campaign, plan.entries, counts, choices.targets, suggest=suggest)
        _set_aside_repeats(plan, campaign)
        plan.name_problems = [*_check_names(plan), *_check_forces(plan, campaign)]
    plan.problems = [Problem("bad-input", text) for text in (*stoppers, *plan.name_problems) if text]
    return plan


def _set_aside_repeats(plan: Plan, campaign: Campaign) -> None:
    games, targets, scenarios = plan.reading.games, plan.targets, scenario_ids(campaign.pack)
    keys = {name: scenarios.get(fold(name), fold(name)) for name in {game.scenario for game in games}}
    gists = [
        Gist(game.day, frozenset((targets[side.name], side.result) for side in game.sides), keys[game.scenario])
        for game in games
    ]
    same, disputed = find_repeats(gists, list(gists_in(campaign)))
    plan.new = [game for place, game in enumerate(games) if place not in same and place not in disputed]
    plan.repeated, plan.disputed = len(same), [(games[place], pk) for place, pk in sorted(disputed.items())]


def _check_names(plan: Plan) -> Iterator[str]:
    targets = plan.targets
    for game in plan.new:
        if len({targets[side.name] for side in game.sides}) < len(game.sides):
            yield f"{game.place}: two of its sides are set to the same {plan.words.squad}."
    used = set(targets.values())
    for entry in plan.entries:
        if entry.state == Entry.State.PENDING and entry.pk in used:
            yield f"{entry.name} is awaiting approval. Approve it first."
    if (total := len(plan.entries) + len(plan.newcomers)) > MAX_ENTRIES:
        yield f"A campaign holds at most {MAX_ENTRIES:,} {plan.words.squads}, and this sheet would make {total:,}."


def _check_forces(plan: Plan, campaign: Campaign) -> Iterator[str]:
    forces: set[Target] = {entry.pk for entry in plan.entries if entry.is_force}
    forces.update(name for name in plan.newcomers if new_entry(campaign, name).is_force)
    targets = plan.targets
    for game in plan.new if forces else ():
        if all(targets[side.name] in forces for side in game.sides):
            yield f"{game.place}: non-player forces do not fight each other."
