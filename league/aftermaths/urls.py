from django.urls import path

from league.aftermaths import views

AFTERMATH = "battles/<int:battle_id>/aftermath/<int:squad_id>/"

urlpatterns = [
    path(AFTERMATH, views.aftermath, name="aftermath"),
    path(f"{AFTERMATH}answer/", views.answer, name="aftermath-answer"),
    path(f"{AFTERMATH}undo/", views.undo, name="aftermath-undo"),
    path(f"{AFTERMATH}roll/", views.roll, name="aftermath-roll"),
    path(f"{AFTERMATH}countersign/", views.countersign, name="aftermath-countersign"),
]
