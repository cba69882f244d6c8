"""The organisers' draft of the house rules: writing it, its preview, and its adoption."""

from typing import Annotated

import msgspec
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created
from league.api.bodies import BodyLimit
from league.api.campaigns.house_rules import (
    PACK_FILE,
    TAGS,
    YAML,
    RuleChange,
    RulesVersion,
    WithRulesView,
    overlay_of,
    told,
)
from league.api.examples import example
from league.api.links import link_to
from league.api.openapi.overlay import OverlayData
from league.api.problems import RuleProblem, rule_problems
from league.api.values import Note
from league.house_rules.adoption import releases, services
from league.house_rules.adoption.changes import changes_between
from league.house_rules.adoption.preview import Impact, preview_rules, stamp_of
from league.house_rules.drafting import drafted_rules, rules_in_force
from league.house_rules.packs.services import upload_pack
from rules.engine.pack.overlay import OVERLAY_FORMAT, Overlay
from rules.engine.problems import Refused
from rules.files.club_pack.schema import MAX_BYTES
from rules.files.documents import UnreadableFile

Stamp = Annotated[str, Meta(max_length=64, description="The draft's, as you last read it. Any other is a 409.")]
A_STAMP = "9f2c" * 16


class HouseRulesDraft(Struct):
    """With no draft, it holds the rules in force."""

    has_draft: bool
    stamp: Annotated[str, Meta(description="Names this draft, so that nobody acts on one that they have not seen.")]
    book_version: str
    offers_newer_book: bool
    overlay: OverlayData
    changes: Annotated[list[RuleChange], Meta(description="From the rules in force.")]
    file_url: str


class DraftAfterPack(HouseRulesDraft):
    left_alone: Annotated[list[str], Meta(description="Scenarios in force, which change only under `scenarios/`.")]


class DraftImpact(Struct):
    squad: int
    name: str
    old_rating: int
    new_rating: int
    was_legal: bool
    is_legal: bool
    problems: Annotated[list[RuleProblem], Meta(description="Those that the draft brings, or makes worse.")]


class DraftPreview(Struct):
    stamp: str
    changes: list[RuleChange]
    squads: list[DraftImpact]
    unaffected: Annotated[int, Meta(description="How many other squads there are.")]


class DraftRewrite(Body):
    overlay: OverlayData
    stamp: Stamp = ""


class DraftAdoption(Body):
    stamp: Stamp
    reason: Note = ""


class DraftSeen(Body):
    stamp: Stamp = ""


def _impact(impact: Impact) -> DraftImpact:
    return DraftImpact(
        squad=impact.squad.pk,
        name=impact.squad.name,
        old_rating=impact.old_rating,
        new_rating=impact.new_rating,
        was_legal=impact.was_legal,
        is_legal=impact.is_legal,
        problems=rule_problems(impact.problems),
    )


class WithDraftView(WithRulesView):
    def draft(self, campaign_id: int) -> HouseRulesDraft:
        campaign = self.organised(campaign_id)
        old, new = rules_in_force(campaign), drafted_rules(campaign)
        return HouseRulesDraft(
            has_draft=new != old,
            stamp=stamp_of(campaign, new),
            book_version=new.book_version,
            offers_newer_book=releases.newer_book(new) is not None,
            overlay=overlay_of(new),
            changes=told(changes_between(old, new)),
            file_url=link_to(self.request, "api:rules-draft-file", campaign_id),
        )


class DraftView(WithDraftView):
    @extend_schema(
        operation_id="house_rules_read_draft", summary="Read the draft", tags=TAGS, responses=HouseRulesDraft
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """For organisers only."""
        return answer(self.draft(campaign_id))

    @extend_schema(
        operation_id="house_rules_rewrite_draft",
        summary="Rewrite the draft",
        tags=TAGS,
        request=DraftRewrite,
        responses=HouseRulesDraft,
        examples=[example("One new price", overlay={"prices": {"items": {"general-shotgun": 10}}})],
    )
    def put(self, request: Request, campaign_id: int) -> Response:
        """The overlay takes the place of the whole draft. It needs no `stamp` while there is no draft."""
        campaign, body = self.organised(campaign_id), self.body(DraftRewrite)
        try:
            overlay = msgspec.convert({"format": OVERLAY_FORMAT, **body.overlay}, Overlay)
        except msgspec.ValidationError as error:
            raise UnreadableFile(f"overlay: {error}") from None
        services.rewrite_draft(campaign_id=campaign.pk, overlay=overlay, stamp=body.stamp, by=self.by)
        return answer(self.draft(campaign_id))


class DraftFileView(WithDraftView):
    body_limit = BodyLimit("The pack file", MAX_BYTES)

    @extend_schema(
        operation_id="house_rules_export_draft", summary="Export the draft as a pack", tags=TAGS, responses=PACK_FILE
    )
    def get(self, request: Request, campaign_id: int) -> HttpResponse:
        return self.pack_file(drafted_rules(self.organised(campaign_id)))

    @extend_schema(
        operation_id="house_rules_upload_pack",
        summary="Merge a pack file into the draft",
        tags=TAGS,
        request={YAML: OpenApiTypes.STR},
        responses=DraftAfterPack,
        examples=[
            OpenApiExample(
                "One new price",
                "format: 1\nruleset: world-in-arms\nprices:\n  items:\n    general-shotgun: 10\n",
                media_type=YAML,
                request_only=True,
            )
        ],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """The body is a club pack of up to 4 MB, in YAML or JSON. A refusal lists every mistake and saves nothing."""
        upload = upload_pack(campaign_id=self.organised(campaign_id).pk, content=self.raw_body(), by=self.by)
        draft = msgspec.structs.asdict(self.draft(campaign_id))
        return answer(DraftAfterPack(**draft, left_alone=[scenario.id for scenario in upload.left_alone]))


class PreviewView(WithRulesView):
    @extend_schema(operation_id="house_rules_preview", summary="Preview the draft", tags=TAGS, responses=DraftPreview)
    def get(self, request: Request, campaign_id: int) -> Response:
        """What adopting it would do to each squad. It is a 422 if the draft could not be adopted."""
        campaign = self.organised(campaign_id)
        draft = drafted_rules(campaign)
        preview, changes = preview_rules(campaign, draft), told(changes_between(rules_in_force(campaign), draft))
        squads = [_impact(impact) for impact in preview.impacts]
        return answer(DraftPreview(stamp_of(campaign, draft), changes, squads, preview.unaffected))


class AdoptView(WithRulesView):
    @extend_schema(
        operation_id="house_rules_adopt",
        summary="Adopt the draft",
        tags=TAGS,
        request=DraftAdoption,
        responses={201: RulesVersion},
        examples=[example("As previewed", stamp=A_STAMP, reason="Agreed at the club night.")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign, body = self.organised(campaign_id), self.body(DraftAdoption)
        adoption = services.adopt_draft(campaign_id=campaign.pk, stamp=body.stamp, reason=body.reason, by=self.by)
        if adoption is None:
            raise Refused.because("There is no draft. It may have been adopted or discarded already.", "stale")
        return created(self.version(adoption))


class DiscardView(WithDraftView):
    @extend_schema(
        operation_id="house_rules_discard",
        summary="Discard the draft",
        tags=TAGS,
        request=DraftSeen,
        responses=HouseRulesDraft,
        examples=[example("As last read", stamp=A_STAMP)],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign = self.organised(campaign_id)
        services.discard_draft(campaign_id=campaign.pk, stamp=self.body(DraftSeen).stamp, by=self.by)
        return answer(self.draft(campaign_id))


class NewerBookView(WithDraftView):
    @extend_schema(
        operation_id="house_rules_take_newer_book",
        summary="Move the draft to the newest release of the book",
        tags=TAGS,
        request=None,
        responses=HouseRulesDraft,
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        releases.draft_newer_book(campaign_id=self.organised(campaign_id).pk, by=self.by)
        return answer(self.draft(campaign_id))


class RestoreVersionView(WithDraftView):
    @extend_schema(
        operation_id="house_rules_restore_version",
        summary="Start the draft from an earlier version",
        tags=TAGS,
        request=DraftSeen,
        responses=HouseRulesDraft,
        examples=[example("In place of the draft", stamp=A_STAMP)],
    )
    def post(self, request: Request, campaign_id: int, number: int) -> Response:
        """What has been added since stays, and is banned."""
        get_object_or_404(self.organised(campaign_id).adoptions, number=number)
        services.draft_from_version(
            campaign_id=campaign_id, number=number, stamp=self.body(DraftSeen).stamp, by=self.by
        )
        return answer(self.draft(campaign_id))
