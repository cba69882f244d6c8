from django.urls import path

from league.api import (
    armies,
    battles,
    calendars,
    campaigns,
    files,
    fixtures,
    library,
    paper,
    root,
    rulesets,
    schema,
    squads,
    standings,
)

app_name = "api"

urlpatterns = [
    path("", root.RootView.as_view(), name="root"),
    path("schema/", schema.SchemaView.as_view(), name="schema"),
    path("docs/", schema.docs, name="docs"),
    path("rulesets/", rulesets.RulesetListView.as_view(), name="rulesets"),
    path("rulesets/<str:ruleset>/", rulesets.CatalogueView.as_view(), name="ruleset"),
    path("library/", library.LibraryView.as_view(), name="library"),
    path("validate/", files.ValidateView.as_view(), name="validate"),
    path("aftermath/", files.AftermathView.as_view(), name="aftermath"),
    path("army-lists/", armies.ArmyListsView.as_view(), name="army-lists"),
    path("army-lists/check/", armies.CheckView.as_view(), name="check-army-list"),
    path("army-lists/<int:list_id>/", armies.ArmyListView.as_view(), name="army-list"),
    path("campaigns/", campaigns.CampaignListView.as_view(), name="campaigns"),
    path("campaigns/<int:pk>/", campaigns.CampaignView.as_view(), name="campaign"),
    path("campaigns/<int:pk>/standings/", standings.StandingListView.as_view(), name="standings"),
    path("campaigns/<int:pk>/fixtures/", fixtures.FixtureListView.as_view(), name="fixtures"),
    path("campaigns/<int:pk>/battles/", battles.BattleListView.as_view(), name="battles"),
    path("campaigns/<int:pk>/calendar.ics", calendars.CalendarView.as_view(), name="calendar"),
    path("squads/<int:pk>/", squads.SquadView.as_view(), name="squad"),
    path("squads/<int:pk>/file/", squads.SquadFileView.as_view(), name="squad-file"),
    path("squads/<int:pk>/sheet.pdf", paper.SheetView.as_view(), name="squad-sheet"),
    path("squads/<int:pk>/cards.pdf", paper.CardsView.as_view(), name="squad-cards"),
]
