"""Writing and retiring a campaign's own scenarios. None is ever deleted, so no game can lose its scenario."""

from itertools import count

from django.db import transaction
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.house_rules import adopt_overlay
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.house_rules.drafting import drafted_rules
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.pack import by_id, find
from rules.engine.problems import Refused


@transaction.atomic
def add_scenario(*, campaign_id: int, scenario: Scenario, by: User) -> str:
    """Give the scenario an id of its own, and return that. A repeat adds nothing."""
    campaign = lock_as_organiser(campaign_id, by)
    scenario, own = _checked(campaign, scenario), campaign.overlay.scenarios
    if twin := next((known for known in own if known == replace(scenario, id=known.id)), None):
        return twin.id
    # An uploaded pack may have brought scenarios with numbers of their own.
    taken = by_id(drafted_rules(campaign).overlay.scenarios)
    scenario = replace(scenario, id=next(key for number in count(1) if (key := f"club-{number}") not in taken))
    _save(campaign, scenario, f"{by} wrote a scenario for the campaign: {scenario.name}.", by)
    return scenario.id


@transaction.atomic
def change_scenario(*, campaign_id: int, scenario: Scenario, by: User) -> None:
    """Rewrite the scenario that has this one's id, for the games that are reported from now on."""
    campaign = lock_as_organiser(campaign_id, by)
    earlier = _own(campaign, scenario.id)
    scenario = replace(_checked(campaign, scenario), retired=earlier.retired)
    if scenario != earlier:
        text = f"{by} changed the scenario {scenario.name}. Games that are already reported keep their rewards."
        _save(campaign, scenario, text, by)


@transaction.atomic
def retire_scenario(*, campaign_id: int, scenario_id: str, by: User, retired: bool = True) -> None:
    """Stop offering a scenario, or offer it again. Fixtures that have it keep it."""
    campaign = lock_as_organiser(campaign_id, by)
    scenario = _own(campaign, scenario_id)
    if scenario.retired != retired:
        text = f"{by} {'retired' if retired else 'brought back'} the scenario {scenario.name}."
        _save(campaign, replace(scenario, retired=retired), text, by)


def _checked(campaign: Campaign, scenario: Scenario) -> Scenario:
    """Tidy its wording. The overlay checks its lengths and figures."""
    rewards, objective = scenario.rewards, (scenario.objective or "").strip().rstrip(". ")
    if any(prize.shards for prize in (rewards.win, rewards.draw, rewards.loss)) and not campaign.pack.plays("shards"):
        raise Refused.because("These rules have no shards.", "bad-input")
    return replace(
        scenario,
        name=" ".join(scenario.name.split()),
        text=scenario.text.replace("\r\n", "\n").strip(),
        objective=objective[:1].upper() + objective[1:] or None,
    )


def _own(campaign: Campaign, scenario_id: str) -> Scenario:
    return find(by_id(campaign.overlay.scenarios), scenario_id, "club scenario")


def _save(campaign: Campaign, scenario: Scenario, text: str, by: User) -> None:
    adopt_overlay(campaign, campaign.overlay.with_entry("scenarios", scenario))
    announce(campaign, EventKind.SCENARIOS_CHANGED, text, by=by)
