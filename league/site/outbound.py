"""Every HTTP request that Musterbook makes. It follows no redirect and uses no proxy."""

import json
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit, urlunsplit

TIMEOUT_SECONDS = 10
CONNECTIONS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}
HEADERS = {"Content-Type": "application/json", "User-Agent": "Musterbook"}


class Unreachable(Exception):
    """No answer came. It says nothing of the URL, which may be a secret."""


def post_json(url: str, body: object) -> int:
    """Give the status of the answer, whose body is never read. The caller decides which URLs are allowed."""
    try:
        parts = urlsplit(url)
        with closing(CONNECTIONS[parts.scheme](parts.netloc, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", urlunsplit(("", "", parts.path, parts.query, "")), json.dumps(body), HEADERS)
            with connection.getresponse() as response:
                return response.status
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(type(error).__name__) from None
