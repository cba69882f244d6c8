"""What is holding a campaign up, and what an organiser can do about it."""

from datetime import datetime
from http import HTTPStatus
from typing import Annotated

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from league import jobs
from league.aftermaths.deciding import take_usual_answers
from league.aftermaths.models import Aftermath
from league.api.base import Body, answer, only_page, page_of
from league.api.campaigns.views import InCampaignView
from league.api.examples import example
from league.api.links import link_to
from league.api.values import Id, Key
from league.desk.reminders import recent_reminders, remind
from league.desk.stuck import KINDS, Stuck, stuck_in
from league.desk.unsticking import retry_job
from league.site.addresses import absolute_url

TAGS = ["desk"]
# What each kind of thing is about, where that is not an aftermath.
ID_NAMES = {"job": "job", "veteran": "entry", "dispute": "battle", "report": "battle", "game": "fixture"}


class StuckThing(Struct, kw_only=True):
    """Of the ids, it has those that its kind is about."""

    kind: Annotated[str, Meta(description=f"One of: {', '.join(KINDS)}.")]
    key: Annotated[str, Meta(description="The same for as long as it is the same thing.")]
    title: str
    detail: str
    since: datetime
    waits_for: list[str]
    reminded_at: Annotated[datetime | None, Meta(description="Null unless that was within a day.")]
    has_usual_answers: bool
    html_url: str | None
    job: int | None = None
    entry: int | None = None
    fixture: int | None = None
    battle: int | None = None
    squad: int | None = None


class NewReminder(Body):
    key: Annotated[Key, Meta(description="Of what is stuck.")]


class ReminderSent(Struct):
    reminded: Annotated[list[str], Meta(description="Empty if they were reminded within a day.")]


class AftermathToDecide(Body):
    battle: Id
    squad: Id


class UsualAnswersTaken(Struct):
    is_done: Annotated[bool, Meta(description="If not, what is left has no usual answer.")]


class JobToRetry(Body):
    job: Id


class JobRetried(Struct):
    url: Annotated[str, Meta(description="The job comes back to this list if it still fails.")]


class StuckView(InCampaignView):
    @extend_schema(
        operation_id="desk_list_stuck", summary="List what is stuck", tags=TAGS, responses=page_of(StuckThing)
    )
    def get(self, request: Request, campaign_id: int) -> Response:
        """For organisers only. The most pressing come first, and dealing with these brings up any more."""
        campaign = self.organised(campaign_id)
        reminded = recent_reminders(campaign)
        return only_page(self._describe(stuck, reminded.get(stuck.key)) for stuck in stuck_in(campaign, self.by))

    def _describe(self, stuck: Stuck, reminded_at: datetime | None) -> StuckThing:
        about, name = stuck.about, ID_NAMES.get(stuck.kind)
        return StuckThing(
            kind=stuck.kind,
            key=stuck.key,
            title=stuck.title,
            detail=stuck.detail,
            since=stuck.since,
            waits_for=[player.username for player in stuck.waits_for],
            reminded_at=reminded_at,
            has_usual_answers=stuck.has_usual_answers,
            html_url=absolute_url(stuck.url, self.request) if stuck.url else None,
            **({name: about.pk} if name else {"battle": about.battle_id, "squad": about.squad_id}),
        )


class RemindView(InCampaignView):
    @extend_schema(
        operation_id="desk_remind",
        summary="Remind the players that something waits for",
        tags=TAGS,
        request=NewReminder,
        responses=ReminderSent,
        examples=[example("Of a report", key="report-482915730264-1")],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        players = remind(campaign_id=self.organised(campaign_id).pk, key=self.body(NewReminder).key, by=self.by)
        return answer(ReminderSent([player.username for player in players]))


class DecideView(InCampaignView):
    @extend_schema(
        operation_id="desk_decide",
        summary="Take the usual answers for a player",
        tags=TAGS,
        request=AftermathToDecide,
        responses=UsualAnswersTaken,
        examples=[example("For one squad", battle=482915730264, squad=193847562019)],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        """Answer every question of routine in an aftermath. The feed says so, and the player is told."""
        campaign, body = self.organised(campaign_id), self.body(AftermathToDecide)
        aftermath = get_object_or_404(Aftermath, battle__campaign=campaign, battle=body.battle, squad=body.squad)
        return answer(UsualAnswersTaken(take_usual_answers(aftermath=aftermath, by=self.by)))


class RetryView(InCampaignView):
    @extend_schema(
        operation_id="desk_retry",
        summary="Try a failing job again",
        tags=TAGS,
        request=JobToRetry,
        responses={202: JobRetried},
        examples=[example("One job", job=31)],
    )
    def post(self, request: Request, campaign_id: int) -> Response:
        job = get_object_or_404(jobs.failed_in(self.organised(campaign_id).pk), pk=self.body(JobToRetry).job)
        retry_job(campaign_id=campaign_id, job_id=job.pk, by=self.by)
        url = link_to(request, "api:stuck", campaign_id)
        return answer(JobRetried(url), HTTPStatus.ACCEPTED, location=url)
