"""Whether a report could be true of the game, and what it means for each squad."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from league.battles.lineups import Lineup
from league.battles.reports import MAX_SIDES, BattleReport, BountyClaim, SideReport
from league.campaigns.models import MAX_FORCE_RATING, MAX_NOTE
from league.fixtures.models import Fixture
from rules.engine.aftermath.report_checks import check_report, check_team, ride_of
from rules.engine.names import counted
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.problems import Problem
from rules.engine.roster.rating import model_value
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_COUNT, Deeds, Gear, Report

Lineups = Mapping[int, Lineup]
# A phone's clock may run ahead of the server's.
CLOCK_SLACK = timedelta(minutes=15)


def _bad(message: str) -> Problem:
    return Problem("bad-input", message)


def check_outline(pack: Pack, report: BattleReport) -> Iterator[Problem]:
    """What can be checked without the rosters."""
    sides = report.sides
    if not 2 <= len({side.entry for side in sides}) == len(sides) <= MAX_SIDES:
        yield _bad(f"A battle has from 2 to {MAX_SIDES} different sides.")
    if report.scenario not in pack.scenarios and not report.imported:
        yield _bad("Choose the scenario that was played.")
    if report.played_at > timezone.now() + CLOCK_SLACK and not report.imported:
        yield _bad("The time played is in the future.")
    if len(report.story) > MAX_NOTE or "\0" in report.story:
        yield _bad(f"A story has at most {MAX_NOTE:,} characters of plain text; this one has {len(report.story):,}.")
    if not all(side.team is None or 0 < side.team <= MAX_SIDES for side in sides):
        yield _bad(f"Teams are numbered from 1 to {MAX_SIDES}.")


def check_battle(pack: Pack, report: BattleReport, lineups: Lineups, fixture: Fixture | None) -> Iterator[Problem]:
    words = pack.words
    yield from _check_results(report)
    if all(side.is_force for side in report.sides):
        yield _bad(f"Non-player forces do not fight each other: one side at least must be a {words.squad}.")
    targets = {side.entry_id: side.targets for side in fixture.sides.all()} if fixture else {}
    for side in report.sides:
        lineup = lineups[side.entry]
        yield from _check_kills(words, report, side, lineups)
        yield from _check_knockdowns(report, side, lineups)
        yield from _check_members(words, side, lineup)
        yield from _check_terms(pack, side, lineup)
        if side.rides_taken_by not in (None, *(other.entry for other in report.opponents_of(side))):
            yield _bad(f"Only an opponent can capture {lineup.name}'s rides.")
        fielded = {fighter.key for fighter in lineup.fighters} - set(side.absent)
        named = [deeds.member for deeds in side.deeds]
        if not fielded.issuperset([*named, *(claim.member for claim in side.bounties)]) or len(set(named)) < len(named):
            yield _bad(f"The report credits a member of {lineup.name} who did not take part, or credits one twice.")
        elif bounty_problems := list(_check_bounties(words, report, side, lineups, targets.get(side.entry, {}))):
            yield from bounty_problems
        elif lineup.roster:
            own = _own_report("", report, side, lineups)
            yield from check_report(lineup.roster, own)
            if pack.ruleset.picks_team:
                yield from _check_team(lineup.roster, own)


def _check_members(words: Words, side: SideReport, lineup: Lineup) -> Iterator[Problem]:
    fighters = {fighter.key: fighter for fighter in lineup.fighters}
    if not fighters.keys() >= set(side.absent):
        yield _bad(f"The report keeps back a member that {lineup.name} did not have fit to fight.")
    for deeds in side.deeds:
        if deeds.objective and (fighter := fighters.get(deeds.member)) and not fighter.role.hero:
            yield _bad(f"Only a {words.hero} is credited with the objective, and {fighter.name} is not one.")


def _check_team(roster: Roster, own: Report) -> Iterator[Problem]:
    name, fielded = roster.squad.name, {deeds.member for deeds in own.deeds}
    # A squad with nobody fit may still concede a game, which is how its wounded serve their time out.
    fit = {fighter.key for fighter in roster.fighters if fighter.can_fight and not fighter.role.machine}
    if fit and fit.isdisjoint(fielded):
        yield _bad(f"{name} must have had one model at least on the field.")
    else:
        yield from (_bad(f"{name}: {problem.message}") for problem in check_team(roster, own))


def _check_terms(pack: Pack, side: SideReport, lineup: Lineup) -> Iterator[Problem]:
    name, rating, step = lineup.name, pack.words.rating, pack.tables.rating.adjustment
    if lineup.entry.is_force and not (side.force_rating is not None and 0 <= side.force_rating <= MAX_FORCE_RATING):
        yield _bad(f"{name} is a non-player force: give its {rating}, from 0 to {MAX_FORCE_RATING:,}.")
    elif side.is_force and not lineup.entry.is_force:
        yield _bad(f"{name} is not a non-player force, so its {rating} is not typed in.")
    if lineup.roster is None and (side.adjustment or side.mission_bonus or side.assets_lost):
        yield _bad(f"{name} has no roster here, so only its result is recorded.")
    elif side.adjustment not in (-step, 0, step):
        allowed = f"only by {step}, up or down" if step else "by nothing under these rules"
        yield _bad(f"{name}'s {rating} can be adjusted {allowed}.")


def _check_knockdowns(report: BattleReport, side: SideReport, lineups: Lineups) -> Iterator[Problem]:
    """A member earns for an enemy only the first time that it knocks that one down (C24)."""
    opponents = [(other, lineups[other.entry]) for other in report.opponents_of(side)]
    if not opponents or not all(lineup.roster for _, lineup in opponents):
        return
    enemies = sum(f.member.count for other, lineup in opponents for f in lineup.fighters if f.key not in other.absent)
    knockdowns = {deeds.member: deeds.knockdowns for deeds in side.deeds}
    for fighter in lineups[side.entry].fighters:
        if (claimed := knockdowns.get(fighter.key, 0)) > enemies:
            yield _bad(
                f"{fighter.name} is credited with {counted(claimed, 'knock-down')}, but each enemy counts once "
                f"and only {enemies} took the field."
            )


def _check_results(report: BattleReport) -> Iterator[Problem]:
    results = [side.result for side in report.sides]
    if "win" in results and ("draw" in results or "loss" not in results):
        yield _bad("If anyone won, every other side lost, and one side at least must have.")
    elif results.count("draw") == 1:
        yield _bad("A draw takes two sides at least.")
    if not all(report.opponents_of(side) for side in report.sides):
        yield _bad("The sides cannot all be on one team.")
    if any(a.result != b.result and not a.opposes(b) for a in report.sides for b in report.sides):
        yield _bad("Allies share one result.")


def _check_kills(words: Words, report: BattleReport, side: SideReport, lineups: Lineups) -> Iterator[Problem]:
    opponents = report.opponents_of(side)
    kills = sum(deeds.kills for deeds in side.deeds)
    fallen = sum(other.casualties if lineups[other.entry].roster else MAX_COUNT for other in opponents)
    if kills > fallen:
        yield _bad(
            f"{lineups[side.entry].name} is credited with {counted(kills, 'kill')}, but the report has only "
            f"{counted(fallen, 'enemy model')} {words.fallen}."
        )


def _check_bounties(
    words: Words, report: BattleReport, side: SideReport, lineups: Lineups, named: Mapping[str, list[object]]
) -> Iterator[Problem]:
    fallen = {(o.entry, d.member) for o in report.opponents_of(side) for d in o.deeds if d.out_of_action}
    for claim in side.bounties:
        heroes = {f.key for f in lineups[claim.entry].fighters if f.role.hero} if claim.entry in lineups else set()
        if (claim.entry, claim.target) not in fallen or claim.target not in heroes:
            yield _bad(f"A bounty is paid only on an enemy {words.hero} who was {words.fallen}.")
        elif named.get(claim.member, [claim.entry, claim.target]) != [claim.entry, claim.target]:
            yield _bad("A bounty is paid only on the target that was named before the game.")


def _bounty(claim: BountyClaim, lineups: Lineups) -> int:
    return next(model_value(f).total for f in lineups[claim.entry].fighters if f.key == claim.target)


def _spoils(report: BattleReport, side: SideReport, lineups: Lineups) -> Iterator[Gear]:
    for other in report.opponents_of(side):
        if (other.rides_taken_by or report.opponents_of(other)[0].entry) == side.entry:
            lost = {deeds.member for deeds in other.deeds if deeds.ride == "captured"}
            yield from (Gear(ride) for f in lineups[other.entry].fighters if f.key in lost and (ride := ride_of(f)))


def report_for(battle_key: str, report: BattleReport, side: SideReport, lineups: Lineups) -> Report | None:
    """Return what a checked report gives one side's aftermath, or None if the side has no squad."""
    return _own_report(battle_key, report, side, lineups) if lineups[side.entry].roster else None


def _rating_of(side: SideReport, lineups: Lineups) -> int | None:
    """Return what the side counts as in this battle. None: it has neither a roster nor a typed figure."""
    rating = lineups[side.entry].rating
    return side.force_rating if rating is None else rating + side.adjustment


def _own_report(battle_key: str, report: BattleReport, side: SideReport, lineups: Lineups) -> Report:
    lineup, opponents = lineups[side.entry], report.opponents_of(side)
    told = {deeds.member: deeds for deeds in side.deeds}
    bounties = {claim.member: _bounty(claim, lineups) for claim in side.bounties}
    fighters = [fighter for fighter in lineup.fighters if fighter.key not in side.absent]
    rating, rivals = _rating_of(side, lineups) or 0, [_rating_of(other, lineups) for other in opponents]
    return Report(
        battle=battle_key,
        scenario=report.scenario,
        result=side.result,
        rating=rating,
        # Against several, the underdog looks up to the strongest.
        opponent_rating=max((rival for rival in rivals if rival is not None), default=rating),
        opponent=", ".join(lineups[other.entry].name for other in opponents),
        leader=next((fighter.key for fighter in fighters if fighter.member.leader), None),
        deeds=tuple(
            replace(
                told.get(fighter.key) or Deeds(member=fighter.key),
                bounty=bounties.get(fighter.key, 0),
                carried=tuple(item.id for item in fighter.items),
                as_machine=fighter.role.machine,
            )
            for fighter in fighters
        ),
        spoils=tuple(_spoils(report, side, lineups)),
        versus_player=not all(other.is_force for other in opponents),
        bonus=side.mission_bonus,
        assets_lost=side.assets_lost,
    )
