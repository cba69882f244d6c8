"""The rules that a campaign plays by, as anyone who can see it may read them."""

from datetime import datetime
from typing import Annotated, Any

import msgspec
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import answer, page_of
from league.api.campaigns.views import InCampaignView
from league.api.links import link_to
from league.api.openapi.overlay import OverlayData
from league.api.pagination import ChangesQuery
from league.api.rulesets import Catalogue
from league.api.values import username
from league.house_rules.adoption.changes import changes_between, changes_from_book
from league.house_rules.drafting import HouseRules, rules_in_force
from league.house_rules.models import Adoption
from rules.engine.pack.differences import Difference
from rules.files.catalogue import catalogue_of
from rules.files.club_pack.export import export_overlay

TAGS = ["house rules"]
YAML = "application/yaml"
# A schema describes what the YAML holds, which is not a string.
PACK_FILE = {(200, YAML): OpenApiTypes.ANY}


class RuleChange(Struct):
    topic: str
    text: str
    details: list[str]


class HouseRulesInForce(Struct):
    rules_version: str
    book_version: str
    overlay: OverlayData
    changes: Annotated[list[RuleChange], Meta(description="How they differ from the book.")]
    file_url: str


class RulesVersion(Struct):
    number: int
    summary: str
    reason: str
    by: str | None
    created_at: datetime
    url: str
    html_url: str


class RulesVersionInFull(RulesVersion):
    overlay: OverlayData
    changes: Annotated[list[RuleChange], Meta(description="From the version before.")]
    from_book: list[RuleChange]


def overlay_of(rules: HouseRules) -> dict[str, Any]:
    """Leave out each kind of house rule that the club has none of."""
    return {kind: value for kind, value in msgspec.to_builtins(rules.overlay).items() if value}


def told(differences: list[Difference]) -> list[RuleChange]:
    return [RuleChange(change.topic, change.text, list(change.details)) for change in differences]


class WithRulesView(InCampaignView):
    is_about_squads = True

    def pack_file(self, rules: HouseRules) -> HttpResponse:
        text = export_overlay(rules.overlay, rules.book.ruleset.id, schema_url=link_to(self.request, "pack-schema"))
        return HttpResponse(text, f"{YAML}; charset=utf-8")

    def version(self, adoption: Adoption) -> RulesVersion:
        address = adoption.campaign_id, adoption.number
        return RulesVersion(
            number=adoption.number,
            summary=adoption.summary,
            reason=adoption.reason,
            by=username(adoption.by),
            created_at=adoption.created_at,
            url=link_to(self.request, "api:rules-version", *address),
            html_url=link_to(self.request, "rules-version", *address),
        )


class CampaignCatalogueView(WithRulesView):
    @extend_schema(
        operation_id="house_rules_catalogue", summary="Read a campaign's catalogue", tags=TAGS, responses=Catalogue
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """The book's, with the house rules in force."""
        return Response(catalogue_of(self.campaign(campaign_id).pack))


class HouseRulesView(WithRulesView):
    @extend_schema(
        operation_id="house_rules_read", summary="Read the house rules in force", tags=TAGS, responses=HouseRulesInForce
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        campaign = self.campaign(campaign_id)
        rules = rules_in_force(campaign)
        return answer(
            HouseRulesInForce(
                rules_version=campaign.rules_id,
                book_version=rules.book_version,
                overlay=overlay_of(rules),
                changes=told(changes_from_book(rules)),
                file_url=link_to(request, "api:house-rules-file", campaign_id),
            )
        )


class HouseRulesFileView(WithRulesView):
    @extend_schema(
        operation_id="house_rules_export", summary="Export the house rules as a pack", tags=TAGS, responses=PACK_FILE
    )
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return self.pack_file(rules_in_force(self.campaign(campaign_id)))


class RulesVersionsView(WithRulesView):
    ordering = ["-number"]

    @extend_schema(
        operation_id="house_rules_list_versions",
        summary="List the versions of the rules",
        tags=TAGS,
        parameters=[ChangesQuery],
        responses=page_of(RulesVersion),
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """The latest first. There are none until a draft has been adopted."""
        rows = self.changed(
            self.campaign(campaign_id).adoptions.select_related("by").defer("overlay_data"), "created_at"
        )
        return self.page(rows, lambda found: [self.version(adoption) for adoption in found])


class RulesVersionView(WithRulesView):
    @extend_schema(
        operation_id="house_rules_read_version",
        summary="Read a version of the rules",
        tags=TAGS,
        responses=RulesVersionInFull,
    )
    def get(self, request: Request, campaign_id: int, number: int) -> Response:
        versions = self.campaign(campaign_id).adoptions.select_related("by")
        adoption = get_object_or_404(versions, number=number)
        rules, earlier = HouseRules(adoption.book_id, adoption.overlay), versions.filter(number=number - 1).first()
        return answer(
            RulesVersionInFull(
                **msgspec.structs.asdict(self.version(adoption)),
                overlay=overlay_of(rules),
                changes=told(changes_between(HouseRules(earlier.book_id, earlier.overlay), rules)) if earlier else [],
                from_book=told(changes_from_book(rules)),
            )
        )
