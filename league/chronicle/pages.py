"""What the pages of the Story tab have in common."""

from typing import Any

from django.http import HttpRequest

from league.campaigns.pages import campaign_or_404
from league.chronicle.services import open_story


def story_context(request: HttpRequest, campaign_id: int) -> dict[str, Any]:
    """The context for chronicle/layout.html."""
    campaign = campaign_or_404(request, campaign_id)
    story, is_behind = open_story(campaign)
    return {"campaign": campaign, "story": story, "is_behind": is_behind}
