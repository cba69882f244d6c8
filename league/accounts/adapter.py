"""Where our accounts differ from allauth's defaults."""

from allauth.account.adapter import DefaultAccountAdapter
from django.urls import reverse

from league.site.addresses import absolute_url


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_reset_password_from_key_url(self, key: str) -> str:
        return reset_url(key)

    def get_password_change_redirect_url(self, request: object) -> str:
        return reverse("account")


def reset_url(key: str) -> str:
    """Make the link for a reset key. It ignores the Host header, which whoever asks for the mail could forge."""
    user_code, _, token = key.partition("-")
    return absolute_url(reverse("account_reset_password_from_key", kwargs={"uidb36": user_code, "key": token}))
