"""A report in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.battles.lineups import Lineup
from league.battles.reports import BattleReport, SideReport
from league.campaigns.models import Campaign
from league.standings.bonuses import bonuses_of
from league.standings.scoring import Bonus
from rules.engine.aftermath.report_checks import ride_of
from rules.engine.names import counted
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Deeds


@dataclass(frozen=True)
class SideSummary:
    lineup: Lineup
    told: SideReport
    members: list[tuple[str, str]]  # each member with something to tell: its name, and what
    bonuses: tuple[Bonus, ...]


def summarise(report: BattleReport, lineups: Sequence[Lineup], campaign: Campaign) -> list[SideSummary]:
    by_entry = {lineup.entry.pk: lineup for lineup in lineups}
    leaders = {entry: lineup.leader for entry, lineup in by_entry.items()}
    return [
        SideSummary(by_entry[side.entry], side, list(_members(report, side, by_entry)), bonuses)
        for side in report.sides
        for bonuses in [bonuses_of(side, report, leaders, campaign.scoring, campaign.words)]
    ]


def _members(report: BattleReport, side: SideReport, lineups: dict[int, Lineup]) -> Iterator[tuple[str, str]]:
    deeds = {told.member: told for told in side.deeds}
    captor = lineups[side.rides_taken_by or report.opponents_of(side)[0].entry].name
    for fighter in lineups[side.entry].fighters:
        phrases = list(_phrases(fighter, deeds[fighter.key], captor)) if fighter.key in deeds else []
        phrases += [
            f"claimed the bounty on {quarry.name}"
            for claim in side.bounties
            for quarry in lineups[claim.entry].fighters
            if (claim.member, claim.target) == (fighter.key, quarry.key)
        ]
        if fighter.key in side.absent:
            phrases.append("did not take part")
        if phrases:
            yield fighter.name, ", ".join(phrases)


def _phrases(fighter: Fighter, deeds: Deeds, captor: str) -> Iterator[str]:
    pack, count = fighter.pack, fighter.member.count
    if deeds.kills:
        yield counted(deeds.kills, "kill")
    if deeds.objective:
        yield "took the objective"
    if deeds.died:
        yield "killed outright"
    elif deeds.out_of_action:
        yield f"{deeds.out_of_action} of {count} {pack.words.fallen}" if count > 1 else pack.words.fallen
    if deeds.wounds_lost:
        yield f"lost {counted(deeds.wounds_lost, 'wound')}"
    for item, copies in Counter(deeds.used).items():
        yield f"used {pack.name_of(item)}" + (f" ×{copies}" if copies > 1 else "")
    if deeds.ride != "kept" and (ride := ride_of(fighter)):
        yield f"{pack.name_of(ride)} {deeds.ride}" + (f" by {captor}" if deeds.ride == "captured" else "")
