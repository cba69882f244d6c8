"""Changing the catalogue of a campaign's draft. Each service raises Refused and saves nothing, or saves it all."""

from collections.abc import Callable, Mapping
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.models import Campaign
from league.house_rules.drafting import HouseRules, drafted_rules, edit_draft, save_draft
from league.house_rules.editors.catalogue.listings import Listing, cost_of, listing_of, wares_of
from league.house_rules.editors.catalogue.naming import Addition, check_name, new_id, with_id
from league.house_rules.stamps import refuse_if_changed
from rules.engine.pack.catalogue import Unit
from rules.engine.pack.overlay import Overlay
from rules.engine.problems import Refused, refuse


def set_ban(*, campaign_id: int, kind: str, key: str, banned: bool, by: User) -> None:
    _change(campaign_id, kind, key, by, lambda overlay, listing: _with_ban(overlay, kind, key, banned))


def set_price(*, campaign_id: int, kind: str, key: str, cost: int | None, by: User, seen: str | None = None) -> None:
    """With no `cost`, go back to the book's."""

    def change(overlay: Overlay, listing: Listing) -> Overlay:
        if not listing.has_price:
            raise Refused.because(f"A {listing.noun} has no price.")
        if listing.printed:
            return _with_price(overlay, kind, key, None if cost == cost_of(listing.printed) else cost)
        if cost is None:
            raise Refused.because(f"{listing.ware.name} is the club's own, so it has no book's price to go back to.")
        return _with_price(overlay, kind, key, None).with_entry(kind, replace(own_ware(overlay, kind, key), cost=cost))

    _change(campaign_id, kind, key, by, change, seen)


def set_profile(
    *, campaign_id: int, key: str, profile: Mapping[str, int | None] | None, by: User, seen: str | None = None
) -> None:
    """Change a unit of the book's. With no `profile`, go back to the book's."""

    def change(overlay: Overlay, listing: Listing) -> Overlay:
        if not isinstance(printed := listing.printed, Unit):
            raise Refused.because(f"{listing.ware.name} is the club's own: edit the unit itself.")
        stats = {stat: value for stat, value in (profile or {}).items() if value != printed.profile[stat]}
        return replace(overlay, profiles=_put(overlay.profiles, key, stats or None))

    _change(campaign_id, "units", key, by, change, seen)


@transaction.atomic
def add_ware(*, campaign_id: int, kind: str, ware: Addition, by: User) -> str:
    """Give the entry an id that it keeps for good, and return that. A repeat adds nothing."""
    rules = drafted_rules(lock_as_organiser(campaign_id, by))
    if twin := next((known for known in getattr(rules.overlay, kind) if known == with_id(ware, known.id)), None):
        return str(twin.id)
    ware = with_id(ware, new_id(rules.pack, ware.name))
    refuse(check_name(rules.pack, ware))
    edit_draft(campaign_id=campaign_id, change=lambda overlay: overlay.with_entry(kind, ware), by=by)
    return ware.id


def rewrite_ware(*, campaign_id: int, kind: str, ware: Addition, by: User, seen: str | None = None) -> None:
    """Put the entry, with its own price and profile, in the place of the club's one that has its id."""

    def change(overlay: Overlay, listing: Listing) -> Overlay:
        _must_be_own(listing)
        refuse(check_name(listing.pack, ware))
        return _without_figures(overlay, kind, ware.id).with_entry(kind, ware)

    _change(campaign_id, kind, ware.id, by, change, seen)


@transaction.atomic
def remove_ware(*, campaign_id: int, kind: str, key: str, by: User) -> None:
    """Remove an addition that has never been adopted."""
    campaign = lock_as_organiser(campaign_id, by)

    def change(overlay: Overlay, listing: Listing) -> Overlay:
        _must_be_own(listing)
        if is_adopted(campaign, kind, key):
            raise Refused.because(f"{listing.ware.name} has been adopted, so records may name it. Ban it instead.")
        overlay = _with_ban(_without_figures(overlay, kind, key), kind, key, False)
        return replace(overlay, **{kind: tuple(ware for ware in getattr(overlay, kind) if ware.id != key)})

    _change(campaign_id, kind, key, by, change)


def is_adopted(campaign: Campaign, kind: str, key: str) -> bool:
    return key in wares_of(campaign.pack, kind)


def _must_be_own(listing: Listing) -> None:
    if listing.printed:
        raise Refused.because(f"{listing.ware.name} is the book's. Ban it, and add one of the club's own.")


def _without_figures(overlay: Overlay, kind: str, key: str) -> Overlay:
    profiles = _put(overlay.profiles, key, None) if kind == "units" else overlay.profiles
    return replace(_with_price(overlay, kind, key, None), profiles=profiles)


@transaction.atomic
def _change(
    campaign_id: int,
    kind: str,
    key: str,
    by: User,
    change: Callable[[Overlay, Listing], Overlay],
    seen: str | None = None,
) -> None:
    """`seen` is the listing's stamp as it was shown."""
    campaign = lock_as_organiser(campaign_id, by)
    rules = drafted_rules(campaign)
    listing = _listing(rules, kind, key)
    overlay = change(rules.overlay, listing)
    if overlay != rules.overlay:
        refuse_if_changed(listing.ware.name, listing.ware, seen)
        save_draft(campaign, HouseRules(rules.book_version, overlay))


def _listing(rules: HouseRules, kind: str, key: str) -> Listing:
    if listing := listing_of(rules, kind, key):
        return listing
    raise Refused.because("That is no longer in the draft.", "stale")


def own_ware(overlay: Overlay, kind: str, key: str) -> Any:
    """Return an addition as it was written, before any setting, ban or price."""
    return next(ware for ware in getattr(overlay, kind) if ware.id == key)


def _put(mapping: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    return {name: held for name, held in {**mapping, key: value}.items() if name != key or value is not None}


def _with_price(overlay: Overlay, kind: str, key: str, cost: int | None) -> Overlay:
    if not hasattr(overlay.prices, kind):
        return overlay
    return replace(overlay, prices=replace(overlay.prices, **{kind: _put(getattr(overlay.prices, kind), key, cost)}))


def _with_ban(overlay: Overlay, kind: str, key: str, banned: bool) -> Overlay:
    keys = getattr(overlay.banned, kind)
    if banned != (key in keys):
        # Sorted, so that lifting a ban and making it again leaves no draft.
        keys = tuple(sorted({*keys} ^ {key}))
    overlay = replace(overlay, banned=replace(overlay.banned, **{kind: keys}))
    # An uploaded pack may have written the ban on the entry itself.
    own = next((ware for ware in getattr(overlay, kind) if ware.id == key and ware.banned), None)
    return overlay.with_entry(kind, replace(own, banned=False)) if own and not banned else overlay
