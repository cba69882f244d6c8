"""Finding a side's orders for their keeper, on a page or in the API."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture, FixtureSide
from league.orders.models import SealedOrders
from league.orders.selectors import is_keeper
from league.procedures.pages import game_or_404
from rules.engine.procedures.orders import OrderForm
from rules.files.procedures import InBook, shipped_order_forms


class OwnOrders(NamedTuple):
    fixture: Fixture
    campaign: SeenCampaign
    side: FixtureSide
    form: InBook[OrderForm]
    orders: SealedOrders | None


def own_orders_or_404(request: HttpRequest, fixture_id: int, entry_id: int, key: str) -> OwnOrders:
    fixture, campaign = game_or_404(request, fixture_id)
    sides, shipped = fixture.sides.all(), shipped_order_forms().get(key)
    side = next((side for side in sides if side.entry_id == entry_id), None)
    if side is None or shipped is None:
        raise Http404
    orders = side.orders.filter(form=key).first()
    if not is_keeper(request.user, side, sides, orders, organises=campaign.is_organiser):
        raise PermissionDenied("A side's orders are for its own player alone.")
    return OwnOrders(fixture, campaign, side, shipped, orders)
