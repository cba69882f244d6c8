"""The root of every route."""

from django.urls import include, path

from league.site.health import healthz

handler400 = "league.site.errors.bad_request"
handler500 = "league.site.errors.server_error"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    # Routes are tried in turn, so the busiest come first.
    path("", include("rosters.urls")),
    path("", include("league.campaigns.urls")),
    path("accounts/", include("league.accounts.urls")),
    path("api/v1/", include("league.api.urls")),
    path("", include("league.home.urls")),
    path("", include("league.catch_up.urls")),
    path("", include("league.fixtures.urls")),
    path("", include("league.odds.urls")),
    path("", include("league.scheduling.urls")),
    path("", include("league.nights.urls")),
    path("", include("league.stages.urls")),
    path("", include("league.challenges.urls")),
    path("", include("league.battles.urls")),
    path("", include("league.games.urls")),
    path("", include("league.aftermaths.urls")),
    path("", include("league.captives.urls")),
    path("", include("league.dice.urls")),
    path("", include("league.procedures.urls")),
    path("", include("league.orders.urls")),
    path("", include("league.desk.urls")),
    path("", include("league.chronicle.urls")),
    path("", include("league.standings.urls")),
    path("", include("league.scenarios.urls")),
    path("", include("league.house_rules.adoption.urls")),
    path("", include("league.house_rules.editors.urls")),
    path("", include("league.house_rules.packs.urls")),
    path("", include("league.house_rules.settings.urls")),
    path("", include("league.library.urls")),
    path("", include("league.paper.urls")),
    path("", include("league.notices.urls")),
    path("", include("league.webhooks.urls")),
    path("", include("league.calendars.urls")),
    path("", include("league.sheets.urls")),
    path("", include("league.armies.urls")),
    path("", include("league.personal.urls")),
]
