from django.urls import path

from league.house_rules.editors.catalogue import views as catalogue
from league.house_rules.editors.catalogue import writing_views as writing
from league.house_rules.editors.tables import views as tables

CATALOGUE = "campaigns/<int:campaign_id>/rules/draft/catalogue/"
TABLES = "campaigns/<int:campaign_id>/rules/draft/tables/"

urlpatterns = [
    path(CATALOGUE, catalogue.catalogue, name="edit-catalogue"),
    path(f"{CATALOGUE}<slug:kind>/new/", writing.add, name="add-entry"),
    path(f"{CATALOGUE}<slug:kind>/entry/<path:key>/", catalogue.entry, name="catalogue-entry"),
    path(f"{CATALOGUE}<slug:kind>/edit/<path:key>/", writing.rewrite, name="rewrite-entry"),
    path(TABLES, tables.tables, name="edit-tables"),
    path(f"{TABLES}<str:table>/", tables.table, name="edit-table"),
]
