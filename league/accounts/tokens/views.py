from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from league.accounts.tokens.forms import TokenForm
from league.accounts.tokens.services import make_token, revoke_token
from league.pages import form_page, posted, user_of


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = TokenForm(user, posted(request))

    def act() -> HttpResponse:
        # Shown in this answer, since a redirect would have to store the secret somewhere on the way.
        secret = make_token(by=user, **form.cleaned_data)
        return render(request, "account/new_token.html", {"secret": secret, "name": form.cleaned_data["name"]})

    context = {"tokens": user.tokens.select_related("campaign").order_by("-created_at")}
    return form_page(request, "account/tokens.html", context, form, act)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(user_of(request).tokens, pk=token_id)
    revoke_token(token_id=token.pk, by=user_of(request))
    messages.success(request, f"{token.name} is revoked.")
    return redirect("tokens")
