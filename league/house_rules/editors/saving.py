"""What an editor says once it has saved."""

from league.campaigns.models import Campaign
from league.house_rules.models import RulesDraft


def saved_message(campaign: Campaign, outcome: str) -> str:
    if RulesDraft.objects.filter(campaign=campaign).exists():
        return f"{outcome} The change waits in the draft."
    return f"{outcome} That is how the rules in force have it, so there is nothing to adopt."
