"""Changing the draft of a campaign's house rules. Every change is checked and stored by `save_draft`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import msgspec
from django.db import transaction
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.models import Campaign
from league.house_rules.models import RulesDraft
from rules.engine.pack.overlay import Overlay
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.versions import pack_of


@dataclass(frozen=True)
class HouseRules:
    """A version of a book, and what a club does to it."""

    book_version: str
    overlay: Overlay

    @property
    def book(self) -> Pack:
        return pack_of(self.book_version)

    @cached_property
    def pack(self) -> Pack:
        """Raise Refused with every mistake in the overlay."""
        return apply_overlay(self.book, self.overlay)


def rules_in_force(campaign: Campaign) -> HouseRules:
    return HouseRules(campaign.base_rules_id or campaign.rules_id, campaign.overlay)


def drafted_rules(campaign: Campaign) -> HouseRules:
    """Return the draft, which is the rules in force until somebody changes it."""
    draft = RulesDraft.objects.filter(campaign=campaign).first()
    if draft is None:
        return rules_in_force(campaign)
    # Scenarios are written straight into the rules in force, perhaps after the draft was begun.
    scenarios = {scenario.id: scenario for scenario in (*draft.overlay.scenarios, *campaign.overlay.scenarios)}
    return HouseRules(draft.book_id, replace(draft.overlay, scenarios=tuple(scenarios.values())))


@transaction.atomic
def edit_draft(*, campaign_id: int, change: Callable[[Overlay], Overlay], by: User) -> None:
    """Save what `change` makes of the draft, or raise Refused with every mistake and save nothing."""
    campaign = lock_as_organiser(campaign_id, by)
    draft = drafted_rules(campaign)
    save_draft(campaign, HouseRules(draft.book_version, change(draft.overlay)))


def save_draft(campaign: Campaign, rules: HouseRules) -> None:
    """The campaign is locked. A draft that differs in nothing from the rules in force is no draft."""
    apply_overlay(rules.book, rules.overlay)
    if rules == rules_in_force(campaign):
        RulesDraft.objects.filter(campaign=campaign).delete()
    else:
        fields = {"book_id": rules.book_version, "overlay_data": msgspec.to_builtins(rules.overlay)}
        RulesDraft.objects.update_or_create(campaign=campaign, defaults=fields)
