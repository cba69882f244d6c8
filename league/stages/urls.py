from django.urls import path

from league.stages import views

urlpatterns = [
    path("campaigns/<int:campaign_id>/draw/", views.draw, name="draw"),
    path("campaigns/<int:campaign_id>/stages/", views.stages, name="stages"),
    path("campaigns/<int:campaign_id>/stages/new/", views.new_stage, name="new-stage"),
]
