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


def speaks_for(entry: Entry, user_id: int | None, *, is_organiser: bool) -> bool:
    """Whether the user may answer or withdraw for this side. An organiser speaks for a squad that has no player."""
    return entry.player_id == user_id if entry.player_id else is_organiser


def challenges_to(user: User) -> QuerySet[Challenge]:
    """Those for the user to answer, which for an organiser include those to squads with no player."""
    return open_challenges().filter(Q(opponent__player=user) | Q(organises(user, "campaign_id"), opponent__player=None))
