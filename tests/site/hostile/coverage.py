"""What the hostile text does not reach, and why. Anything else that it misses fails the tests."""

# The first three send away whoever is logged in. The others are large, and made from the code and the books alone.
NOT_VISITED = {"account_login", "account_signup", "account_set_password", "api:schema", "api:ruleset"}

# Routes that must still be inert, but that show nothing typed, or only a username or a webhook's address.
NO_TYPED_TEXT = {
    "html": {
        *("account", "account_change_password", "account_email", "account_inactive", "account_logout", "stop-mail"),
        *("account_reset_password", "account_reset_password_done", "account_reset_password_from_key"),
        *("account_reset_password_from_key_done", "api:docs", "import-army-list", "kept-games", "library-article"),
        *("new-campaign", "new-squad", "offline", "own-calendar", "procedure", "procedures"),
    },
    "fragment": {"battle", "campaign-library", "captive", "library", "organise", "roll-procedure"},
    "json": {
        *("api:battle-differences", "api:calendar-links", "api:channel", "api:fixture-supplements", "api:invites"),
        *("api:library", "api:night-pairings", "api:nights", "api:notice-choices", "api:organisers", "api:own-orders"),
        *("api:procedure-odds", "api:procedures", "api:root", "api:rules-version", "api:rulesets", "api:story"),
        *("api:supplements", "api:tracked-game", "api:tracked-games", "api:webhook", "api:webhook-deliveries"),
        *("api:webhook-delivery", "api:webhooks", "api:work", "game-session"),
    },
}

NOT_TYPED = {
    # Made by the program: secrets, digests, ids and addresses.
    *("DiceSeed.secret", "DiceSeed.commitment", "DiceSeed.nonces", "Side.nonce", "SealedOrders.seal", "Edition.digest"),
    *("Campaign.invite_token", "Campaign.organiser_token", "Campaign.table_digest", "Entry.claim_token", "Story.stamp"),
    *("CalendarLink.token", "Webhook.secret", "Token.digest", "User.password", "RulesetVersion.id", "Member.key"),
    *("KeptAnswer.key", "KeptAnswer.request", "KeptAnswer.headers", "Job.kind", "Job.queue", "Reminder.subject"),
    *("FeedItem.kind", "FeedItem.subjects", "FeedItem.url", "Notice.kind", "Notice.url", "Delivery.url"),
    *("Squad.phase", "Squad.destination", "Squad.rivals", "Squad.held", "JournalEntry.supersedes"),
    *("JournalEntry.battle", "Die.purpose", "Die.battle", "Stage.seeds", "FixtureSide.targets", "Side.leader"),
    *("CaptiveOffer.member", "CaptiveOffer.exchange_for", "Standing.tie_breaks", "Sheet.added_entries"),
    # Chosen from a list, or held to a pattern.
    *("Campaign.supplements_data", "Campaign.time_zone", "Stage.format", "Stage.scenario", "Fixture.scenario"),
    *("Fixture.supplements_data", "Side.result", "CaptiveOffer.fate", "Challenge.scenario", "NoticeChoices.shown"),
    *("NoticeChoices.mailed", "Channel.url", "Channel.topics", "Webhook.kinds", "SealedOrders.form", "User.email"),
    *("SealedOrders.shown", "LogEntry.procedure", "LogEntry.inputs", "LogEntry.particulars", "Sheet.choices"),
    # From the books, or in the program's own words.
    *("Ruleset.id", "Ruleset.name", "Faction.slug", "Faction.name", "Job.error", "Delivery.error"),
    "WebhookDelivery.error",
    *("Fixture.rolls_data", "LogEntry.move_data", "Night.draft_data", "TrackedGame.reasons"),
    # Copies, of text that is hostile where it was typed.
    *("Delivery.text", "Fallen.how", "Fallen.unit", "Passage.chapter_title", "BroughtList.terms_data"),
    "TrackedGame.report_data",
    # Django's, which no form offers.
    *("User.first_name", "User.last_name"),
}

# Boxes that a page shows empty, by route and name, with the words that the season types there.
BLANK_BOXES = {
    **{"add-entry name": "Charm", "add-entry text": "Lucky", "add-entry traits": "Hot", "add-entry range": "range"},
    **{"add-entry strength": "strength", "add-entry ap": "ap", "army-unit name": "name"},
    **{"army-unit other_traits": "traits", "new-army-list faction": "Horde", "new-army-list name": "Host"},
    **{"new-detachment-chart name": "Patrol", "new-detachment-chart slotsN": "Scouts", "battle reason": "No"},
    **{"challenges message": "Fight", "edit-table rows_N_N-name": "Gone", "edit-table rows_N_N-text": "For good"},
    **{"game story": "Story", "tracked-game story": "Tracked", "new-announcement text": "Hear this"},
    **{"new-campaign name": "Ash Wastes", "new-season name": "Ash Wastes", "new-entry name": "Reds"},
    **{"new-force name": "Raiders", "new-ruling title": "Cocked dice", "new-ruling text": "Roll again"},
    **{"new-scenario name": "Raid", "new-scenario text": "Burn it", "new-scenario objective": "Torch"},
    **{"new-squad name": "ann", "new-squad text": "Halden", "new-stage name": "League", "override reason": "Owed"},
    **{"preview-rules reason": "Why", "restore-battle reason": "Void", "roll-procedure note": "Launcher"},
    **{"run-night name": "Reds", "standing reason": "Painted", "tokens name": "Bot", "upload-pack text": "Charm"},
    "write-orders unit-N": "Cohort",
    **dict.fromkeys(("draft-rules q", "fixture q", "game q", "library-article q", "rules-in-force q"), "Search"),
    # These take only an address, figures, or the names of items.
    **dict.fromkeys(("account_email email", "account_reset_password email", "channel url", "webhooks url")),
    **dict.fromkeys(("webhook url", "edit-table rows_N-pays", "add-entry equipment", "rewrite-entry equipment")),
}
