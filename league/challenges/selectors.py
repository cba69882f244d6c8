"""Reading the challenges that wait for an answer."""

from django.db.models import Q, QuerySet

from league.access import organises
from league.accounts.models import User
from league.campaigns.models import Entry
from league.challenges.models import Challenge


def open_challenges() -> QuerySet[Challenge]:
    """A challenge lapses when either squad leaves."""
    waiting = Challenge.objects.filter(challenger__state=Entry.State.ACTIVE, opponent__state=Entry.State.ACTIVE)
    return waiting.select_related("challenger", "opponent")


def challenges_to(user: User) -> QuerySet[Challenge]:
    """Those for the user to answer, which for an organiser include those to squads with no player."""
    return open_challenges().filter(Q(opponent__player=user) | Q(organises(user, "campaign_id"), opponent__player=None))
