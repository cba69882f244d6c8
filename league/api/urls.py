from django.urls import include, path

from league.api import armies, calendars, files, library, paper, root, rulesets
from league.api.openapi.views import SchemaView, docs

app_name = "api"

urlpatterns = [
    path("", root.RootView.as_view(), name="root"),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    path("", include("league.api.events.urls")),
    path("rulesets/", rulesets.RulesetListView.as_view(), name="rulesets"),
    path("rulesets/<str:ruleset>/", rulesets.CatalogueView.as_view(), name="ruleset"),
    path("library/", library.LibraryView.as_view(), name="library"),
    path("validate/", files.ValidateView.as_view(), name="validate"),
    path("aftermath/", files.AftermathView.as_view(), name="aftermath"),
    path("army-lists/", armies.ArmyListsView.as_view(), name="army-lists"),
    path("army-lists/check/", armies.CheckView.as_view(), name="check-army-list"),
    path("army-lists/<int:list_id>/", armies.ArmyListView.as_view(), name="army-list"),
    path("army-lists/<int:list_id>/copy/", armies.CopyArmyListView.as_view(), name="copy-army-list"),
    path("", include("league.api.campaigns.urls")),
    path("", include("league.api.fixtures.urls")),
    path("", include("league.api.battles.urls")),
    path("campaigns/<int:campaign_id>/calendar.ics", calendars.CalendarView.as_view(), name="calendar"),
    path("", include("league.api.squads.urls")),
    path("squads/<int:squad_id>/sheet.pdf", paper.SheetView.as_view(), name="squad-sheet"),
    path("squads/<int:squad_id>/cards.pdf", paper.CardsView.as_view(), name="squad-cards"),
    path("campaigns/<int:campaign_id>/rounds/<int:number>/pairings.pdf", paper.RoundView.as_view(), name="print-round"),
    path("nights/<int:night_id>/pairings.pdf", paper.NightView.as_view(), name="print-night"),
    path("army-lists/<int:list_id>/list.pdf", paper.ArmyListView.as_view(), name="army-list-pdf"),
    path("calendar-links/", calendars.LinksView.as_view(), name="calendar-links"),
    path("calendar-links/renew/", calendars.RenewLinksView.as_view(), name="renew-calendar-links"),
]
