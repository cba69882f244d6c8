"""Who may see a campaign and what is in it, and who may act there.

A user who comes by a token is narrowed here, so every service and selector that asks keeps to the token.
Below the scope "organise", an organiser still sees their campaign, but as its players do. Below "play", nobody
sees what they have yet to show the others. To a token for one campaign, nothing outside it exists.
"""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet, Value

from league.accounts.models import User
from league.accounts.tokens.models import Token
from league.battles.models import Battle, Side
from league.campaigns.models import Campaign, Entry, entry_of
from league.campaigns.terms import campaign_entered_at, pages_entering
from league.fixtures.models import Fixture
from league.site.queries import compiled_once
from rosters.access import Terms, Visitor
from rosters.models import Squad
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.versions import pack_of

Organisers = Campaign.organisers.through
READABLE_BY_ALL = (Campaign.Visibility.PUBLIC, Campaign.Visibility.UNLISTED)
WITH_SQUAD = ("owner", "entry__campaign", "former__entry__campaign")

P = ParamSpec("P")
Row = TypeVar("Row")
Asker = TypeVar("Asker", bound=Visitor)


def _token_of(user: Visitor) -> Token | None:
    return getattr(user, "token", None)


def comes_by_token(user: Visitor) -> bool:
    return _token_of(user) is not None


def compiled_for_visitors(
    build: Callable[Concatenate[Asker, P], QuerySet[Any, Row]],
) -> Callable[Concatenate[Asker, P], list[Row]]:
    """`compiled_once`, for a query that takes a visitor first and needs only their id. A token's is built afresh."""

    @compiled_once
    def read_for_id(user_id: int | None, /, *args: P.args, **kwargs: P.kwargs) -> QuerySet[Any, Row]:
        visitor: Any = User(pk=user_id) if user_id else AnonymousUser()
        return build(visitor, *args, **kwargs)

    def read(user: Asker, /, *args: P.args, **kwargs: P.kwargs) -> list[Row]:
        if comes_by_token(user):
            return list(build(user, *args, **kwargs))
        return read_for_id(user.pk, *args, **kwargs)

    return read


def _may_organise(user: Visitor) -> bool:
    token = _token_of(user)
    return user.is_authenticated and (token is None or token.allows(Token.Scope.ORGANISE))


def sees_own_secrets(user: Visitor) -> bool:
    """Whether they may read their draft reports and unshown orders. A "read" token is lent to bots that others run."""
    token = _token_of(user)
    return user.is_authenticated and (token is None or token.allows(Token.Scope.PLAY))


def within_reach(user: Visitor, campaign: str = "pk") -> Q:
    """Match everything, or only what is in the one campaign of the user's token. `campaign` is the path to its id."""
    token = _token_of(user)
    return Q(**{campaign: token.campaign_id}) if token and token.campaign_id else Q()


def reaches(user: Visitor, campaign_id: int | None) -> bool:
    """False if the user's token is for another campaign. None stands for what is in no campaign."""
    token = _token_of(user)
    return token is None or token.campaign_id in (None, campaign_id)


def _draft_destinations(user: Visitor) -> list[str]:
    """Return the destinations of the drafts that a token for one campaign may reach: those being built for it."""
    token = _token_of(user)
    return pages_entering(token.campaign) if token and token.allows(Token.Scope.PLAY) and token.campaign else []


def check_reach(user: Visitor, campaign_id: int | None) -> None:
    """For a service that makes something new, or finds its campaign by an invitation."""
    if not reaches(user, campaign_id):
        raise PermissionDenied("This token is for one campaign, and can do nothing outside it.")


def _listed_as_organiser(user: Visitor, campaign: str) -> Exists | Value:
    if not user.is_authenticated:
        return Value(False)
    return Exists(Organisers.objects.filter(within_reach(user, "campaign"), campaign=OuterRef(campaign), user=user.pk))


def organises(user: Visitor, campaign: str = "pk") -> Exists | Value:
    """An expression for filters and annotations. `campaign` is the path from the query's model to a campaign's id."""
    return _listed_as_organiser(user, campaign) if _may_organise(user) else Value(False)


def plays_in(user: Visitor, campaign: str = "pk") -> Exists | Value:
    if not user.is_authenticated:
        return Value(False)
    entries = Entry.objects.filter(within_reach(user, "campaign"), player=user.pk, removed=False)
    return Exists(entries.filter(campaign=OuterRef(campaign)))


def _is_member(user: Visitor, campaign: str = "pk") -> Q:
    return Q(_listed_as_organiser(user, campaign)) | Q(plays_in(user, campaign))


def _may_read(user: Visitor, path: str = "") -> Q:
    is_open = Q(**{f"{path}visibility__in": READABLE_BY_ALL})
    return (is_open | _is_member(user, f"{path}pk")) & within_reach(user, f"{path}pk")


def campaigns_visible_to(user: Visitor) -> QuerySet[Campaign]:
    """Those that the user may open, given the link."""
    return Campaign.objects.filter(_may_read(user))


def campaigns_listed_for(user: Visitor) -> QuerySet[Campaign]:
    """Those that a list may show: the public ones and the user's own."""
    return Campaign.objects.filter(Q(visibility=Campaign.Visibility.PUBLIC) | _is_member(user), within_reach(user))


def campaigns_of(user: Visitor) -> QuerySet[Campaign]:
    """Those that the user organises or plays in."""
    return Campaign.objects.filter(_is_member(user))


def fixtures_visible_to(user: Visitor) -> QuerySet[Fixture]:
    return Fixture.objects.filter(_may_read(user, "campaign__"))


def is_not_hidden_from(user: Visitor) -> Q:
    """A filter for battles. A draft is only for its own sides and the organisers."""
    own = Q(organises(user, "campaign_id"))
    if sees_own_secrets(user):
        own |= Q(Exists(Side.objects.filter(battle=OuterRef("pk"), entry__player=user.pk)))
    return ~Q(state=Battle.State.DRAFT) | own


def battles_visible_to(user: Visitor) -> QuerySet[Battle]:
    return Battle.objects.filter(_may_read(user, "campaign__"), is_not_hidden_from(user))


def is_organiser(user: Visitor, campaign_id: int) -> bool:
    may_organise = _may_organise(user) and reaches(user, campaign_id)
    return may_organise and bool(_organiser_rows(user.pk, campaign_id))


@compiled_once
def _organiser_rows(user_id: int | None, campaign_id: int) -> QuerySet[Any, Any]:
    return Organisers.objects.filter(campaign=campaign_id, user=user_id).values("pk")


def check_involved(fixture: Fixture | None, by: User, refusal: str) -> None:
    """Turn away all but its players and the organisers. Ask this first, or another refusal could betray a draft."""
    if fixture and not fixture.sides.filter(entry__player=by).exists() and not is_organiser(by, fixture.campaign_id):
        raise PermissionDenied(refusal)


def lock_campaign(campaign_id: int, *, even_finished: bool = False) -> Campaign:
    """Take the first of the locks: campaign, then battle, then squads."""
    # Without `no_key`, adding any row that points at the campaign would wait for this lock, out of order.
    campaign = Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)
    if campaign.finished_at and not even_finished:
        raise Refused.because(f"{campaign.name} has finished. An organiser can reopen it.")
    return campaign


def lock_as_organiser(campaign_id: int, by: User, *, even_finished: bool = False) -> Campaign:
    if not is_organiser(by, campaign_id):
        raise PermissionDenied("Only an organiser may do that.")
    return lock_campaign(campaign_id, even_finished=even_finished)


@compiled_once
def _squad_with_campaign(squad_id: int) -> QuerySet[Squad]:
    """Each joined column adds to the time that a query takes to compile. Few squads have a `former` worth joining."""
    return Squad.objects.select_related("owner", "entry__campaign").filter(pk=squad_id)


@compiled_once
def _entry_with_campaign(squad_id: int) -> QuerySet[Entry]:
    return Entry.objects.select_related("campaign").filter(squad=squad_id)


class CampaignSquadPolicy:
    """A draft is its owner's alone. A squad in a campaign can be seen by whoever can see the campaign."""

    def visible_to(self, user: Visitor) -> QuerySet[Squad]:
        own = Q(owner=user.pk) if user.is_authenticated else Q(Value(False))
        if not reaches(user, None):
            fielded = within_reach(user, "entry__campaign") | within_reach(user, "former__entry__campaign")
            own &= fielded | Q(destination__in=_draft_destinations(user))
        squads = Squad.objects.filter(
            own | _may_read(user, "entry__campaign__") | _may_read(user, "former__entry__campaign__")
        )
        return squads.select_related(*WITH_SQUAD)

    def find(self, user: Visitor, squad_id: int) -> Squad:
        # Building `visible_to`'s query takes longer than the rest of a squad's page, so the plain cases go without.
        squad = next(iter(_squad_with_campaign(squad_id)), None)
        if squad is None:
            raise Squad.DoesNotExist
        if hasattr(squad, "entry"):
            # One that has an entry has not been replaced, so there is no need to ask.
            Squad.former.related.set_cached_value(squad, None)
        entry = entry_of(squad)
        is_own = user.is_authenticated and squad.owner_id == user.pk
        is_open = entry is not None and entry.campaign.visibility in READABLE_BY_ALL
        if (is_own or is_open) and reaches(user, entry.campaign_id if entry else None):
            return squad
        return self.visible_to(user).get(pk=squad_id)

    def can_change(self, user: Visitor, squad: Squad) -> bool:
        """Organisers run the squads that have no player. Any other they can only overrule, in the open."""
        if not Squad.entry.is_cached(squad):
            # A squad that has just been locked comes bare.
            Squad.entry.related.set_cached_value(squad, next(iter(_entry_with_campaign(squad.pk)), None))
        entry = entry_of(squad)
        if not user.is_authenticated or (entry and (entry.campaign.finished_at or entry.state == Entry.State.PENDING)):
            return False
        if squad.owner_id is None:
            return entry is not None and is_organiser(user, entry.campaign_id)
        if squad.owner_id != user.pk:
            return False
        return reaches(user, entry.campaign_id) if entry else self.can_draft(user, squad.destination)

    def can_override(self, user: Visitor, squad: Squad) -> bool:
        entry: Entry | None = getattr(squad, "entry", None)
        return entry is not None and not entry.campaign.finished_at and is_organiser(user, entry.campaign_id)

    def can_draft(self, user: Visitor, destination: str) -> bool:
        return user.is_authenticated and (reaches(user, None) or destination in _draft_destinations(user))

    def terms_at(self, user: Visitor, destination: str) -> Terms | None:
        campaign = campaign_entered_at(destination, is_member=_is_member(user))
        return Terms(campaign.pack, campaign.budget) if campaign and reaches(user, campaign.pk) else None

    def rules_for_copy(self, user: Visitor, squad: Squad) -> Pack:
        """A campaign's house rules and packs stay with its members, even where anyone can read its squads."""
        entry = entry_of(squad)
        book = entry.campaign.base_rules_id if entry else None
        if entry and book and not Campaign.objects.filter(_is_member(user), pk=entry.campaign_id).exists():
            return pack_of(book)
        return squad.pack
