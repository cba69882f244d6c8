"""The service worker, the page that it shows without a signal, and forgetting a user who logs out."""

import json
from functools import cache

from allauth.account.views import logout
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from league.site.static_files import stamp

# Read and removed by static/games/owner.js.
LOGGED_OUT_COOKIE = "logged_out"
LOGGED_OUT_SECONDS = 365 * 24 * 60 * 60
# No page loads these: one is for installing, and the other is the worker itself.
NOT_KEPT = ("icon-512.png", "worker.js")


@cache
def _worker_script() -> str:
    """A browser installs it afresh when it changes, so it holds a hash of what it keeps."""
    folder = settings.ASSETS_DIR / "static"
    paths = sorted(path for glob in ("musterbook.*", "favicon.svg", "odds.*", "games/*") for path in folder.glob(glob))
    files = [static(path.relative_to(folder).as_posix()) for path in paths if path.name not in NOT_KEPT]
    shell = {
        "version": stamp(),
        "offlinePage": reverse("offline"),
        "files": [*files, static("django_htmx/htmx-2.min.js")],
    }
    return f"const SHELL = {json.dumps(shell)};\n{(folder / 'games' / 'worker.js').read_text()}"


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker controls only the pages under its own address."""
    return HttpResponse(_worker_script(), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Kept for every user of a phone, so it is rendered without one."""
    return HttpResponse(render_to_string("games/kept.html", {"is_offline": True}))


@require_safe
def kept_games(request: HttpRequest) -> HttpResponse:
    return render(request, "games/kept.html")


def log_out(request: HttpRequest) -> HttpResponse:
    """Tell the next page whose games to forget. A session that only expires leaves them to be sent later."""
    user_id = request.user.pk
    response: HttpResponse = logout(request)
    if user_id and not request.user.is_authenticated:
        forget_on_phone(response, user_id)
    return response


def forget_on_phone(response: HttpResponse, user_id: int) -> HttpResponse:
    response.set_cookie(LOGGED_OUT_COOKIE, str(user_id), max_age=LOGGED_OUT_SECONDS, samesite="Lax")
    return response
