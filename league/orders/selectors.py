"""What each visitor may know of a game's orders."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from league.access import sees_own_secrets
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture, FixtureSide
from league.library.selectors import in_force
from league.orders.models import SealedOrders
from rosters.access import Visitor
from rules.engine.procedures.orders import OrderForm, Part, seal_of
from rules.files.procedures import InBook, shipped_order_forms


@dataclass(frozen=True)
class SeenPart:
    name: str
    hash: str
    is_shown: bool
    is_due: bool  # it is one that its keeper may show next
    content: Part | None  # None: hidden from this visitor


@dataclass(frozen=True)
class Envelope:
    """One side's orders on one form, whether or not it has written any."""

    side: FixtureSide
    form: InBook[OrderForm]
    is_own: bool
    seal: str = ""
    sealed_at: datetime | None = None
    parts: tuple[SeenPart, ...] = ()
    is_intact: bool = True

    @property
    def is_opened(self) -> bool:
        return any(part.is_shown for part in self.parts)

    @property
    def due(self) -> list[SeenPart]:
        return [part for part in self.parts if part.is_due]


def forms_for(campaign: Campaign, fixture: Fixture) -> dict[str, InBook[OrderForm]]:
    rules, book = in_force(campaign, fixture), campaign.pack.ruleset.id
    return {key: form for key, form in shipped_order_forms().items() if form.applies(book, rules)}


def is_keeper(
    user: Visitor, side: FixtureSide, sides: Iterable[FixtureSide], orders: SealedOrders | None, *, organises: bool
) -> bool:
    """Whether the user writes and reads these orders.

    A side with no player is run by an organiser who is not playing, and then only by the one who wrote them.
    """
    if not sees_own_secrets(user):
        return False
    if side.entry.player_id:
        return side.entry.player_id == user.pk
    is_neutral = organises and all(other.entry.player_id != user.pk for other in sides)
    return is_neutral and (orders is None or orders.written_by_id in (user.pk, None))


def due_in(orders: SealedOrders, form: OrderForm) -> list[str]:
    """Return the names of the parts that may be shown next."""
    hidden = [part.name for part in orders.parts if part.name not in orders.shown]
    return hidden[:1] if form.due else hidden


def envelopes_of(fixture: Fixture, campaign: Campaign, user: Visitor, *, organises: bool) -> list[Envelope]:
    """Orders that are sealed stay listed, even if their rule has since gone out of force."""
    written = {(found.side_id, found.form): found for found in SealedOrders.objects.filter(side__fixture=fixture)}
    sides, offered = fixture.sides.all(), forms_for(campaign, fixture)
    envelopes = []
    for side in sides:
        for key, form in shipped_order_forms().items():
            orders = written.get((side.pk, key))
            is_own = is_keeper(user, side, sides, orders, organises=organises)
            if orders:
                parts, is_intact = _parts_seen(orders, form.rule, is_own=is_own), seal_of(orders.parts) == orders.seal
                envelopes.append(Envelope(side, form, is_own, orders.seal, orders.sealed_at, parts, is_intact))
            elif key in offered and len(sides) > 1:
                envelopes.append(Envelope(side, form, is_own))
    return envelopes


def _parts_seen(orders: SealedOrders, form: OrderForm, *, is_own: bool) -> tuple[SeenPart, ...]:
    due = due_in(orders, form)
    return tuple(
        SeenPart(part.name, part.hash, is_shown, part.name in due, part if is_shown or is_own else None)
        for part in orders.parts
        for is_shown in [part.name in orders.shown]
    )
