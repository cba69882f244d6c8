from django.urls import path

from league.scheduling import views

urlpatterns = [
    path("fixtures/<int:fixture_id>/date/", views.date, name="fixture-date"),
    path("fixtures/<int:fixture_id>/forfeit/", views.forfeit, name="forfeit"),
    path("fixtures/<int:fixture_id>/teams/", views.teams, name="fixture-teams"),
    path("campaigns/<int:campaign_id>/rounds/<int:number>/move/", views.move_round, name="move-round"),
]
