"""A campaign's scenarios: the book's, and those that its organisers write."""

from typing import Annotated

import msgspec
from django.http import Http404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct, field
from rest_framework.request import Request
from rest_framework.response import Response

from league.api.base import Body, answer, created, only_page, page_of
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Name, Text
from league.campaigns.models import Campaign
from league.scenarios import services
from rules.engine.pack.catalogue import Rewards, Scenario
from rules.engine.pack.checks.limits import MAX_PRIZE, MAX_SHARDS, MAX_XP
from rules.engine.squad import MAX_NAME

TAGS = ["scenarios"]
Xp = Annotated[int, Meta(ge=0, le=MAX_XP)]
Objective = Annotated[str, Meta(max_length=2 * MAX_NAME, description="What earns the objective's XP.")]


class ScenarioPrize(Body):
    funds: Annotated[int, Meta(ge=0, le=MAX_PRIZE)] = 0
    shards: Annotated[int, Meta(ge=0, le=MAX_SHARDS)] = 0


class ScenarioRewards(Body):
    """Experience, where null keeps the book's figure, and what each result pays."""

    survival: Xp | None = None
    leading: Xp | None = None
    kill: Xp | None = None
    objective: Xp | None = None
    winning: Xp = 0
    win: ScenarioPrize = field(default_factory=ScenarioPrize)
    draw: ScenarioPrize = field(default_factory=ScenarioPrize)
    loss: ScenarioPrize = field(default_factory=ScenarioPrize)


class ScenarioWording(Body):
    name: Name
    text: Text
    objective: Objective | None = None
    smaller_defends: bool = False
    rewards: ScenarioRewards = field(default_factory=ScenarioRewards)

    def scenario(self, key: str = "") -> Scenario:
        return Scenario(
            id=key,
            name=self.name,
            text=self.text,
            objective=self.objective,
            smaller_defends=self.smaller_defends,
            rewards=msgspec.convert(self.rewards, Rewards, from_attributes=True),
        )


class CampaignScenario(Struct):
    id: str
    name: str
    text: str
    objective: str | None
    smaller_defends: bool
    rewards: ScenarioRewards
    own: Annotated[bool, Meta(description="The club's, and not the book's. Only these can be changed.")]
    retired: bool
    url: str


EXAMPLE = example(
    "With a prize",
    name="The Relic",
    text="A relic stands in the middle. Carry it off your own edge to win.",
    objective="carried the relic off the table",
    rewards={"win": {"funds": 20}},
)


class WithScenariosView(InCampaignView):
    is_about_squads = True

    def describe(self, scenario: Scenario) -> CampaignScenario:
        return CampaignScenario(
            id=scenario.id,
            name=scenario.name,
            text=scenario.text,
            objective=scenario.objective,
            smaller_defends=scenario.smaller_defends,
            rewards=msgspec.convert(scenario.rewards, ScenarioRewards, from_attributes=True),
            own=scenario.house,
            retired=scenario.retired,
            url=link_to(self.request, "api:scenario", self.kwargs["campaign_id"], scenario.id),
        )

    def find(self, campaign: Campaign, scenario_id: str) -> Scenario:
        if scenario_id not in campaign.pack.scenarios:
            raise Http404
        return campaign.pack.scenarios[scenario_id]

    def afresh(self, campaign_id: int, scenario_id: str) -> CampaignScenario:
        return self.describe(self.find(self.campaign(campaign_id), scenario_id))

    def set_retired(self, campaign_id: int, scenario_id: str, *, retired: bool) -> Response:
        self.find(self.organised(campaign_id), scenario_id)
        services.retire_scenario(campaign_id=campaign_id, scenario_id=scenario_id, retired=retired, by=self.by)
        return answer(self.afresh(campaign_id, scenario_id))


class ScenariosView(WithScenariosView):
    @extend_schema(
        operation_id="scenarios_list", summary="List the scenarios", tags=TAGS, responses=page_of(CampaignScenario)
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return only_page(map(self.describe, self.campaign(campaign_id).pack.scenarios.values()))

    @extend_schema(
        operation_id="scenarios_write",
        summary="Write a scenario",
        tags=TAGS,
        request=ScenarioWording,
        responses={201: CampaignScenario},
        examples=[EXAMPLE],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        campaign = self.organised(campaign_id)
        key = services.add_scenario(campaign_id=campaign.pk, scenario=self.body(ScenarioWording).scenario(), by=self.by)
        return created(self.afresh(campaign_id, key))


class ScenarioView(WithScenariosView):
    @extend_schema(operation_id="scenarios_read", summary="Read a scenario", tags=TAGS, responses=CampaignScenario)
    def get(self, request: Request, campaign_id: int, scenario_id: str) -> Response:
        return answer(self.afresh(campaign_id, scenario_id))

    @extend_schema(
        operation_id="scenarios_rewrite",
        summary="Rewrite a scenario",
        tags=TAGS,
        request=ScenarioWording,
        responses=CampaignScenario,
        examples=[EXAMPLE],
    )
    def put(self, request: Request, campaign_id: int, scenario_id: str) -> Response:
        """Games that have been reported keep their rewards."""
        self.find(self.organised(campaign_id), scenario_id)
        scenario = self.body(ScenarioWording).scenario(scenario_id)
        services.change_scenario(campaign_id=campaign_id, scenario=scenario, by=self.by)
        return answer(self.afresh(campaign_id, scenario_id))


class RetireView(WithScenariosView):
    @extend_schema(
        operation_id="scenarios_retire",
        summary="Retire a scenario",
        tags=TAGS,
        request=None,
        responses=CampaignScenario,
    )
    def post(self, request: Request, campaign_id: int, scenario_id: str) -> Response:
        """Games that have it keep it."""
        return self.set_retired(campaign_id, scenario_id, retired=True)


class RestoreView(WithScenariosView):
    @extend_schema(
        operation_id="scenarios_restore",
        summary="Offer a retired scenario again",
        tags=TAGS,
        request=None,
        responses=CampaignScenario,
    )
    def post(self, request: Request, campaign_id: int, scenario_id: str) -> Response:
        return self.set_retired(campaign_id, scenario_id, retired=False)
