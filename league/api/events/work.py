"""What the workers have still to do for a campaign: the address to watch after a 202."""

from http import HTTPStatus
from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league.aftermaths.announcing import announce_aftermath
from league.aftermaths.running import run_aftermaths
from league.api.base import ApiView, answer
from league.api.links import link_to
from league.campaigns.pages import campaign_or_404
from league.jobs.kinds import kind_of
from league.jobs.models import Job
from league.standings.services import recompute_standings

RECOUNT = kind_of(recompute_standings)
ROLLING = {kind_of(run_aftermaths), kind_of(announce_aftermath)}


class CampaignWork(Struct):
    """What waits for a worker. What waits for a player is not counted."""

    is_done: Annotated[bool, Meta(description="The table and the aftermaths have caught up with every write so far.")]
    recount_is_waiting: Annotated[bool, Meta(description="The standings may be behind.")]
    aftermaths_are_rolling: bool
    is_failing: Annotated[bool, Meta(description="Some of it has failed, and will be tried again after a wait.")]
    url: str
    standings_url: str


def work_of(request: Request, campaign_id: int) -> CampaignWork:
    waiting = Job.objects.filter(campaign_id=campaign_id, kind__in=[RECOUNT, *ROLLING])
    rows = list(waiting.order_by().values_list("kind", "error").distinct())
    kinds = {kind for kind, _ in rows}
    return CampaignWork(
        is_done=not kinds,
        recount_is_waiting=RECOUNT in kinds,
        aftermaths_are_rolling=bool(kinds & ROLLING),
        is_failing=any(error for _, error in rows),
        url=link_to(request, "api:work", campaign_id),
        standings_url=link_to(request, "api:standings", campaign_id),
    )


def accepted(request: Request, campaign_id: int, saved: Response | None = None) -> Response:
    """Answer 202, with the address to watch. The body is that of `saved`, or else the work as it stands."""
    response = saved or answer(work_of(request, campaign_id))
    return Response(response.data, HTTPStatus.ACCEPTED, headers={"Location": link_to(request, "api:work", campaign_id)})


class WorkView(ApiView):
    @extend_schema(
        operation_id="read_work",
        summary="See whether the workers have caught up",
        tags=["events"],
        responses=CampaignWork,
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        return answer(work_of(request, campaign_or_404(request, campaign_id).pk))
