"""An item of the feed as other programs get it, whether they poll or are sent a webhook."""

from datetime import datetime
from typing import Annotated

from django.http import HttpRequest
from django.urls import reverse
from msgspec import Meta, Struct

from league.campaigns.kinds import EventKind
from league.campaigns.models import FeedItem
from league.site.addresses import absolute_url

KINDS = "\n".join(f"- `{kind.value}`: {kind.label}." for kind in EventKind)


class EventSubject(Struct):
    """Something that an event concerns. It may since have been deleted, as a withdrawn report is."""

    id: int
    url: str


class CampaignEvent(Struct):
    """Something that happened in a campaign."""

    number: Annotated[int, Meta(description="From 1 in each campaign, with no gaps, in the order of happening.")]
    kind: Annotated[EventKind, Meta(description=KINDS)]
    text: Annotated[str, Meta(description="Plain text, which may hold anything that people typed.")]
    created_at: datetime
    by: Annotated[str | None, Meta(description="The username of whoever acted.")]
    own_interest: Annotated[bool, Meta(description="An organiser acted on their own squad or game.")]
    campaign: EventSubject
    battle: EventSubject | None
    fixture: EventSubject | None
    entry: EventSubject | None
    html_url: str


def event_of(item: FeedItem, request: HttpRequest | None = None) -> CampaignEvent:
    def subject(pk: int, route: str, *within: int) -> EventSubject:
        return EventSubject(pk, absolute_url(reverse(route, args=[*within, pk]), request))

    battle, fixture, entry = map(item.subjects.get, ("battle", "fixture", "entry"))
    return CampaignEvent(
        number=item.number,
        kind=EventKind(item.kind),
        text=item.text,
        created_at=item.created_at,
        by=item.by.username if item.by else None,
        own_interest=item.own_interest,
        campaign=subject(item.campaign_id, "api:campaign"),
        battle=subject(battle, "api:battle") if battle else None,
        fixture=subject(fixture, "api:fixture") if fixture else None,
        entry=subject(entry, "api:entry", item.campaign_id) if entry else None,
        html_url=absolute_url(item.url, request),
    )
