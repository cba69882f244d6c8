"""What any page may need: its user, a page of a long list, and a form that calls a service."""

from collections.abc import Callable, Mapping, Sequence
from http import HTTPStatus
from typing import Any, cast

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from league.accounts.models import User
from rosters.refusals import status_of
from rules.engine.problems import Refused


def user_of(request: HttpRequest) -> User:
    """For a view that has made sure of a login."""
    return cast(User, request.user)


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int) -> dict[str, Any]:
    """The context for one page of a long list, and for campaigns/pager.html."""
    paginator = Paginator(rows, size, orphans=size // 10)
    page = paginator.get_page(request.GET.get("page"))
    return {"page": page, "page_numbers": paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)}


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def form_page(
    request: HttpRequest, template: str, context: Mapping[str, Any], form: BaseForm, act: Callable[[], HttpResponse]
) -> HttpResponse:
    """Call `act` once the form is valid. Until then, or if that is refused, show the page with all that was typed."""
    context = {**context, "form": form}
    if form.is_valid():
        try:
            return act()
        except Refused as refusal:
            return render(request, template, {**context, "problems": refusal.problems}, status=status_of(refusal))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if form.is_bound else HTTPStatus.OK
    return render(request, template, context, status=status)
