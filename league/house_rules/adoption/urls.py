from django.urls import path

from league.house_rules.adoption import reading_views, views

RULES = "campaigns/<int:campaign_id>/rules/"

urlpatterns = [
    path(RULES, reading_views.house_rules, name="house-rules"),
    path(f"{RULES}versions/<int:number>/", reading_views.version, name="rules-version"),
    path(f"{RULES}versions/<int:number>/draft/", views.restart, name="draft-from-version"),
    path(f"{RULES}draft/", views.draft, name="draft-rules"),
    path(f"{RULES}draft/preview/", views.preview, name="preview-rules"),
    path(f"{RULES}draft/discard/", views.discard, name="discard-rules"),
    path(f"{RULES}draft/book/", views.book, name="newer-book"),
]
