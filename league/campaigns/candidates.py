"""A user's squads as a page that takes one lists them: by the campaign's rules, whatever they were built under."""

from collections.abc import Iterable
from dataclasses import dataclass

from league.campaigns.entries import check_entry, draft_for, factions_in
from league.campaigns.models import Campaign
from rosters.models import Squad
from rules.engine.problems import Problem
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.transplant import check_known


@dataclass(frozen=True)
class Candidate:
    squad: Squad
    faults: list[Problem]
    rating: int
    has_other_rules: bool  # of the same book, so that a copy can be put under the campaign's


def candidates_for(campaign: Campaign, squads: Iterable[Squad]) -> list[Candidate]:
    """Those that can enter come first."""
    pack, rivals, found = campaign.pack, factions_in(campaign), []
    for squad in squads:
        fits = squad.pack.ruleset.id == pack.ruleset.id and not any(check_known(pack, squad.state))
        has_other_rules = fits and squad.rules_id != campaign.rules_id
        rating = (
            squad_rating(roster_of(pack, draft_for(campaign, squad, rivals))).total if has_other_rules else squad.rating
        )
        found.append(Candidate(squad, check_entry(campaign, squad, rivals), rating, has_other_rules))
    return sorted(found, key=lambda candidate: bool(candidate.faults))
