"""Who may do what at every route of the season's private campaign.

A route is tried at its first address in routes.py, or as staging.py sets it up, and must work for someone listed.
Ann owns the squad, or has a side in the game. Eve is a fellow player, Olive the organiser, and Rita organises another
campaign. None is not logged in. A page that takes GET is listed only under that.
"""

OWNER = frozenset({"ann"})
ORGANISER = frozenset({"olive"})
OWNER_AND_ORGANISER = OWNER | ORGANISER
PLAYERS = OWNER | {"eve"}
MEMBERS = PLAYERS | ORGANISER
LOGGED_IN = MEMBERS | {"rita"}
ANYONE = LOGGED_IN | {None}

_ROUTES = {
    (ANYONE, "GET"): """
        account_inactive account_login account_logout account_reset_password account_reset_password_done
        account_reset_password_from_key account_signup campaign-calendar-feed campaigns claim co-organise embedded-table
        game-session healthz home join kept-games library library-article new-campaign offline own-calendar-feed
        pack-schema procedure procedures service-worker stop-mail api:campaigns api:docs api:library
        api:procedure-odds api:procedures api:root api:ruleset api:rulesets api:schema
    """,
    (ANYONE, "POST"): "api:aftermath api:check-army-list api:validate",
    (LOGGED_IN, "GET"): """
        account account_change_password account_email account_reset_password_from_key_done account_set_password
        army-lists import-army-list new-army-list new-squad notices own-calendar squads tokens
        delete-account api:army-lists api:needs api:notices api:squads api:notice-choices api:calendar-links
    """,
    (LOGGED_IN, "POST"): """
        choose-notices renew-calendar api:army-lists api:campaigns api:claim api:notices-read api:organisers
        api:renew-calendar-links api:squads download-data
    """,
    (LOGGED_IN, "PUT"): "api:notice-choices",
    (MEMBERS, "GET"): """
        aftermath announcements arrange-game battle battle-dice battle-revision battle-roster brought-list builder
        campaign campaign-calendar campaign-feed campaign-fixtures campaign-library campaign-results campaign-squads
        captive catch-up challenges delete-squad detachment-charts export export-rules export-squad fixture fixture-odds
        game-log game-orders game-rolls house-rules kept-logs night night-screen print-cards print-night print-round
        print-sheet report-battle roll-procedure rules-in-force rules-version scenarios squad squad-base squad-dice
        squad-history stages standing story story-charts story-honours story-skill api:adjustment api:adjustments
        api:announcement api:announcements api:battle api:battle-aftermath api:battle-dice api:battle-report
        api:battle-revision api:battle-revisions api:battle-roster api:battles api:brought-list api:calendar
        api:campaign api:campaign-catalogue api:captive api:catch-up api:challenges api:club-ruling api:club-rulings
        api:detachment-chart api:detachment-charts api:entries api:entry api:events api:export-csv api:export-xlsx
        api:fixture api:fixture-odds api:fixture-supplements api:fixtures api:game-log api:game-logs api:game-orders
        api:game-rolls api:house-rules api:house-rules-file api:night api:nights api:organisers api:print-night
        api:print-round api:rules-version api:rules-versions api:scenario api:scenarios api:scoring api:squad
        api:squad-cards api:squad-dice api:squad-file api:squad-journal api:squad-sheet api:stage api:stages
        api:standings api:story api:story-charts api:story-fallen api:story-honours api:story-passages api:story-skill
        api:supplements api:battle-differences api:tracked-games api:work
    """,
    (MEMBERS, "POST"): "copy-squad api:copy-squad",
    (PLAYERS, "POST"): "check-in api:challenges",
    (PLAYERS, "PUT"): "api:check-in",
    (PLAYERS, "DELETE"): "api:check-in",
    (OWNER_AND_ORGANISER, "GET"): "edit-report fixture-date fixture-teams forfeit game withdraw",
    (OWNER_AND_ORGANISER, "POST"): """
        aftermath-countersign confirm-battle dispute-battle withdraw-report api:aftermath-countersign api:battles
        api:confirm-battle api:continue-procedure api:dispute-battle api:fixture-targets api:fixtures api:roll-procedure
        api:seal-dice api:start-game api:tracked-games api:withdraw-entry
    """,
    (OWNER_AND_ORGANISER, "PUT"): "api:battle-report api:fixture-teams api:forfeit",
    (OWNER_AND_ORGANISER, "DELETE"): "api:fixture api:forfeit",
    (OWNER, "GET"): """
        army-detachment army-list army-list-pdf army-list-settings army-unit bring-list delete-army-list
        export-army-list replace-squad write-orders api:army-list api:army-list-pdf api:member-offers api:own-orders
        api:squad-market api:squad-offers
    """,
    (OWNER, "POST"): """
        aftermath-answer aftermath-roll aftermath-undo captive-accept captive-terms copy-army-list hand-in-game
        revoke-token api:accept-challenge api:aftermath-answers api:aftermath-rolls api:aftermath-undo
        api:answer-proposal api:captive-accept api:captive-terms api:copy-army-list api:decline-challenge
        api:replace-squad api:show-orders api:squad-commands api:squad-undo
    """,
    (OWNER, "PUT"): "api:army-list api:brought-list api:own-orders api:propose-date",
    (OWNER, "PATCH"): "api:army-list",
    (OWNER, "DELETE"): "api:army-list api:challenge api:squad",
    (ORGANISER, "GET"): """
        add-entry campaign-settings catalogue-entry change-night channel claim-link correct-battle draft-rules draw
        edit-announcement edit-catalogue edit-detachment-chart edit-force edit-ruling edit-scenario edit-table
        edit-tables fixture-supplements import-results move-round new-announcement new-detachment-chart new-entry
        new-force new-ruling new-scenario new-season new-stage newer-book open-night organise organisers override
        preview-rules remove-player restore-battle results-sheet rewrite-entry rule-settings run-night scoring
        supplements tracked-game upload-pack void-battle webhook webhooks api:channel api:invites api:night-pairings
        api:overrides api:preview-rules api:rules-draft api:rules-draft-file api:sheet api:sheets api:stuck api:webhook
        api:webhook-deliveries api:webhook-delivery api:webhooks api:tracked-game
    """,
    (ORGANISER, "POST"): """
        captive-free channel-action delete-announcement discard-rules draft-from-version remove-adjustment remove-sheet
        resend-delivery restore-scenario retire-scenario webhook-action api:adjustments api:adopt-rules
        api:announcements api:approve-entry api:captive-free api:catch-up api:channel-test api:claim-link
        api:clear-rounds api:club-rulings api:correct-battle api:decide api:detachment-charts api:discard-rules
        api:draw-rounds api:entries api:finish-campaign api:hand-over api:import-sheet api:move-round api:new-season
        api:newer-book api:night-pairings api:night-register api:night-take-back api:night-walk-ins api:nights
        api:overrides api:preview-correction api:preview-restoring api:preview-void api:publish-night api:put-through
        api:redraw-rounds api:remind api:remove-player api:renew-invites api:reopen-campaign api:restore-battle
        api:restore-rules api:restore-scenario api:retire-scenario api:retry-job api:rules-draft-file api:scenarios
        api:sheets api:stages api:undelivered api:void-battle api:webhook-resend api:webhook-secret api:webhook-test
        api:webhooks api:withdraw-report
    """,
    (ORGANISER, "PUT"): """
        api:announcement api:club-ruling api:detachment-chart api:fixture-date api:fixture-scenario
        api:fixture-supplements api:rules-draft api:scenario api:supplements api:channel
    """,
    (ORGANISER, "PATCH"): "api:campaign api:entry api:night api:night-pairings api:scoring api:sheet api:webhook",
    (ORGANISER, "DELETE"): """
        api:adjustment api:announcement api:claim-link api:club-ruling api:detachment-chart api:fixture-supplements
        api:import-sheet api:night api:organiser api:sheet api:stage api:webhook api:channel api:undelivered
    """,
}
AUDIENCES = {
    f"{method} {route}": audience for (audience, method), routes in _ROUTES.items() for route in routes.split()
}
