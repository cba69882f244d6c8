from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from league.accounts.forms import PasswordForm
from league.campaigns.models import Entry
from league.games.offline_views import forget_on_phone
from league.pages import form_page, posted, user_of
from league.personal.deleting import delete_account
from league.personal.exporting import export_data
from league.personal.fates import fates_of
from league.webhooks.models import Webhook


@login_required
@require_POST
@never_cache
@rate_limit(action="download_data")  # type: ignore[untyped-decorator]
def download(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    headers = {"Content-Disposition": content_disposition_header(True, f"musterbook-{user.username}.zip")}
    return HttpResponse(export_data(user), content_type="application/zip", headers=headers)


@login_required
@rate_limit(action="delete_account")  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    user = user_of(request)

    def leave() -> HttpResponse:
        delete_account(user)
        logout(request)
        messages.success(request, "Your account has been deleted.")
        return forget_on_phone(redirect("home"), user.pk)

    fates = fates_of(user)
    entries = user.entries.filter(state=Entry.State.ACTIVE).exclude(campaign__in=fates.to_delete)
    context = {
        "fates": fates,
        "entries": entries.select_related("campaign"),
        "webhooks": Webhook.objects.filter(owner=user).select_related("campaign"),
    }
    return form_page(request, "account/delete.html", context, PasswordForm(user, posted(request)), leave)
