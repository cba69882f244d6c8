from django.urls import path

from league.odds import views

urlpatterns = [path("fixtures/<int:fixture_id>/odds/", views.odds, name="fixture-odds")]
