"""Sealed orders. What is hidden is settled by `league.orders.selectors`, as it is for the pages."""

from datetime import datetime
from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Body, answer
from league.api.examples import example
from league.api.values import Key
from league.orders.pages import own_orders_or_404
from league.orders.selectors import Envelope, SeenPart, envelopes_of
from league.orders.services import seal_orders, show_part
from league.procedures.pages import game_or_404
from rules.engine.problems import Problem, refuse
from rules.files.procedures import shipped_order_forms

TAGS = ["orders"]


class OrdersColumn(Struct):
    id: str
    label: str
    allowed: Annotated[tuple[str, ...], Meta(description="If empty, any short text.")]
    unique: bool


class OrdersPart(Struct):
    """`lines` and `salt` are null while it is hidden from you. `hash` is the SHA-256 of `salt|name|line|line...`."""

    name: str
    hash: str
    shown: bool
    due: Annotated[bool, Meta(description="Its keeper may show it next.")]
    lines: tuple[str, ...] | None
    salt: str | None


class OrdersEnvelope(Struct):
    """One side's orders on one form, whether or not it has written any."""

    entry: int
    form: Annotated[str, Meta(description="As `book/id`.")]
    name: str
    columns: list[OrdersColumn]
    most_rows: int
    own: bool
    seal: Annotated[str | None, Meta(description="The SHA-256 of its parts' hashes, joined by commas.")]
    sealed_at: datetime | None
    intact: bool
    parts: list[OrdersPart]


class GameOrders(Struct):
    envelopes: list[OrdersEnvelope]


class OrdersRows(Body, kw_only=True):
    rows: Annotated[
        list[Annotated[dict[Key, Key], Meta(max_length=50)]], Meta(max_length=500, description="Each by column id.")
    ]


class OrdersShowing(Body, kw_only=True):
    part: Annotated[Key, Meta(description="The name of one that is due.")]


def _part(part: SeenPart) -> OrdersPart:
    lines, salt = (part.content.lines, part.content.salt) if part.content else (None, None)
    return OrdersPart(part.name, part.hash, part.is_shown, part.is_due, lines, salt)


def _envelope(envelope: Envelope) -> OrdersEnvelope:
    form = envelope.form.rule
    return OrdersEnvelope(
        entry=envelope.side.entry_id,
        form=envelope.form.key,
        name=form.name,
        columns=[OrdersColumn(column.id, column.label, column.allowed, column.unique) for column in form.columns],
        most_rows=form.most_rows,
        own=envelope.is_own,
        seal=envelope.seal or None,
        sealed_at=envelope.sealed_at,
        intact=envelope.is_intact,
        parts=[_part(part) for part in envelope.parts],
    )


def _orders(request: Request, fixture_id: int) -> Response:
    fixture, campaign = game_or_404(request, fixture_id)
    envelopes = envelopes_of(fixture, campaign, request.user, organises=campaign.is_organiser)
    return answer(GameOrders([_envelope(envelope) for envelope in envelopes]))


class GameOrdersView(ApiView):
    @extend_schema(
        operation_id="read_game_orders", summary="Read a game's sealed orders", tags=TAGS, responses=GameOrders
    )
    def get(self, request: Request, fixture_id: int) -> Response:
        """Until a part is shown, nobody but its keeper can read it: not an organiser, nor a `read` token."""
        return _orders(request, fixture_id)


class OwnOrdersView(ApiView):
    @extend_schema(
        operation_id="read_own_orders", summary="Read your orders as you wrote them", tags=TAGS, responses=OrdersRows
    )
    def get(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """A token needs the scope `play`."""
        orders = own_orders_or_404(request, fixture_id, entry_id, f"{book}/{form_id}").orders
        return answer(OrdersRows(rows=orders.rows if orders else []))

    @extend_schema(
        operation_id="seal_orders",
        summary="Seal your orders",
        tags=TAGS,
        request=OrdersRows,
        responses=GameOrders,
        examples=[example("Seal your orders", rows=[{"number": "1", "type": "Assault", "turn": "2"}])],
    )
    def put(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """Until the game starts. With no rows, take them back."""
        key = f"{book}/{form_id}"
        fixture = own_orders_or_404(request, fixture_id, entry_id, key).fixture
        rows, columns = self.body(OrdersRows).rows, {column.id for column in shipped_order_forms()[key].rule.columns}
        unknown = {name for row in rows for name in row} - columns
        refuse(Problem("bad-input", f"This form has no column '{name}'.") for name in sorted(unknown))
        seal_orders(fixture=fixture, entry_id=entry_id, key=key, rows=rows, by=self.by)
        return _orders(request, fixture_id)


class ShowView(ApiView):
    @extend_schema(
        operation_id="show_orders",
        summary="Show a part of your orders",
        tags=TAGS,
        request=OrdersShowing,
        responses=GameOrders,
        examples=[example("Show a part of your orders", part="Turn 1")],
    )
    def post(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """Once the game has started. Confirming its result shows the rest."""
        key = f"{book}/{form_id}"
        fixture = own_orders_or_404(request, fixture_id, entry_id, key).fixture
        show_part(fixture=fixture, entry_id=entry_id, key=key, part=self.body(OrdersShowing).part, by=self.by)
        return _orders(request, fixture_id)
