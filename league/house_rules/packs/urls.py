from django.urls import path

from league.house_rules.packs import views

urlpatterns = [
    path("campaigns/<int:campaign_id>/rules/draft/upload/", views.upload, name="upload-pack"),
    path("campaigns/<int:campaign_id>/rules/export/", views.export, name="export-rules"),
    path("schemas/pack-1.json", views.schema, name="pack-schema"),
]
