from django.urls import path

from league.chronicle import views

urlpatterns = [path("campaigns/<int:campaign_id>/story/", views.chronicle, name="story")]
