"""Sealed orders. What is hidden is settled by `league.orders.selectors`, as it is for the pages."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Body, answer
from league.api.battles.filings import Key
from league.api.battles.operations import operation
from league.campaigns.pages import user_of
from league.orders.pages import own_orders_or_404
from league.orders.selectors import Envelope, SeenPart, envelopes_of
from league.orders.services import seal_orders, show_part
from league.procedures.pages import game_or_404
from rules.engine.problems import Problem, refuse
from rules.files.procedures import shipped_order_forms

TAG = "orders"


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
    @operation(TAG, "read_game_orders", "Read a game's sealed orders", GameOrders)
    def get(self, request: Request, fixture_id: int) -> Response:
        """Until a part is shown, nobody but its keeper can read it: not an organiser, nor a `read` token."""
        return _orders(request, fixture_id)


class OwnOrdersView(ApiView):
    @operation(TAG, "read_own_orders", "Read your orders as you wrote them", OrdersRows)
    def get(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """A token needs the scope `play`."""
        orders = own_orders_or_404(request, fixture_id, entry_id, f"{book}/{form_id}").orders
        return answer(OrdersRows(rows=orders.rows if orders else []))

    @operation(
        TAG,
        "seal_orders",
        "Seal your orders",
        GameOrders,
        takes=OrdersRows,
        example={"rows": [{"number": "1", "type": "Assault", "turn": "2"}]},
    )
    def put(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """Until the game starts. With no rows, take them back."""
        key = f"{book}/{form_id}"
        fixture = own_orders_or_404(request, fixture_id, entry_id, key).fixture
        rows, columns = self.body(OrdersRows).rows, {column.id for column in shipped_order_forms()[key].rule.columns}
        unknown = {name for row in rows for name in row} - columns
        refuse(Problem("bad-input", f"This form has no column '{name}'.") for name in sorted(unknown))
        seal_orders(fixture=fixture, entry_id=entry_id, key=key, rows=rows, by=user_of(request))
        return _orders(request, fixture_id)


class ShowView(ApiView):
    @operation(
        TAG, "show_orders", "Show a part of your orders", GameOrders, takes=OrdersShowing, example={"part": "Turn 1"}
    )
    def post(self, request: Request, fixture_id: int, entry_id: int, book: str, form_id: str) -> Response:
        """Once the game has started. Confirming its result shows the rest."""
        key = f"{book}/{form_id}"
        fixture = own_orders_or_404(request, fixture_id, entry_id, key).fixture
        show_part(fixture=fixture, entry_id=entry_id, key=key, part=self.body(OrdersShowing).part, by=user_of(request))
        return _orders(request, fixture_id)
