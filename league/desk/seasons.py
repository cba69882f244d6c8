"""Starting a new season with a campaign's settings.

Every field of Campaign, and every model that points at one, is either copied or listed as not. A test holds this.
"""

from django.apps import apps
from django.db import transaction

from league.access import check_reach, lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, new_token
from rules.engine.trading.naming import checked_name

COPIED = (
    "description",
    "rules",
    "base_rules",
    "overlay_data",
    "supplements_data",
    "points_limit",
    "visibility",
    "table_dice",
    "days_to_confirm",
    "time_zone",
    "scoring_data",
    "catch_up",
    "catch_up_per_game",
    "catch_up_percent",
    "catch_up_cap",
    "organisers",
)
NOT_COPIED = (
    "id",
    "name",
    "invite_token",
    "organiser_token",
    "takes_entries",
    "created_at",
    "finished_at",
    "feed_length",
    "table_digest",
)

# The models that point at a campaign: those that hold its settings, and those that record its play.
COPIED_ROWS = ("Channel", "CampaignChart", "ClubRuling")
NOT_COPIED_ROWS = (
    "Announcement",
    "Reminder",
    "FeedItem",
    "Entry",
    "Fixture",
    "Battle",
    "Standing",
    "Stage",
    "Challenge",
    "Story",
    "Passage",
    "Fallen",
    "Night",
    "Notice",
    "Delivery",
    "Sheet",
    "RulesDraft",
    "Adoption",
    "ArmyList",
    "TrackedGame",
    "GameLog",
    "Webhook",
    "Token",
)


@transaction.atomic
def start_season(*, campaign_id: int, name: str, by: User, invite_token: str = "") -> Campaign:
    """Found a campaign with no squads, and with this one's settings, house rules and organisers.

    A form may carry the `invite_token` to use. A repeat of that form then returns the same campaign.
    """
    old, name = lock_as_organiser(campaign_id, by, even_finished=True), checked_name(name)
    check_reach(by, None)
    holders = Campaign.objects.filter(invite_token=invite_token)
    if twin := holders.filter(organisers=by, name=name).first():
        return twin
    new = Campaign(name=name, invite_token=invite_token if invite_token and not holders.exists() else new_token())
    for field in Campaign._meta.concrete_fields:
        if field.name in COPIED:
            setattr(new, field.attname, getattr(old, field.attname))
    new.save()
    for relation in Campaign._meta.many_to_many:
        if relation.name in COPIED:
            getattr(new, relation.name).set(getattr(old, relation.name).all())
    for model in COPIED_ROWS:
        for row in apps.get_model("league", model).objects.filter(campaign=old):
            row.pk, row._state.adding = None, True
            row.campaign = new
            row.save()
    announce(new, EventKind.CAMPAIGN_FOUNDED, f"{by} founded {new.name}, with the settings of {old.name}.", by=by)
    return new
