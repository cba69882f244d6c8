from django.urls import path

from league.house_rules.settings import views

urlpatterns = [
    path("campaigns/<int:campaign_id>/rules/draft/settings/", views.rule_settings, name="rule-settings"),
]
