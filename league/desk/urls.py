from django.urls import path

from league.desk import organise_views, views

CAMPAIGN = "campaigns/<int:campaign_id>/"
ANNOUNCEMENT = f"{CAMPAIGN}announcements/<int:announcement_id>/"

urlpatterns = [
    path(f"{CAMPAIGN}organise/", organise_views.organise, name="organise"),
    path(f"{CAMPAIGN}announcements/", views.announcements, name="announcements"),
    path(f"{CAMPAIGN}announcements/new/", views.new_announcement, name="new-announcement"),
    path(ANNOUNCEMENT, views.change_announcement, name="edit-announcement"),
    path(f"{ANNOUNCEMENT}delete/", views.remove_announcement, name="delete-announcement"),
    path(f"{CAMPAIGN}organisers/", views.organisers, name="organisers"),
    path(f"{CAMPAIGN}new-season/", views.new_season, name="new-season"),
]
