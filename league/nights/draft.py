"""Pairings that are not yet published, and the changes that can be made to them. Nothing here reads the database."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from league.nights.pairing import Hall, Sides, best_host, pair, reason_for
from rules.engine.problems import Refused
from rules.engine.record import Record


class DraftGame(Record, frozen=True):
    sides: Sides
    table: int | None = None  # None: the next to come free
    scenario: str = ""
    reason: str = ""
    sides_by_hand: bool = False
    scenario_by_hand: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.sides) < 2


Draft = tuple[DraftGame, ...]


@dataclass(frozen=True)
class Plan:
    """What a draft has to work with."""

    hall: Hall
    tables: Sequence[int]  # those that are free
    scenarios: Sequence[str]  # those to choose from
    three_way: bool = False


def draw_up(plan: Plan, earlier: Draft = ()) -> Draft:
    """Give every squad in the hall a place. The games of `earlier` stay, unless they have lost a side."""
    hall, here = plan.hall, set(plan.hall.ratings)
    if {side for game in earlier for side in game.sides} == here:
        return _settle(plan, earlier)
    # A three-way game is only a way of avoiding a bye, so its third side is free to meet a newcomer.
    cut = (game if frozenset(game.sides) in hall.due else _without_third(game, here) for game in earlier)
    kept = [game for game in cut if not game.is_bye and here.issuperset(game.sides)]
    placed = {side for game in kept for side in game.sides}
    games = kept + [DraftGame(sides) for sides in pair(hall, [squad for squad in hall.ratings if squad not in placed])]
    if plan.three_way and games and games[-1].is_bye:
        games = _without_bye(plan, games)
    return _settle(plan, games)


def _without_third(game: DraftGame, here: Collection[int]) -> DraftGame:
    return replace(game, sides=tuple(side for side in game.sides if side in here)[:2])


def _without_bye(plan: Plan, games: list[DraftGame]) -> list[DraftGame]:
    *others, (odd,) = [game.sides for game in games]
    host = best_host(plan.hall, odd, others)
    return [replace(g, sides=(*host, odd)) if g.sides == host else g for g in games[:-1]] if host else games


def _settle(plan: Plan, games: Sequence[DraftGame]) -> Draft:
    """Fill in the tables and scenarios that are missing, give the reasons, and put the games in table order."""
    spare = [table for table in plan.tables if all(game.table != table for game in games)]
    in_use = Counter(game.scenario for game in games)
    settled = []
    for game in games:
        reason = reason_for(plan.hall, game.sides, by_hand=game.sides_by_hand)
        if game.is_bye:
            settled.append(DraftGame(game.sides, reason=reason, sides_by_hand=game.sides_by_hand))
            continue
        table = game.table if game.table in plan.tables else spare.pop(0) if spare else None
        scenario = game.scenario or _scenario_for(plan, game.sides, in_use)
        in_use[scenario] += not game.scenario
        settled.append(replace(game, table=table, scenario=scenario, reason=reason))
    return tuple(sorted(settled, key=lambda game: (game.is_bye, game.table is None, game.table)))


def _scenario_for(plan: Plan, sides: Sides, in_use: Mapping[str, int]) -> str:
    """A due fixture keeps its own. Otherwise take what these squads played longest ago, and vary the hall."""
    if (due := plan.hall.due.get(frozenset(sides))) and due.scenario:
        return due.scenario
    histories = [plan.hall.played.get(side, ()) for side in sides]

    def freshness(scenario: str) -> float:
        return min((past.index(scenario) for past in histories if scenario in past), default=float("inf"))

    return max(plan.scenarios, key=lambda scenario: (freshness(scenario), -in_use[scenario]))


def swap(plan: Plan, draft: Draft, one: int, other: int) -> Draft:
    """Have two squads change places. Tables stay, and scenarios are chosen afresh unless they were set by hand."""
    if not {one, other} <= {side for game in draft for side in game.sides}:
        raise Refused.because(f"One of those {plan.hall.words.squads} is no longer in the pairings.", "stale")
    exchange = {one: other, other: one}

    def swapped(game: DraftGame) -> DraftGame:
        if (one in game.sides) == (other in game.sides):
            return game
        sides = tuple(exchange.get(side, side) for side in game.sides)
        return replace(game, sides=sides, sides_by_hand=True, scenario=game.scenario if game.scenario_by_hand else "")

    return _settle(plan, [swapped(game) for game in draft])


def rearrange(plan: Plan, draft: Draft, tables: Mapping[int, int | None], scenarios: Mapping[int, str]) -> Draft:
    """Change games' tables and scenarios, by their places in the draft. A game that loses its table gets a free one."""
    if not {*tables, *scenarios} <= set(range(len(draft))):
        raise Refused.because("The pairings have no game in that place.", "bad-input")
    moves = {place: table for place, table in tables.items() if table != draft[place].table}
    wanted = [table for table in moves.values() if table]
    if len(set(wanted)) < len(wanted):
        raise Refused.because("Two games cannot share a table.", "bad-input")
    if not set(wanted) <= set(plan.tables):
        raise Refused.because("That table is not free.", "stale")
    games = []
    for place, game in enumerate(draft):
        moved = replace(game, table=moves.get(place, None if game.table in wanted else game.table))
        scenario = scenarios.get(place, game.scenario)
        games.append(moved if scenario == game.scenario else replace(moved, scenario=scenario, scenario_by_hand=True))
    return _settle(plan, games)
