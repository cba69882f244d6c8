from django.urls import path

from league.calendars import views

urlpatterns = [
    path("calendar/", views.own_calendar, name="own-calendar"),
    path("calendar/renew/", views.renew, name="renew-calendar"),
    path("calendar/<slug:token>/games.ics", views.own_feed, name="own-calendar-feed"),
    path("calendar/<slug:token>/<int:campaign_id>.ics", views.campaign_feed, name="campaign-calendar-feed"),
    path("campaigns/<int:campaign_id>/calendar/", views.campaign_calendar, name="campaign-calendar"),
]
