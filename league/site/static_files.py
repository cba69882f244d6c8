"""Static files, at addresses that change whenever any of them does, so that a browser can keep them for good.

The stamp is a folder, not part of each name, so a script's relative imports get it too and nothing is collected.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.encoding import filepath_to_uri
from whitenoise.middleware import WhiteNoiseMiddleware

FOR_GOOD = "public, max-age=31536000, immutable"


@cache
def stamp() -> str:
    """Sum up every static file, the libraries' included."""
    found = (entry for finder in finders.get_finders() for entry in finder.list([]))
    digest = sha256()
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()[:12]


class StampedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return f"{self.base_url}{stamp()}/{filepath_to_uri(name)}"


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Serves a file under today's stamp for good, and under none for a minute. Any other stamp is not found."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        path, root = request.path_info, settings.STATIC_URL
        is_stamped = path.startswith(root) and path.startswith(f"{root}{stamp()}/")
        if is_stamped:
            request.path_info = path.replace(f"{stamp()}/", "", 1)
        response: HttpResponseBase = super().__call__(request)
        if is_stamped and "ETag" in response:
            response["Cache-Control"] = FOR_GOOD
        return response
