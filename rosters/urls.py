from django.urls import path

from rosters.base import views as base
from rosters.builder import views as builder
from rosters.founding import views as founding
from rosters.sheets import views as sheets

urlpatterns = [
    path("squads/", sheets.squad_list, name="squads"),
    path("squads/new/", founding.new_squad, name="new-squad"),
    path("squads/<int:squad_id>/", sheets.squad_page, name="squad"),
    path("squads/<int:squad_id>/edit/", builder.builder, name="builder"),
    path("squads/<int:squad_id>/base/", base.base_page, name="squad-base"),
    path("squads/<int:squad_id>/history/", sheets.history, name="squad-history"),
    path("squads/<int:squad_id>/export/", sheets.export, name="export-squad"),
    path("squads/<int:squad_id>/copy/", founding.copy, name="copy-squad"),
    path("squads/<int:squad_id>/delete/", founding.delete, name="delete-squad"),
]
