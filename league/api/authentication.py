"""Who is calling, other than by a browser's session."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request


class BearerAuthentication(BaseAuthentication):
    """Refuses every token: a tool that sent one and was taken for a stranger would see only baffling 404s."""

    def authenticate(self, request: Request) -> None:
        if request.headers.get("Authorization"):
            raise AuthenticationFailed(
                "This server issues no API tokens. Leave out the Authorization header: public and unlisted "
                "campaigns need none, and a private one can be read from a browser that is logged in."
            )

    def authenticate_header(self, request: Request) -> str:
        return 'Bearer error="invalid_token"'
