"""Moving a campaign, and its squads, to the rules version that an overlay compiles to."""

import msgspec
from django.db.models import Q, QuerySet
from django.urls import reverse

from league.accounts.models import User
from league.campaigns.models import Campaign
from league.campaigns.terms import pages_entering
from rosters.journal import writing
from rosters.models import Squad
from rules.engine import commands
from rules.engine.pack.overlay import NO_OVERLAY, Overlay
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.engine.repricing import repriced_items
from rules.versions import faction_row, pack_of, store_version

STARTING_FUNDS = "ruleset.starting_funds"


def put_under(campaign: Campaign, book_version: str, overlay: Overlay) -> None:
    """Set a campaign's fields without saving them, or raise Refused."""
    campaign.rules_id = store_version(apply_overlay(pack_of(book_version), overlay))
    campaign.base_rules_id, campaign.overlay_data = book_version, msgspec.to_builtins(overlay)


def funded_with(book: Pack, budget: int) -> Overlay:
    """Return the house rule that gives new squads this budget, or raise Refused."""
    for setting in book.settings.values():
        if setting.figure and setting.figure.path == STARTING_FUNDS:
            return msgspec.structs.replace(NO_OVERLAY, settings={setting.id: str(budget)})
    raise Refused.because(f"{book.ruleset.name} has no setting for starting funds.")


def squads_following(campaign: Campaign) -> QuerySet[Squad]:
    """A squad that has disbanded keeps the rules, and so the rating, that it ended with."""
    return Squad.objects.filter(entry__campaign=campaign).exclude(phase="disbanded")


def adopt_overlay(campaign: Campaign, overlay: Overlay) -> None:
    """Put a locked campaign under an overlay that changes nothing on any squad, or raise Refused."""
    squads = _move(campaign, campaign.base_rules_id or campaign.rules_id, overlay)
    Squad.objects.filter(pk__in=squads).update(rules=campaign.rules_id)


def change_rules(campaign: Campaign, book_version: str, overlay: Overlay, *, text: str, by: User) -> None:
    """Put a locked campaign under any other rules, or raise Refused. Each squad's journal gets `text`.

    That entry rates the squad afresh, and makes stale any page that shows it an old price. Battles and earlier
    entries keep the versions that they have.
    """
    old = campaign.pack
    squads = _move(campaign, book_version, overlay)
    leaving = commands.LeaveRules(text, repriced_items(old, campaign.pack))
    for squad in squads.values():
        earlier, squad.rules_id = squad.rules_id, campaign.rules_id
        squad.faction = faction_row(campaign.pack, squad.state.faction)
        writing.append(squad, leaving, by=by, rules_id=earlier)
        if squad.state.is_founding:
            writing.append(squad, commands.SetBudget(campaign.budget), by=by)


def _move(campaign: Campaign, book_version: str, overlay: Overlay) -> dict[int, Squad]:
    """Save the campaign's new version. Lock and return its squads, and the drafts being built for it."""
    wanted = Q(pk__in=squads_following(campaign)) | Q(_bound_for(campaign), phase="draft", rules=campaign.rules_id)
    squads = writing.lock_squads(Squad.objects.filter(wanted).values_list("pk", flat=True))
    put_under(campaign, book_version, overlay)
    campaign.save(update_fields=["rules", "base_rules", "overlay_data"])
    return squads


def _bound_for(campaign: Campaign) -> Q:
    """Select drafts by the page that will enter them, where their owner may still have the campaign's rules."""
    entries = campaign.entries.filter(removed=False)
    invitation = reverse("join", args=[campaign.invite_token])
    members = Q(owner__in=campaign.organisers.all()) | Q(owner__in=entries.values("player"))
    bound = members & Q(destination__in=pages_entering(campaign))
    return bound | Q(destination=invitation) if campaign.takes_entries else bound
