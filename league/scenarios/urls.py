from django.urls import path

from league.scenarios import views

SCENARIOS = "campaigns/<int:campaign_id>/scenarios/"

urlpatterns = [
    path(SCENARIOS, views.scenarios, name="scenarios"),
    path(f"{SCENARIOS}new/", views.new_scenario, name="new-scenario"),
    path(f"{SCENARIOS}<slug:scenario_id>/", views.edit_scenario, name="edit-scenario"),
    path(f"{SCENARIOS}<slug:scenario_id>/retire/", views.retire, {"retired": True}, name="retire-scenario"),
    path(f"{SCENARIOS}<slug:scenario_id>/restore/", views.retire, {"retired": False}, name="restore-scenario"),
]
