from django.urls import path

from league.honours import views

urlpatterns = [
    path("campaigns/<int:campaign_id>/story/honours/", views.honours, name="story-honours"),
    path("campaigns/<int:campaign_id>/story/charts/", views.charts, name="story-charts"),
    path("campaigns/<int:campaign_id>/story/skill/", views.skill, name="story-skill"),
]
