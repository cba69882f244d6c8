from django.urls import path

from league.standings import embedding, views

urlpatterns = [
    path("campaigns/<int:campaign_id>/scoring/", views.scoring, name="scoring"),
    path("campaigns/<int:campaign_id>/table/embed/", embedding.embedded_table, name="embedded-table"),
    path("campaigns/<int:campaign_id>/table/<int:entry_id>/", views.standing, name="standing"),
    path("campaigns/<int:campaign_id>/adjustments/<int:adjustment_id>/remove/", views.remove, name="remove-adjustment"),
]
