"""`{{ fixture|round_title }}` names a fixture's round as the Fixtures tab does."""

from django.template import Library

from league.fixtures.models import Fixture
from league.fixtures.next_game import GameCard
from league.stages.bracket import round_name

register = Library()


@register.filter
def round_title(fixture: Fixture | GameCard) -> str:
    """Such as "Round 3" or "Semi-finals". A game outside the rounds has none."""
    if fixture.slot:
        return round_name(fixture.slot)
    return f"Round {fixture.round}" if fixture.round else ""
