from django.urls import path

from league.house_rules.adoption import views

RULES = "campaigns/<int:campaign_id>/rules/"

urlpatterns = [
    path(RULES, views.house_rules, name="house-rules"),
    path(f"{RULES}draft/", views.draft, name="draft-rules"),
    path(f"{RULES}draft/preview/", views.draft, name="preview-rules"),
]
