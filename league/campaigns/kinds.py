"""What can happen in a campaign's feed. Other programs rely on the names; the labels suit every book."""

from django.db import models


class EventKind(models.TextChoices):
    """What happened. More kinds may be added."""

    ANNOUNCEMENT = "announcement", "An organiser posted an announcement"
    ADJUSTMENT_MADE = "adjustment-made", "An organiser gave or took points"
    ADJUSTMENT_REMOVED = "adjustment-removed", "An adjustment was taken back"
    BATTLE_REPORTED = "battle-reported", "A report was submitted or edited, and waits to be confirmed"
    BATTLE_DISPUTED = "battle-disputed", "A report was disputed"
    BATTLE_CONFIRMED = "battle-confirmed", "A result was confirmed"
    BATTLE_CORRECTED = "battle-corrected", "A confirmed result was corrected"
    BATTLE_VOIDED = "battle-voided", "A result was voided"
    BATTLE_RESTORED = "battle-restored", "A void result was restored"
    REPORT_WITHDRAWN = "report-withdrawn", "A report was withdrawn"
    RESULTS_IMPORTED = "results-imported", "Results came in from a spreadsheet"
    IMPORT_TAKEN_BACK = "import-taken-back", "An import was taken back"
    CAPTIVE_SETTLED = "captive-settled", "The fate of a captured model was settled"
    DECIDED_FOR_PLAYER = "decided-for-player", "An organiser made a player's choices"
    DICE_COUNTERSIGNED = "dice-countersigned", "Typed rolls were countersigned"
    OVERRIDE = "override", "An organiser overruled an entry's record"
    CATCH_UP = "catch-up", "An entry that is behind was paid a grant"
    CHALLENGE_ACCEPTED = "challenge-accepted", "A challenge was accepted"
    FIXTURES_DRAWN = "fixtures-drawn", "A round was drawn, or several"
    FIXTURES_MOVED = "fixtures-moved", "Rounds were moved to other dates"
    FIXTURES_CLEARED = "fixtures-cleared", "Unplayed rounds or a stage were removed"
    FIXTURE_MOVED = "fixture-moved", "A game's date was set or moved"
    FIXTURE_CHANGED = "fixture-changed", "A game's scenario, table or sides changed"
    FIXTURE_CANCELLED = "fixture-cancelled", "A game was cancelled"
    FIXTURE_FORFEITED = "fixture-forfeited", "A game was forfeited"
    FIXTURE_RESTORED = "fixture-restored", "A forfeit was taken back"
    FIXTURE_LOG_KEPT = "fixture-log-kept", "The rolls of a cancelled game were kept"
    STAGE_BEGUN = "stage-begun", "A stage with no draw began"
    STAGE_WON = "stage-won", "A knockout was won"
    PUT_THROUGH = "put-through", "An organiser said who goes through"
    NIGHT_OPENED = "night-opened", "A club night was opened"
    NIGHT_MOVED = "night-moved", "A club night was moved"
    NIGHT_PUBLISHED = "night-published", "A club night's pairings were published"
    NIGHT_CANCELLED = "night-cancelled", "A club night was cancelled"
    ENTRY_PENDING = "entry-pending", "A veteran asked to join"
    ENTRY_JOINED = "entry-joined", "An entry joined"
    ENTRY_DECLINED = "entry-declined", "A veteran was turned down"
    ENTRY_CLAIMED = "entry-claimed", "A player took over an entry"
    ENTRY_WITHDRAWN = "entry-withdrawn", "An entry left"
    SQUAD_REPLACED = "squad-replaced", "An entry started afresh, and kept its points"
    PLAYER_REMOVED = "player-removed", "A player was removed"
    ACCOUNT_DELETED = "account-deleted", "A player or an organiser deleted their account"
    FORCE_ADDED = "force-added", "A non-player force was added"
    FORCE_CHANGED = "force-changed", "A non-player force was changed"
    RULES_ADOPTED = "rules-adopted", "The club's own rules changed"
    RULES_IN_FORCE = "rules-in-force", "The supplements in force changed"
    RULES_RULING = "rules-ruling", "A club ruling was written, changed or withdrawn"
    SCENARIOS_CHANGED = "scenarios-changed", "The scenarios changed"
    SCORING_CHANGED = "scoring-changed", "The scoring changed"
    CHARTS_CHANGED = "charts-changed", "A detachment chart changed"
    SETTINGS_CHANGED = "settings-changed", "The settings changed"
    ORGANISER_ADDED = "organiser-added", "An organiser was added"
    ORGANISER_REMOVED = "organiser-removed", "An organiser was removed"
    HANDED_OVER = "handed-over", "The campaign was handed over"
    CAMPAIGN_FOUNDED = "campaign-founded", "The campaign was founded"
    CAMPAIGN_FINISHED = "campaign-finished", "The campaign finished"
    CAMPAIGN_REOPENED = "campaign-reopened", "The campaign was reopened"
    DEMO_FOUNDED = "demo-founded", "The campaign was marked as a demo"
    TABLE_CHANGED = "table-changed", "The table was counted again, and differs"
    AFTERMATH_FINISHED = "aftermath-finished", "An entry finished its rolls and choices after a game"
    FIXTURE_DROPPED = "fixture-dropped", "One game or bye was deleted, for whatever reason"
    CHALLENGE_CLOSED = "challenge-closed", "A challenge was declined or withdrawn"
    ANNOUNCEMENT_DELETED = "announcement-deleted", "An announcement was deleted"


# These reach the API's feed and webhooks. People are not shown them, since they would be noise.
FOR_TOOLS = frozenset(
    {
        EventKind.TABLE_CHANGED,
        EventKind.AFTERMATH_FINISHED,
        EventKind.FIXTURE_DROPPED,
        EventKind.CHALLENGE_CLOSED,
        EventKind.ANNOUNCEMENT_DELETED,
    }
)
