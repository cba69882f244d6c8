"""Every row that points at a user: what of it is exported, and whether it outlives the account.

A test fails until a new relation to User is listed here. Columns are named one by one, so no secret joins unasked.
"""

from dataclasses import dataclass
from typing import Any

from allauth.account.models import EmailAddress
from django.db.models import Model

from league.access import Organisers
from league.accounts.models import User
from league.accounts.tokens.models import KeptAnswer, Token
from league.armies.models import ArmyList
from league.battles.models import Battle, Revision
from league.calendars.models import CalendarLink
from league.campaigns.models import Entry, FeedItem
from league.captives.models import CaptiveOffer
from league.desk.models import Announcement
from league.games.models import TrackedGame
from league.house_rules.models import Adoption
from league.notices.models import Delivery, Notice, NoticeChoices
from league.orders.models import SealedOrders
from league.procedures.models import LogEntry
from league.sheets.models import Sheet
from league.standings.models import Adjustment
from league.webhooks.models import Webhook
from rosters.models import Die, JournalEntry, Squad


@dataclass(frozen=True)
class Holding:
    section: str  # of the export
    model: type[Model]
    field: str  # which points at the user
    columns: str  # separated by spaces

    def rows_of(self, user: User) -> list[dict[str, Any]]:
        rows = self.model._default_manager.filter(**{self.field: user})
        return list(rows.order_by("pk").values(*self.columns.split()))


DIE = "squad purpose index face battle"
ADJUSTMENT = "entry points reason created_at removed_at"
JOURNAL_ENTRY = "squad position kind format command_data events_data supersedes battle created_at"
ORDERS = "side__fixture side__entry form rows seal shown sealed_at"

# Deleted with the account.
GOING = (
    Holding("email_addresses", EmailAddress, "user", "email"),
    Holding("notice_choices", NoticeChoices, "user", "shown mailed"),
    Holding("notices", Notice, "user", "campaign kind text url is_read created_at"),
    Holding("unsent_mail", Delivery, "user", "campaign text url created_at"),
    Holding("tokens", Token, "user", "name scope campaign created_at expires_at last_used_on"),
    Holding("kept_api_answers", KeptAnswer, "user", "status created_at"),
    Holding("calendar_links", CalendarLink, "user", "user"),
    Holding("army_lists", ArmyList, "owner", "id campaign shared created_at updated_at"),
    Holding("campaigns_organised", Organisers, "user", "campaign campaign__name campaign__description"),
    Holding("webhooks", Webhook, "owner", "campaign url kinds paused created_at"),
    Holding("captive_offers", CaptiveOffer, "by", "squad member captor fate ransom exchange_for created_at"),
    Holding("tracked_games", TrackedGame, "by", "campaign battle answers_data report_data outcome created_at"),
)

# Part of a season's record, and kept without the name. `deleting` first takes out those that are only drafts.
STAYING = (
    Holding("entries", Entry, "player", "id campaign campaign__name name squad state removed created_at"),
    Holding("squads", Squad, "owner", "id name phase funds rating created_at updated_at"),
    Holding("journal_entries_made", JournalEntry, "by", JOURNAL_ENTRY),
    Holding("dice_typed", Die, "typed_by", DIE),
    Holding("dice_countersigned", Die, "countersigned_by", DIE),
    Holding("battles_reported", Battle, "reported_by", "id campaign state played_at"),
    Holding("report_steps", Revision, "by", "battle number kind report_data reason created_at"),
    Holding("orders_written", SealedOrders, "written_by", ORDERS),
    Holding("rolls_at_the_table", LogEntry, "by", "log number title particulars move_data at"),
    Holding("feed_items", FeedItem, "by", "campaign number kind text created_at"),
    Holding("announcements", Announcement, "by", "campaign text created_at edited_at"),
    Holding("adjustments_made", Adjustment, "by", ADJUSTMENT),
    Holding("adjustments_removed", Adjustment, "removed_by", ADJUSTMENT),
    Holding("rules_adopted", Adoption, "by", "campaign number summary reason created_at"),
    Holding("sheets", Sheet, "by", "campaign name cells created_at imported_at"),
)
