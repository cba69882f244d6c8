"""Making, revoking and recognising tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from league.accounts.models import User
from league.accounts.tokens.models import Token
from league.campaigns.models import Campaign
from rules.engine.problems import Refused

# Lets a person, or a scanner of leaked secrets, tell what it is.
PREFIX = "mbk_"
MAX_TOKENS = 50


def _digest(secret: str) -> str:
    """A fast hash is enough, since 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode()).hexdigest()


@transaction.atomic
def make_token(*, by: User, name: str, scope: str, days: int = 90, campaign: Campaign | None = None) -> str:
    """Return the new token's secret, which cannot be had again."""
    if by.token:
        raise PermissionDenied("A token cannot make tokens.")
    User.objects.select_for_update(no_key=True).get(pk=by.pk)
    if by.tokens.filter(name=name).exists():
        raise Refused.because(f"You already have a token called {name}. Revoke it, or choose another name.")
    if by.tokens.count() >= MAX_TOKENS:
        raise Refused.because(f"You may have at most {MAX_TOKENS} tokens. Revoke one first.")
    secret, expiry = PREFIX + secrets.token_urlsafe(32), timezone.now() + timedelta(days)
    by.tokens.create(name=name, digest=_digest(secret), scope=scope, campaign=campaign, expires_at=expiry)
    return secret


def revoke_token(*, token_id: int, by: User) -> None:
    by.tokens.filter(pk=token_id).delete()


def revoke_all_tokens(user: User) -> None:
    user.tokens.all().delete()


def user_with(secret: str) -> User | None:
    """Return the owner of a current token, narrowed to what it allows."""
    current = Token.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    token = current.select_related("user").filter(digest=_digest(secret)).first()
    if token is None:
        return None
    # By the day, so that reading seldom writes.
    if token.last_used_on != (today := timezone.localdate()):
        Token.objects.filter(pk=token.pk).update(last_used_on=today)
    token.user.token = token
    return token.user
