"""A captive, and the terms on which it might come home."""

from datetime import datetime
from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import ApiView, Body, answer
from league.api.battles.filings import Money
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Id, Key
from league.captives import services
from league.captives.models import CaptiveOffer
from league.captives.pages import captive_or_404
from league.captives.selectors import CaptivePage, Captor
from rosters.journal.history import summary_of
from rules.engine.commands import Fate
from rules.engine.problems import Refused

TAGS = ["captives"]


class CaptorSquad(Struct):
    squad: int
    name: str
    may_sacrifice: bool
    exchangeable: Annotated[list[str], Meta(description="Keys of its members whom the captive's squad holds.")]


class OfferedTerms(Struct):
    id: int
    captor: int
    fate: str
    ransom: int
    exchange_for: str
    by: str
    created_at: datetime


class CaptiveMember(Struct):
    squad: int
    member: str
    name: str
    held: bool
    gear: Annotated[list[str], Meta(description="What a captor keeps, if the captive does not come home.")]
    captors: list[CaptorSquad]
    offer: OfferedTerms | None
    may_accept: bool
    may_free: bool
    settlement: Annotated[list[str], Meta(description="How it last ended, for each squad.")]
    html_url: str


class CaptiveTerms(Body, kw_only=True):
    captor: Annotated[Id, Meta(description="A squad.")]
    fate: Fate
    ransom: Money | None = None
    exchange_for: Key = ""
    impose: Annotated[bool, Meta(description="As an organiser, settle on these terms at once.")] = False


class CaptiveAcceptance(Body, kw_only=True):
    offer: Annotated[Id, Meta(description="The id of the offer that you read. One that has been replaced is a 409.")]


def _captor(captor: Captor) -> CaptorSquad:
    exchangeable = [captive.member.key for captive in captor.exchangeable]
    return CaptorSquad(captor.squad.pk, captor.squad.name, captor.may_sacrifice, exchangeable)


def _offer(offer: CaptiveOffer) -> OfferedTerms:
    by = offer.by.username
    return OfferedTerms(offer.pk, offer.captor_id, offer.fate, offer.ransom, offer.exchange_for, by, offer.created_at)


def _find(request: Request, squad_id: int, member: str) -> CaptivePage:
    return captive_or_404(request.user, squad_id, member)


def _afresh(request: Request, squad_id: int, member: str) -> Response:
    page = _find(request, squad_id, member)
    described = CaptiveMember(
        squad=squad_id,
        member=member,
        name=page.member.name,
        held=page.captive is not None,
        gear=page.gear if page.captive else [],
        captors=[_captor(captor) for captor in page.captors],
        offer=_offer(page.offer) if page.offer else None,
        may_accept=page.may_accept,
        may_free=page.may_free,
        settlement=[] if page.captive else [f"{half.squad.name}: {summary_of(half)}" for half in page.settlement],
        html_url=link_to(request, "captive", squad_id, member),
    )
    return answer(described)


class CaptiveView(ApiView):
    @extend_schema(operation_id="read_captive", summary="Read a captive", tags=TAGS, responses=CaptiveMember)
    def get(self, request: Request, squad_id: int, member: str) -> Response:
        return _afresh(request, squad_id, member)


class TermsView(ApiView):
    @extend_schema(
        operation_id="offer_terms",
        summary="Offer terms for a captive",
        tags=TAGS,
        request=CaptiveTerms,
        responses=CaptiveMember,
        examples=[example("Offer terms for a captive", captor=2, fate="ransomed", ransom=30)],
    )
    def post(self, request: Request, squad_id: int, member: str) -> Response:
        """As either player. They replace any that stand, and wait for the other to accept."""
        page, body = _find(request, squad_id, member), self.body(CaptiveTerms)
        if all(captor.squad.pk != body.captor for captor in page.captors):
            raise page.not_held
        terms = services.Terms(body.captor, body.fate, body.ransom, body.exchange_for)
        service = services.impose_terms if body.impose else services.offer_terms
        service(squad_id=squad_id, member=member, terms=terms, by=self.by)
        return _afresh(request, squad_id, member)


class AcceptView(ApiView):
    @extend_schema(
        operation_id="accept_terms",
        summary="Accept terms for a captive",
        tags=TAGS,
        request=CaptiveAcceptance,
        responses=CaptiveMember,
        examples=[example("Accept terms for a captive", offer=1)],
    )
    def post(self, request: Request, squad_id: int, member: str) -> Response:
        page, body = _find(request, squad_id, member), self.body(CaptiveAcceptance)
        if not (page.offer and page.offer.pk == body.offer):
            raise Refused.because("Those terms have been replaced or settled.", "stale")
        services.accept_terms(offer_id=body.offer, by=self.by)
        return _afresh(request, squad_id, member)


class FreeView(ApiView):
    @extend_schema(
        operation_id="free_captive",
        summary="Bring a captive home for nothing",
        tags=TAGS,
        request=None,
        responses=CaptiveMember,
    )
    def post(self, request: Request, squad_id: int, member: str) -> Response:
        """As an organiser, or as its player if no squad is left to hold it."""
        page = _find(request, squad_id, member)
        services.free_captive(squad_id=page.squad.pk, member=member, by=self.by)
        return _afresh(request, squad_id, member)
