from django.urls import path

from league.games import mending_views, offline_views, views

urlpatterns = [
    path("fixtures/<int:fixture_id>/game/", views.game, name="game"),
    # Under the campaign, because the fixture may be cancelled while the phone has no signal.
    path("campaigns/<int:campaign_id>/tracked/", views.hand_in, name="hand-in-game"),
    path("campaigns/<int:campaign_id>/tracked/<int:tracked_id>/", mending_views.tracked_game, name="tracked-game"),
    path("games/", offline_views.kept_games, name="kept-games"),
    path("games/offline/", offline_views.offline, name="offline"),
    path("games/session/", views.session, name="game-session"),
    path("service-worker.js", offline_views.worker, name="service-worker"),
]
