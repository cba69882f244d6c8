from django.urls import path

from league.sheets import downloads, views

urlpatterns = [
    path("campaigns/<int:campaign_id>/import/", views.upload, name="import-results"),
    path("campaigns/<int:campaign_id>/import/<int:sheet_id>/", views.check, name="results-sheet"),
    path("campaigns/<int:campaign_id>/import/<int:sheet_id>/remove/", views.remove, name="remove-sheet"),
    path("campaigns/<int:campaign_id>/export/<slug:subject>.<slug:kind>", downloads.download, name="export"),
]
