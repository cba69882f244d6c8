"""Mailing a notice, with a link that stops such mail and needs no login."""

from smtplib import SMTPRecipientsRefused

from django.core.mail import EmailMessage
from django.core.signing import BadSignature, Signer
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import Truncator

from league.accounts.models import User
from league.notices.failures import Undelivered
from league.site.addresses import absolute_url
from league.site.direction import without_overrides

LONGEST_SUBJECT = 140
SALT = "stop-mail"
FIRST_PERMANENT_SMTP_CODE = 500


def stop_token(user: User) -> str:
    return Signer(salt=SALT).sign(str(user.pk))


def user_to_stop(token: str) -> User | None:
    try:
        return User.objects.filter(pk=Signer(salt=SALT).unsign(token)).first()
    except BadSignature:
        return None


def one_line(text: str) -> str:
    """A header may hold no line break, nor `=?`, which starts an encoded word that could hide one."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split()).replace("=?", "= ?")


def send(user: User, campaign: str, text: str, path: str) -> None:
    if not user.email:
        return
    stop = absolute_url(reverse("stop-mail", args=[stop_token(user)]))
    links = {"link": absolute_url(path), "choose": absolute_url(reverse("account")), "stop": stop}
    body = render_to_string("notices/mail.txt", {"user": user, "campaign": campaign, "text": text, **links})
    message = EmailMessage(
        subject=Truncator(one_line(f"{campaign}: {text}")).chars(LONGEST_SUBJECT),
        body=without_overrides(body),
        to=[user.email],
        headers={
            "Auto-Submitted": "auto-generated",
            "List-Unsubscribe": f"<{stop}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    try:
        message.send()
    except SMTPRecipientsRefused as error:
        is_final = any(code >= FIRST_PERMANENT_SMTP_CODE for code, _ in error.recipients.values())
        raise Undelivered("The mail server refused their address.", is_final=is_final) from None
    except ValueError:
        raise Undelivered("Their address, or the sender's, is not one that mail can use.", is_final=True) from None
    except OSError as error:
        raise Undelivered(f"The mail server did not take it ({type(error).__name__}). Tell the host.") from None
