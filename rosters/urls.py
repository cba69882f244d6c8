from django.urls import path
from django.views.generic import RedirectView

home = RedirectView.as_view(url="/")

urlpatterns = [
    path("squads/", home, name="squads"),
    path("squads/new/", home, name="new-squad"),
    path("squads/<int:squad_id>/", home, name="squad"),
    path("squads/<int:squad_id>/edit/", home, name="builder"),
    path("squads/<int:squad_id>/history/", home, name="squad-history"),
]
