"""What every view that answers both a page and a fragment needs."""

from collections.abc import Callable

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect, push_url
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """The type to annotate a view's request with when the view reads `request.htmx`."""

    htmx: HtmxDetails


class FragmentMiddleware:
    """Sets `request.htmx`, and keeps fragments and whole pages out of each other's place."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HtmxRequest) -> HttpResponseBase:
        request.htmx = HtmxDetails(request)
        response = self.get_response(request)
        if request.htmx and response.get("Location", "").startswith(reverse("account_login")):
            # htmx would follow the redirect and put the log-in page inside the part that it was updating.
            response = HttpResponseClientRedirect(redirect_to_login(request.htmx.current_url_abs_path or "/").url)
        if request.htmx.boosted and request.method == "POST":
            # A refused form is shown where it was: its action is no address to reload.
            push_url(response, False)
        # Otherwise the back button can show a cached fragment as if it were the page.
        patch_vary_headers(response, ["HX-Request"])
        return response
