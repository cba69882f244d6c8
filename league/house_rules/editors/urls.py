from django.urls import path

from league.house_rules.editors.catalogue import views as catalogue

CATALOGUE = "campaigns/<int:campaign_id>/rules/draft/catalogue/"

urlpatterns = [
    path(CATALOGUE, catalogue.catalogue, name="edit-catalogue"),
    path(f"{CATALOGUE}<slug:kind>/entry/<path:key>/", catalogue.entry, name="catalogue-entry"),
]
