from django.urls import path

from league.paper import views

urlpatterns = [
    path("squads/<int:squad_id>/sheet.pdf", views.sheet, name="print-sheet"),
    path("squads/<int:squad_id>/cards.pdf", views.cards, name="print-cards"),
    path("campaigns/<int:campaign_id>/rounds/<int:number>/pairings.pdf", views.round_pairings, name="print-round"),
    path("nights/<int:night_id>/pairings.pdf", views.night_pairings, name="print-night"),
]
