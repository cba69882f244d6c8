from django import template
from django.conf import settings

from league.accounts import signup

register = template.Library()


@register.filter
def allows_signup(destination: str | None) -> bool:
    """Whether a visitor on the way to this page may sign up."""
    return signup.may_sign_up(destination or "")


@register.simple_tag
def signup_mode() -> str:
    return settings.MUSTERBOOK_SIGNUP
