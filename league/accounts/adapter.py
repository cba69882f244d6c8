"""Where our accounts differ from allauth's defaults."""

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.utils import get_request_param
from django.http import HttpRequest
from django.urls import reverse

from league.accounts.models import User
from league.accounts.signup import may_sign_up
from league.site.addresses import absolute_url


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "too_many_login_attempts": "Too many wrong passwords. Wait five minutes, then try again."
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up(get_request_param(request, "next", ""))

    def login(self, request: HttpRequest, user: User) -> None:
        """Logging in is what adds sessions, so it also clears away those that have expired."""
        request.session.clear_expired()
        super().login(request, user)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """Allauth's has the Host header in it, so each spelling of the site's address would get its own tries."""
        return credentials.get("username", "").upper()

    def get_reset_password_from_key_url(self, key: str) -> str:
        return reset_url(key)

    def get_password_change_redirect_url(self, request: object) -> str:
        return reverse("account")


def reset_url(key: str) -> str:
    """Make the link for a reset key. It ignores the Host header, which whoever asks for the mail could forge."""
    user_code, _, token = key.partition("-")
    return absolute_url(reverse("account_reset_password_from_key", kwargs={"uidb36": user_code, "key": token}))


def reset_url_for(user: User) -> str:
    return reset_url(f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}")
