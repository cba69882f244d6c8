"""Sealing orders, and showing them. The campaign's lock orders both against the start of the game."""

import secrets
from collections.abc import Sequence

import msgspec
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.fixtures.models import Fixture, FixtureSide
from league.fixtures.progress import is_over
from league.orders.models import SealedOrders
from league.orders.selectors import due_in, forms_for, is_keeper
from rules.engine.problems import Refused
from rules.engine.procedures.orders import Row, divide, filled, seal_of
from rules.files.procedures import shipped_order_forms


def _lock_side(fixture: Fixture, entry_id: int, key: str, by: User) -> tuple[Fixture, FixtureSide, SealedOrders | None]:
    campaign = lock_campaign(fixture.campaign_id)
    current = campaign.fixtures.filter(pk=fixture.pk).first()
    sides = list(current.sides.select_related("entry")) if current else []
    side = next((side for side in sides if side.entry_id == entry_id), None)
    if current is None or side is None or len(sides) < 2:
        raise Refused.because("That side is no longer in this game.", "stale")
    orders = side.orders.filter(form=key).first()
    if not is_keeper(by, side, sides, orders, organises=is_organiser(by, campaign.pk)):
        raise PermissionDenied("A side's orders are for its own player alone.")
    return current, side, orders


@transaction.atomic
def seal_orders(*, fixture: Fixture, entry_id: int, key: str, rows: Sequence[Row], by: User) -> None:
    """Write or change a side's orders, before the game starts. With no rows, take them back."""
    fixture, side, orders = _lock_side(fixture, entry_id, key, by)
    if fixture.started_at or is_over(fixture) or (orders and orders.shown):
        raise Refused.because("The game has started, so its orders can no longer be changed.", "stale")
    if orders and not filled(rows):
        orders.delete()
        return
    if (form := forms_for(fixture.campaign, fixture).get(key)) is None:
        raise Refused.because("That rule is not in force for this game.", "stale")
    parts = divide(form.rule, rows, lambda: secrets.token_hex(16))
    # Sending the same orders twice must not change a hash that someone has noted.
    if orders is None or orders.rows != filled(rows):
        sealed = {"rows": filled(rows), "parts_data": msgspec.to_builtins(parts), "seal": seal_of(parts)}
        side.orders.update_or_create(form=key, defaults={**sealed, "written_by": by, "sealed_at": timezone.now()})


@transaction.atomic
def show_part(*, fixture: Fixture, entry_id: int, key: str, part: str, by: User) -> None:
    """Let everyone read one part of a side's orders. A repeat does nothing."""
    fixture, _, orders = _lock_side(fixture, entry_id, key, by)
    if orders is None or not fixture.started_at:
        raise Refused.because("Orders are shown once they are sealed and the game has started.", "not-yet")
    if part in orders.shown:
        return
    if part not in due_in(orders, shipped_order_forms()[key].rule):
        raise Refused.because("That part of the orders is not the next that is due.", "stale")
    orders.shown.append(part)
    orders.save(update_fields=["shown"])


def show_all_orders(fixture: Fixture) -> None:
    """For a game whose result is confirmed. The campaign must be locked."""
    for orders in SealedOrders.objects.filter(side__fixture=fixture):
        orders.shown = [part.name for part in orders.parts]
        orders.save(update_fields=["shown"])
