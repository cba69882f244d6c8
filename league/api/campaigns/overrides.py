"""An organiser overrules something on a squad. The page's forms say what can be changed, and to what."""

from collections.abc import Iterator
from typing import Annotated

from django import forms
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, only_page, page_of
from league.api.campaigns.entries import TAGS
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Key
from league.campaigns.override_forms import MAX_REASON, OverrideForm, changes_for
from league.campaigns.overrides import override_squad
from rosters.models import Squad
from rules.engine import commands
from rules.engine.problems import Problem, Refused

Value = Annotated[str, Meta(max_length=200)]


class OverrideOption(Struct):
    value: str
    label: str


class PossibleOverride(Struct):
    field: commands.Field
    title: str
    takes: Annotated[str, Meta(description="What its `value` is: `option`, `number` or `nothing`.")]
    options: list[OverrideOption]
    details: Annotated[list[OverrideOption], Meta(description="The makes that an added item can have.")]


class NewOverride(Body, kw_only=True):
    field: commands.Field
    member: Annotated[Key | None, Meta(description="A member's key. Without it, the squad itself changes.")] = None
    value: Annotated[Value, Meta(description="An option's value, or a number in digits.")] = ""
    detail: Annotated[Value, Meta(description="An item's make, or the name of a skill that is written in.")] = ""
    reason: Annotated[str, Meta(min_length=1, max_length=MAX_REASON)]
    position: Annotated[int, Meta(ge=0, le=10**9, description="The squad's, as you saw it.")] | None = None


class OverrideMade(Struct):
    ruling: str
    squad_url: str


def _options(field: forms.Field | None) -> Iterator[OverrideOption]:
    for value, label in getattr(field, "choices", ()):
        group = label if isinstance(label, list | tuple) else [(value, label)]
        yield from (OverrideOption(key, name) for key, name in group if key)


def _kind_of(field: forms.Field | None) -> str:
    if field is None:
        return "nothing"
    return "option" if isinstance(field, forms.ChoiceField) else "number"


class OverridesView(InCampaignView):
    is_about_squads = True

    @extend_schema(
        operation_id="entries_list_overrides",
        summary="List what an organiser can overrule",
        tags=TAGS,
        parameters=[OpenApiParameter("member", description="A member's key. Without it, the squad's own changes.")],
        responses=page_of(PossibleOverride),
    )
    def get(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        squad = get_object_or_404(Squad, entry=self.entry(self.organised(campaign_id), entry_id))
        key = request.query_params.get("member")
        return only_page(
            PossibleOverride(c.field, c.title, _kind_of(c.value), list(_options(c.value)), list(_options(c.detail)))
            for c in changes_for(squad.roster, squad.state.member(key) if key else None)
        )

    @extend_schema(
        operation_id="entries_override",
        summary="Overrule something on a squad",
        tags=TAGS,
        request=NewOverride,
        responses=OverrideMade,
        examples=[example("Add to the treasury", field="funds", value="25", reason="Won the painting prize.")],
    )
    def post(self, request: Request, campaign_id: int, entry_id: int) -> Response:
        """It answers to no rule of the game, so the whole campaign can read it and its reason."""
        entry, body = self.entry(self.organised(campaign_id), entry_id), self.body(NewOverride)
        squad = get_object_or_404(Squad, entry=entry)
        member = squad.state.member(body.member) if body.member else None
        change = next((change for change in changes_for(squad.roster, member) if change.field == body.field), None)
        if change is None:
            raise Refused.because(f"'{body.field}' is not a change that {(member or squad).name} can be given.")
        typed = {"value": body.value, "detail": body.detail, "reason": body.reason, "position": squad.position}
        form = OverrideForm(change, typed)
        if not form.is_valid():
            raise Refused(Problem("bad-input", f"{name}: {why[0]}") for name, why in form.errors.items())
        ruling = override_squad(entry=entry, command=form.command(member), by=self.by, position=body.position)
        return answer(OverrideMade(ruling, link_to(request, "api:squad", squad.pk)))
