from django.urls import path

from league.challenges import views

urlpatterns = [path("campaigns/<int:campaign_id>/challenges/", views.challenges, name="challenges")]
