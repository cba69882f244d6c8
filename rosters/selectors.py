"""Finding squads for a visitor."""

from typing import cast

from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from rosters.access import Visitor, squad_policy
from rosters.models import Squad


def player_of(request: HttpRequest) -> AbstractBaseUser:
    """Return the user of a view that requires a login."""
    return cast(AbstractBaseUser, request.user)


def squad_or_404(user: Visitor, squad_id: int) -> Squad:
    try:
        return squad_policy().find(user, squad_id)
    except Squad.DoesNotExist:
        raise Http404 from None


def can_edit(user: Visitor, squad: Squad) -> bool:
    """Whether the user may change the squad, and it is still there to change."""
    return squad.phase != "disbanded" and squad_policy().can_change(user, squad)


def squads_of(player: AbstractBaseUser) -> QuerySet[Squad]:
    """The player's own squads, the latest changed first."""
    own = squad_policy().visible_to(player).filter(owner=player.pk)
    return own.select_related("faction").defer("data").order_by("-updated_at")


def fielded_namesakes(player: AbstractBaseUser, draft: Squad) -> QuerySet[Squad]:
    """The player's squads in campaigns that could be mistaken for this draft."""
    return squads_of(player).filter(name=draft.name, faction=draft.faction_id, phase="active")
