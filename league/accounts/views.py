import logging
from typing import Any

from allauth.account.views import PasswordResetView
from allauth.decorators import rate_limit
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.accounts.forms import EmailForm
from league.notices.views import choices_context
from league.pages import posted, user_of

logger = logging.getLogger(__name__)


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "account/account.html", choices_context(user_of(request)))


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def change_email(request: HttpRequest) -> HttpResponse:
    form = EmailForm(user_of(request), posted(request))
    if form.is_valid():
        form.save()
        messages.success(request, "Email address saved." if form.user.email else "Email address removed.")
        return redirect("account")
    return render(request, "account/email.html", {"form": form})


class ResetPasswordView(PasswordResetView):  # type: ignore[misc]
    """Mails a link where the host has set up mail, and otherwise says how to get one from the host."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_MAIL:
            return render(request, "account/password_reset_by_host.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: forms.Form) -> Any:
        try:
            return super().form_valid(form)
        except OSError:
            logger.exception("A password-reset mail could not be sent.")
            form.add_error(None, "The mail could not be sent. Try again later, or ask the host for a link.")
            return self.form_invalid(form)
