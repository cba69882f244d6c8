from django.urls import path

from league.chronicle import honours_views, views

urlpatterns = [
    path("campaigns/<int:campaign_id>/story/", views.chronicle, name="story"),
    path("campaigns/<int:campaign_id>/story/honours/", honours_views.honours, name="story-honours"),
    path("campaigns/<int:campaign_id>/story/charts/", honours_views.charts, name="story-charts"),
    path("campaigns/<int:campaign_id>/story/skill/", honours_views.skill, name="story-skill"),
]
