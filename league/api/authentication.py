"""Who is calling, other than by a browser's session."""

from django.http import HttpRequest
from django.urls import is_valid_path
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from league.accounts.models import User
from league.accounts.tokens.models import Token
from league.accounts.tokens.services import user_with


class InsufficientScope(PermissionDenied):
    default_code = "insufficient_scope"


def bearer_of(request: HttpRequest) -> User | None:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    return user_with(secret.strip()) if scheme.lower() == "bearer" else None


def caller_of(request: HttpRequest) -> User | None:
    """For middleware, which runs before a view has authenticated anyone."""
    if request.headers.get("Authorization"):
        return bearer_of(request)
    return request.user if request.user.is_authenticated else None


def write_scope_of(view: object) -> str:
    """The scope that a view's writes need. It is "read" where a POST only asks a question, and stores nothing."""
    return getattr(view, "write_scope", Token.Scope.PLAY)


def is_write(request: HttpRequest) -> bool:
    """Whether the request is for an API route that may store something."""
    route = request.method not in SAFE_METHODS and is_valid_path(request.path_info)
    view = getattr(route.func, "cls", None) if route else None
    return hasattr(view, str(request.method).lower()) and write_scope_of(view) != Token.Scope.READ


class BearerAuthentication(BaseAuthentication):
    """Checks the scope too, so that no view can lose the check by choosing its own permissions."""

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        if not request.headers.get("Authorization"):
            return None
        user = bearer_of(request)
        # A tool that was taken for a stranger would see only baffling 404s.
        if user is None or user.token is None:
            raise AuthenticationFailed(
                "That token is unknown, revoked or expired. Make one on your account page, and send it as "
                "'Authorization: Bearer TOKEN'. Public and unlisted campaigns can be read without the header."
            )
        if request.method not in SAFE_METHODS:
            context = request.parser_context or {}
            _check_write(user.token, context["view"], list(context["kwargs"]))
        return user, user.token

    def authenticate_header(self, request: Request) -> str:
        return 'Bearer error="invalid_token"' if request.headers.get("Authorization") else "Bearer"


def _check_write(token: Token, view: object, parameters: list[str]) -> None:
    scope = write_scope_of(view)
    if not token.allows(scope):
        raise InsufficientScope(f"That needs a token with the scope '{scope}'. This one has '{token.scope}'.")
    # `league.access` confines whatever has an id. A write without one founds something, or follows an invitation.
    names_a_thing = any(name.endswith("_id") for name in parameters)
    is_confined = names_a_thing or getattr(view, "keeps_within_reach", False)
    if token.campaign_id and scope != Token.Scope.READ and not is_confined:
        raise InsufficientScope("This token is for one campaign, and can do nothing outside it.")
