from django.urls import path

from league.notices import views

urlpatterns = [
    path("notices/", views.notices, name="notices"),
    path("notices/choices/", views.choose, name="choose-notices"),
    path("notices/stop/<str:token>/", views.stop_mail, name="stop-mail"),
    path("campaigns/<int:campaign_id>/discord/", views.channel, name="channel"),
    path("campaigns/<int:campaign_id>/discord/<slug:action>/", views.act_on_channel, name="channel-action"),
]
