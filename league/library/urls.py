from django.urls import path

from league.library import club_views, views

urlpatterns = [
    path("library/", views.library, name="library"),
    path("library/<slug:book>/<slug:id>/", views.article, name="library-article"),
    path("campaigns/<int:campaign_id>/library/", views.library, name="campaign-library"),
    path("campaigns/<int:campaign_id>/in-force/", club_views.rules_in_force, name="rules-in-force"),
    path("campaigns/<int:campaign_id>/supplements/", club_views.choose_supplements, name="supplements"),
    path("campaigns/<int:campaign_id>/club-rulings/new/", club_views.new_ruling, name="new-ruling"),
    path("campaigns/<int:campaign_id>/club-rulings/<int:ruling_id>/", club_views.change_ruling, name="edit-ruling"),
    path("fixtures/<int:fixture_id>/supplements/", club_views.choose_for_fixture, name="fixture-supplements"),
]
