"""Which topics reach the caller, in the app and by mail."""

from typing import Annotated

from drf_spectacular.utils import OpenApiExample, extend_schema
from msgspec import Meta
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from league.access import check_reach
from league.api.base import ApiView, Body, answer
from league.notices.selectors import choices_of
from league.notices.services import choose_notices
from league.notices.topics import Topic

EXAMPLE = OpenApiExample("Little mail", {"shown": Topic.values, "mailed": [Topic.WAITING.value]})


class ChosenTopics(Body):
    """They hold in all your campaigns."""

    shown: Annotated[list[Topic], Meta(description="Among your notices.")]
    mailed: Annotated[list[Topic], Meta(description="If the host sends mail, and you have given an address.")]


def _in_order(chosen: list[str] | list[Topic]) -> list[Topic]:
    return [topic for topic in Topic if topic in chosen]


@extend_schema(tags=["notices"], responses=ChosenTopics, examples=[EXAMPLE])
class ChoicesView(ApiView):
    permission_classes = [IsAuthenticated]

    @extend_schema(operation_id="read_notice_choices", summary="Read your choice of notices")
    def get(self, request: Request) -> Response:
        check_reach(request.user, None)
        choices = choices_of(self.by)
        return answer(ChosenTopics(_in_order(choices.shown), _in_order(choices.mailed)))

    @extend_schema(operation_id="choose_notices", summary="Choose your notices", request=ChosenTopics)
    def put(self, request: Request) -> Response:
        chosen = self.body(ChosenTopics)
        choose_notices(user=self.by, shown=_in_order(chosen.shown), mailed=_in_order(chosen.mailed))
        return self.get(request)
