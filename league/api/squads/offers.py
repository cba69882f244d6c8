"""What the builder's panels offer, each thing as a command with its price, or why not."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from django.http import Http404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, answer
from league.api.problems import RuleProblem, rule_problems
from league.api.squads.access import TAGS, own_squad
from league.api.squads.commands import AnyCommandBody, body_of
from rosters.base.grounds import Grounds
from rosters.builder.choosing import STAND_IN, Choosing
from rosters.builder.market import MarketPanel
from rosters.builder.panels import Holding, MemberPanel, SquadPanel, holdings
from rosters.builder.shop import Shop, shop_for
from rosters.holds import unless_held
from rosters.models import Squad
from rules.engine.offers.offers import Offer, career_offers, priced_offer, unit_offers
from rules.engine.trading.market import Knack, check_open

Position = Annotated[int, Meta(description="The squad's. Send it with a command to be sure of the price.")]


class SquadOffer(Struct):
    name: Annotated[str, Meta(description="Of the unit, item, asset, choice or member that it concerns.")]
    label: Annotated[str, Meta(description="What sets it apart from others of that name. It may be empty.")]
    price: Annotated[int, Meta(description="What it takes from the treasury. A sale's is negative.")]
    open: bool
    problems: Annotated[list[RuleProblem], Meta(description="Why it is not open.")]
    command: Annotated[AnyCommandBody, Meta(description=f"To send as it is, but for any argument '{STAND_IN}'.")]


class SquadOffers(Struct):
    position: Position
    funds: int
    hire: list[SquadOffer]
    options: list[SquadOffer]
    build: list[SquadOffer]
    raze: list[SquadOffer]


class MemberOffers(Struct):
    position: Position
    funds: int
    buy: list[SquadOffer]
    sell: list[SquadOffer]
    take_from_stash: list[SquadOffer]
    options: list[SquadOffer]
    career: Annotated[list[SquadOffer], Meta(description="Promotion, command, surgery, interment and retraining.")]
    manage: Annotated[list[SquadOffer], Meta(description="Repair, resize, duplicate, move and dismiss.")]


class MarketWare(Struct):
    item: str
    name: str
    cost: int | None
    rarity: Annotated[int | None, Meta(description="The roll that a search needs. Null for a common item.")]
    searchable: bool


class MarketKnack(Struct):
    key: str
    member: str
    rule: str
    amount: Annotated[int, Meta(description="The bonus to a search, or the dice off a price.")]


class SquadMarket(Struct):
    position: Position
    funds: int
    closed: Annotated[list[RuleProblem], Meta(description="Why there is no trading yet. Empty once there is.")]
    wares: Annotated[list[MarketWare], Meta(description="What `Search` and `Haggle` can name.")]
    searchers: Annotated[list[str], Meta(description="The members who have yet to search.")]
    search_knacks: list[MarketKnack]
    haggling_knacks: list[MarketKnack]
    finds: Annotated[list[str], Meta(description="Rare items that are on sale until the next aftermath.")]
    bargains: Annotated[dict[str, int], Meta(description="By item, what comes off the next one bought.")]
    veteran_pool: int
    buy: Annotated[list[SquadOffer], Meta(description="For the stash.")]
    sell: Annotated[list[SquadOffer], Meta(description="From the stash.")]


def _offers(squad: Squad, named: Iterable[tuple[str, Offer | None]]) -> list[SquadOffer]:
    held = ((name, unless_held(squad, offer)) for name, offer in named if offer)
    return [
        SquadOffer(name, o.label, o.price, o.is_open, rule_problems(o.problems), body_of(o.command)) for name, o in held
    ]


def _purchases(shop: Shop) -> Iterator[tuple[str, Offer]]:
    wares = (ware for shelf in (*shop.shelves, *shop.closed) for ware in (*shelf.open, *shelf.closed))
    return ((ware.item.name, way) for ware in wares for way in ware.ways)


def _sales(held: Iterable[Holding]) -> Iterator[tuple[str, Offer]]:
    return ((holding.name, holding.sale) for holding in held)


def _options(squad: Squad, choices: Iterable[Choosing]) -> Iterator[tuple[str, Offer]]:
    """The builder prices an option for one model, so each is priced again for all that take it."""
    for choice in choices:
        for way in filter(None, [*(way for _, way in (*choice.options, *choice.write_ins)), choice.clear]):
            yield choice.name, priced_offer(squad.roster, way.label, way.command)


def _knacks(knacks: Iterable[Knack]) -> list[MarketKnack]:
    return [MarketKnack(knack.key, knack.member, knack.rule, knack.amount) for knack in knacks]


class SquadOffersView(ApiView):
    @extend_schema(
        operation_id="squads_offers", summary="See what a squad may hire or build", tags=TAGS, responses=SquadOffers
    )
    def get(self, request: Request, squad_id: int) -> Response:
        """For whoever may change the squad."""
        squad = own_squad(request, squad_id)
        plots = [plot for section in Grounds(squad, can_change=True).sections for plot in section.plots]
        offers = SquadOffers(
            position=squad.position,
            funds=squad.funds,
            hire=_offers(squad, ((unit.unit.name, way) for unit in unit_offers(squad.roster) for way in unit.ways)),
            options=_offers(squad, _options(squad, SquadPanel(squad.roster).choices)),
            build=_offers(squad, ((plot.asset.name, plot.build) for plot in plots)),
            raze=_offers(squad, ((plot.asset.name, plot.raze) for plot in plots)),
        )
        return answer(offers)


class MemberOffersView(ApiView):
    @extend_schema(
        operation_id="squads_member_offers",
        summary="See what a member may buy or become",
        tags=TAGS,
        responses=MemberOffers,
    )
    def get(self, request: Request, squad_id: int, member: str) -> Response:
        """For whoever may change the squad. `member` is a member's key."""
        squad = own_squad(request, squad_id)
        if all(fighter.key != member for fighter in squad.roster.fighters):
            raise Http404
        panel = MemberPanel(squad, member)
        name = panel.fighter.name
        career = [(name, step) for step in career_offers(squad.roster, member)]
        for exchange in panel.exchanges:
            career += [(exchange.banned.name, way) for way in (exchange.plain, *(way for _, way in exchange.ways))]
        chores = [panel.repair, panel.grow, panel.shrink, panel.duplicate, *panel.moves, panel.dismissal]
        offers = MemberOffers(
            position=squad.position,
            funds=squad.funds,
            buy=_offers(squad, _purchases(panel.shop)),
            sell=_offers(squad, _sales(panel.holdings)),
            take_from_stash=_offers(squad, ((spare.label, spare) for spare in panel.spares)),
            options=_offers(squad, _options(squad, panel.choices)),
            career=_offers(squad, career),
            manage=_offers(squad, ((name, chore) for chore in chores)),
        )
        return answer(offers)


class MarketView(ApiView):
    @extend_schema(
        operation_id="squads_market", summary="See a squad's market and stash", tags=TAGS, responses=SquadMarket
    )
    def get(self, request: Request, squad_id: int) -> Response:
        """For whoever may change the squad. What a search finds is then offered like any other item."""
        squad = own_squad(request, squad_id)
        panel = MarketPanel(squad)
        rare = {ware.item.id for ware in panel.rare_wares}
        market = SquadMarket(
            position=squad.position,
            funds=squad.funds,
            closed=rule_problems(check_open(squad.state)),
            wares=[MarketWare(w.item.id, w.item.name, w.item.cost, w.rarity, w.item.id in rare) for w in panel.wares],
            searchers=[fighter.key for fighter in panel.searchers],
            search_knacks=_knacks(panel.bonuses),
            haggling_knacks=_knacks(panel.hagglers),
            finds=list(panel.market.finds),
            bargains={bargain.item: bargain.off for bargain in reversed(panel.market.bargains)},
            veteran_pool=panel.market.pool,
            buy=_offers(squad, _purchases(shop_for(squad.roster, None))),
            sell=_offers(squad, _sales(holdings(squad.roster, None))),
        )
        return answer(market)
