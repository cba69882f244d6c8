"""Django looks for an app's models here. Each lives with its subject."""

from league.aftermaths.models import Aftermath
from league.armies.models import ArmyList, BroughtList, CampaignChart
from league.battles.models import Battle, Revision, Side
from league.calendars.models import CalendarLink, Edition
from league.campaigns.models import Campaign, Entry, FeedItem, FormerSquad
from league.captives.models import CaptiveOffer
from league.challenges.models import Challenge
from league.chronicle.models import Passage, Story
from league.desk.models import Announcement, Reminder
from league.fixtures.models import Fixture, FixtureSide
from league.games.models import TrackedGame
from league.honours.models import Fallen
from league.house_rules.models import Adoption, RulesDraft
from league.library.models import ClubRuling
from league.nights.models import Attendance, Booking, Night
from league.notices.models import Channel, Delivery, Notice, NoticeChoices
from league.orders.models import SealedOrders
from league.procedures.models import GameLog, LogEntry
from league.sheets.models import Sheet
from league.stages.models import Stage
from league.standings.models import Adjustment, Standing
from league.webhooks.models import Webhook, WebhookDelivery

__all__ = [
    "Adjustment",
    "Adoption",
    "Aftermath",
    "Announcement",
    "ArmyList",
    "Attendance",
    "Battle",
    "Booking",
    "BroughtList",
    "CalendarLink",
    "Campaign",
    "CampaignChart",
    "CaptiveOffer",
    "Challenge",
    "Channel",
    "ClubRuling",
    "Delivery",
    "Edition",
    "Entry",
    "Fallen",
    "FeedItem",
    "Fixture",
    "FixtureSide",
    "FormerSquad",
    "GameLog",
    "LogEntry",
    "Night",
    "Notice",
    "NoticeChoices",
    "Passage",
    "Reminder",
    "Revision",
    "RulesDraft",
    "SealedOrders",
    "Sheet",
    "Side",
    "Stage",
    "Standing",
    "Story",
    "TrackedGame",
    "Webhook",
    "WebhookDelivery",
]
