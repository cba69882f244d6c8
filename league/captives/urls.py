from django.urls import path

from league.captives import views

CAPTIVE = "squads/<int:squad_id>/captives/<slug:member>/"

urlpatterns = [
    path(CAPTIVE, views.captive, name="captive"),
    path(f"{CAPTIVE}terms/", views.terms, name="captive-terms"),
    path(f"{CAPTIVE}accept/", views.accept, name="captive-accept"),
    path(f"{CAPTIVE}free/", views.free, name="captive-free"),
]
