from django.urls import path

from league.procedures import views

urlpatterns = [
    path("procedures/", views.procedure_list, name="procedures"),
    path("procedures/<slug:book>/<slug:procedure_id>/", views.procedure_odds, name="procedure"),
    path("fixtures/<int:fixture_id>/rolls/", views.game_rolls, name="game-rolls"),
    path(
        "fixtures/<int:fixture_id>/rolls/<slug:book>/<slug:procedure_id>/", views.roll_procedure, name="roll-procedure"
    ),
    path("campaigns/<int:campaign_id>/game-logs/", views.kept_logs, name="kept-logs"),
    path("game-logs/<int:log_id>/", views.game_log, name="game-log"),
]
