from django.urls import path

from league.dice import views

urlpatterns = [
    path("battles/<int:battle_id>/dice/", views.battle_dice, name="battle-dice"),
    path("squads/<int:squad_id>/dice/", views.squad_dice, name="squad-dice"),
]
