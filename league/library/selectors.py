"""Which supplements' rules apply, and what the club has ruled."""

import msgspec

from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from rules.engine.library.choices import NO_CHOICES, Choices
from rules.engine.library.entries import InForce


def choices_of(holder: Campaign | Fixture) -> Choices:
    return msgspec.convert(holder.supplements_data, Choices) if holder.supplements_data else NO_CHOICES


def in_force(campaign: Campaign, fixture: Fixture | None = None) -> InForce:
    """Return the supplements' rules that the campaign, or one of its fixtures, is played under. It costs no query."""
    usual = choices_of(campaign).over(InForce())
    return choices_of(fixture).over(usual) if fixture else usual
