from django.urls import path

from league.nights.views import attending, running

urlpatterns = [
    path("campaigns/<int:campaign_id>/nights/", running.open_night, name="open-night"),
    path("nights/<int:night_id>/", attending.night, name="night"),
    path("nights/<int:night_id>/check-in/", attending.check_in, name="check-in"),
    path("nights/<int:night_id>/screen/", attending.screen, name="night-screen"),
    path("nights/<int:night_id>/run/", running.run_night, name="run-night"),
    path("nights/<int:night_id>/change/", running.change_night, name="change-night"),
]
