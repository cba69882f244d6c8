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
from rules.engine.names import counted, listed
from rules.engine.pack.pack import Pack
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Deeds


@dataclass(frozen=True)
class SideSummary:
    lineup: Lineup
    told: SideReport
    members: list[tuple[str, str]]  # each member with something to tell: its name, and what
    bonuses: tuple[Bonus, ...]

    @property
    def adjusted_rating(self) -> int:
        return (self.lineup.rating or 0) + self.told.adjustment

    @property
    def base(self) -> str:
        """What it used or lost of its base."""
        if (roster := self.lineup.roster) is None:
            return ""
        return listed(_times(loss_of(roster.pack, key), n) for key, n in Counter(self.told.assets_lost).items())


def loss_of(pack: Pack, asset_id: str) -> str:
    asset = pack.assets[asset_id]
    return f"{asset.name} {'used' if pack.asset_lists[asset.list].one_use else 'destroyed'}"


def _times(phrase: str, copies: int) -> str:
    return f"{phrase} ×{copies}" if copies > 1 else phrase


def summarise(report: BattleReport, lineups: Sequence[Lineup], campaign: Campaign) -> list[SideSummary]:
    by_entry = {lineup.entry.pk: lineup for lineup in lineups}
    leaders = {entry: lineup.leader for entry, lineup in by_entry.items()}

    def scores(side: SideReport) -> bool:
        return report.is_between_players and not side.is_force

    return [
        SideSummary(by_entry[side.entry], side, list(_members(report, side, by_entry)), bonuses)
        for side in report.sides
        for bonuses in [bonuses_of(side, report, leaders, campaign.scoring, campaign.words) if scores(side) else ()]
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
    if deeds.knockdowns:
        yield counted(deeds.knockdowns, "knock-down")
    if deeds.bonus_xp:
        yield f"{deeds.bonus_xp} bonus {pack.words.xp}"
    if deeds.objective:
        yield "took the objective"
    if deeds.died:
        yield "killed outright"
    elif fighter.hull and (deeds.out_of_action or deeds.wounds_lost + fighter.member.wounds_lost >= fighter.hull):
        yield "wrecked"
    elif deeds.out_of_action:
        yield f"{deeds.out_of_action} of {count} {pack.words.fallen}" if count > 1 else pack.words.fallen
    if deeds.wounds_lost:
        yield f"lost {counted(deeds.wounds_lost, 'hull point' if fighter.hull else 'wound')}"
    for item, copies in Counter(deeds.broken).items():
        yield _times(f"{pack.name_of(item)} destroyed", copies)
    for injury, copies in Counter(deeds.damage).items():
        yield _times(pack.injuries[injury].name.lower(), copies)
    for item, copies in Counter(deeds.used).items():
        yield _times(f"used {pack.name_of(item)}", copies)
    if deeds.ride != "kept" and (ride := ride_of(fighter)):
        yield f"{pack.name_of(ride)} {deeds.ride}" + (f" by {captor}" if deeds.ride == "captured" else "")
