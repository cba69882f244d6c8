"""Sets up the process that serves."""

from importlib import import_module

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from league.site.addresses import DEFAULT_HOST
from league.site.collector import collect_less_often


def load_application(host: str) -> WSGIHandler:
    application = get_wsgi_application()
    if not settings.MUSTERBOOK_URL and host not in (DEFAULT_HOST, "::1", "localhost"):
        # A club's phones may know this machine by any name. Links in mail never use the Host header.
        settings.ALLOWED_HOSTS = ["*"]
    # Imports every view, so the first visitor does not wait and a broken one stops the start-up.
    reverse("healthz")
    # Nor does the first to confirm a report wait for Celery.
    import_module("league.jobs.tasks")
    collect_less_often()
    if not settings.REDIS_URL:
        from league.jobs.workers import start_embedded

        start_embedded()
    return application
