"""Non-player forces: entries that anyone can report a game against."""

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.entries import check_room
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_FORCE_RATING, Campaign, Entry
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.engine.trading.naming import checked_name


def has_forces(pack: Pack) -> bool:
    """Whether the book knows of games against a force that is no player's."""
    return pack.plays("requisition")


@transaction.atomic
def add_force(*, campaign_id: int, name: str, rating: int, by: User) -> Entry:
    """Add a non-player force, which anyone can report a game against. It has no roster, fixtures or points."""
    campaign, name = lock_as_organiser(campaign_id, by), checked_name(name)
    if not has_forces(campaign.pack):
        raise Refused.because("These rules have no non-player forces.")
    _check_force(campaign, name, rating)
    entry = Entry.objects.create(campaign=campaign, name=name, state=Entry.State.FORCE, force_rating=rating)
    text = f"{by} added a non-player force: {name}, with {campaign.words.rating} {rating}."
    announce(campaign, EventKind.FORCE_ADDED, text, by=by, entry_id=entry.pk)
    return entry


@transaction.atomic
def change_force(*, entry: Entry, name: str, rating: int, by: User) -> None:
    """Rename a force, or set its strength for the games to come. Those reported already keep their figure."""
    campaign, name = lock_as_organiser(entry.campaign_id, by), checked_name(name)
    force = campaign.entries.filter(pk=entry.pk, state=Entry.State.FORCE).first()
    if force is None:
        raise Refused.because(f"{entry.name} is not a non-player force that is in play.", "stale")
    _check_force(campaign, name, rating, instead_of=force)
    if (name, rating) != (force.name, force.force_rating):
        renamed = "" if name == force.name else f" and named it {name}"
        text = f"{by} gave the non-player force {force.name} {campaign.words.rating} {rating}{renamed}."
        force.name, force.force_rating = name, rating
        force.save(update_fields=["name", "force_rating", "updated_at"])
        announce(campaign, EventKind.FORCE_CHANGED, text, by=by, entry_id=force.pk)


def _check_force(campaign: Campaign, name: str, rating: int, instead_of: Entry | None = None) -> None:
    if not 0 <= rating <= MAX_FORCE_RATING:
        raise Refused.because(f"A force's {campaign.words.rating} is from 0 to {MAX_FORCE_RATING:,}.", "bad-input")
    check_room(campaign, name, instead_of)
