"""The root of every route."""

from django.urls import include, path

from league.site.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("league.accounts.urls")),
]
