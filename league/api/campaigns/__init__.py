"""Founding, joining and running a campaign."""

from league.api.campaigns.views import CampaignRowsView

__all__ = ["CampaignRowsView"]
