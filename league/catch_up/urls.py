from django.urls import path

from league.catch_up import views

urlpatterns = [path("campaigns/<int:campaign_id>/catch-up/", views.catch_up, name="catch-up")]
