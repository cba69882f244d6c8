"""Who may see or change a squad. The answers come from the policy that SQUAD_ACCESS_POLICY names."""

from functools import cache
from typing import Protocol

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from rosters.models import Squad

Visitor = AbstractBaseUser | AnonymousUser


class SquadPolicy(Protocol):
    def visible_to(self, user: Visitor) -> QuerySet[Squad]:
        """The squads that the user may open. To anyone else a squad does not exist."""

    def find(self, user: Visitor, squad_id: int) -> Squad:
        """Return one of the squads visible to the user, or raise Squad.DoesNotExist."""

    def can_change(self, user: Visitor, squad: Squad) -> bool: ...

    def can_override(self, user: Visitor, squad: Squad) -> bool:
        """Whether the user may overrule the squad's player, in the open."""


@cache
def squad_policy() -> SquadPolicy:
    policy: SquadPolicy = import_string(settings.SQUAD_ACCESS_POLICY)()
    return policy
