"""What adopting the draft would do. Nothing here saves anything."""

from collections.abc import Iterator
from dataclasses import dataclass

from league.campaigns.house_rules import squads_following
from league.campaigns.models import Campaign
from league.house_rules.drafting import HouseRules
from league.house_rules.stamps import stamp
from rosters.models import Squad
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, refuse, worsened
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster
from rules.engine.roster.validation import check_squad

# What squads, journals, fixtures and reports name by id.
NAMED = ("factions", "units", "options", "items", "upgrades", "skills", "injuries", "assets", "scenarios")


@dataclass(frozen=True)
class Impact:
    squad: Squad
    old_rating: int
    new_rating: int
    problems: list[Problem]  # those that the new rules bring, or make worse
    was_legal: bool
    is_legal: bool

    @property
    def becomes_legal(self) -> bool:
        return self.is_legal and not self.was_legal


@dataclass(frozen=True)
class Preview:
    impacts: list[Impact]
    unaffected: int


def stamp_of(campaign: Campaign, draft: HouseRules) -> str:
    """Name a draft, and the rules that it would replace."""
    return stamp([campaign.rules_id, draft.book_version, draft.overlay])


def check_nothing_vanishes(old: Pack, new: Pack) -> Iterator[Problem]:
    for kind in NAMED:
        kept = getattr(new, kind)
        for entry in (entry for key, entry in getattr(old, kind).items() if key not in kept):
            advice = "Keep it, and ban it instead." if hasattr(entry, "banned") else "Keep it."
            message = f"{entry.name} would vanish from the rules, and the campaign's records may name it. {advice}"
            yield Problem("not-allowed", message, subject=entry.id)


def preview_rules(campaign: Campaign, draft: HouseRules) -> Preview:
    """Raise Refused if the draft could not be adopted."""
    refuse(check_nothing_vanishes(campaign.pack, draft.pack))
    squads = list(squads_following(campaign).prefetch_related("members").order_by("name", "pk"))
    impacts = [impact for squad in squads if (impact := _impact(squad, draft.pack))]
    return Preview(sorted(impacts, key=lambda impact: not impact.problems), len(squads) - len(impacts))


def _impact(squad: Squad, pack: Pack) -> Impact | None:
    roster = Roster(pack, squad.state)
    before, after = check_squad(squad.roster), check_squad(roster)
    impact = Impact(squad, squad.rating, squad_rating(roster).total, worsened(before, after), not before, not after)
    return impact if impact.problems or impact.becomes_legal or impact.old_rating != impact.new_rating else None
