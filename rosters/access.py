"""Who may see or change a squad. The answers come from the policy that SQUAD_ACCESS_POLICY names."""

from functools import cache
from typing import NamedTuple, Protocol

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from rosters.models import Squad
from rules.engine.pack.pack import Pack

Visitor = AbstractBaseUser | AnonymousUser


class Terms(NamedTuple):
    """What a new squad is built under."""

    pack: Pack
    budget: int


class SquadPolicy(Protocol):
    def visible_to(self, user: Visitor) -> QuerySet[Squad]:
        """The squads that the user may open. To anyone else a squad does not exist."""

    def find(self, user: Visitor, squad_id: int) -> Squad:
        """Return one of the squads visible to the user, or raise Squad.DoesNotExist."""

    def can_change(self, user: Visitor, squad: Squad) -> bool: ...

    def can_override(self, user: Visitor, squad: Squad) -> bool:
        """Whether the user may overrule the squad's player, in the open."""

    def can_draft(self, user: Visitor, destination: str) -> bool:
        """Whether the user may make a squad that is in no campaign yet. `destination` may be blank."""

    def terms_at(self, user: Visitor, destination: str) -> Terms | None:
        """The terms of the page where a draft is to be entered, if it is one and the user may know them."""

    def rules_for_copy(self, user: Visitor, squad: Squad) -> Pack:
        """The squad's own rules or, if those are not the user's to take away, the book's."""


@cache
def squad_policy() -> SquadPolicy:
    policy: SquadPolicy = import_string(settings.SQUAD_ACCESS_POLICY)()
    return policy
