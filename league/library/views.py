"""Searching, browsing and reading the library."""

import re
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from league.campaigns.models import Campaign
from league.campaigns.pages import campaign_or_404
from league.fixtures.models import Fixture
from league.library.addresses import key_url
from league.library.models import ClubRuling
from league.library.selectors import CLUB, club_index, in_force
from league.pages import paged
from league.site.htmx import HtmxRequest
from rules.engine.library.excerpts import Excerpt, excerpt_of
from rules.engine.library.search import MAX_QUERY, Hit, search
from rules.engine.library.shelf import Entry
from rules.files.books import shipped_books
from rules.files.library import find_entry, library_books, shelf_of, shipped_index

PAGE_SIZE = 20


class Result(NamedTuple):
    entry: Entry
    excerpt: Excerpt
    url: str
    applies: bool | None  # in the campaign or game that is searched from, if any


@require_safe
def library(request: HtmxRequest, campaign_id: int | None = None) -> HttpResponse:
    """From a campaign, a search also finds its club's rulings, and says what is in force there."""
    campaign = None if campaign_id is None else campaign_or_404(request, campaign_id)
    fixture = _fixture_named(request, campaign) if campaign else None
    query, books = request.GET.get("q", "").replace("\0", "").strip()[:MAX_QUERY], library_books()
    book = next((book for book in books if book.id == request.GET.get("book")), None)
    context: dict[str, Any] = {
        "campaign": campaign,
        "fixture": fixture,
        "query": query,
        "max_query": MAX_QUERY,
        "books": books,
        "book": book,
    }
    if query:
        indexes = [club_index(campaign), shipped_index()] if campaign else [shipped_index()]
        context |= paged(request, search(query, *indexes, book=book.id if book else ""), PAGE_SIZE)
        context["results"] = [_result(hit, campaign, fixture) for hit in context["page"]]
    else:
        own_first = sorted(books, key=lambda each: not campaign or each.id != campaign.pack.ruleset.id)
        context["shelves"] = [shelf_of(shown.id) for shown in ([book] if book else own_first)]
    return render(request, "library/library.html#found" if request.htmx else "library/library.html", context)


def _fixture_named(request: HttpRequest, campaign: Campaign) -> Fixture | None:
    named = request.GET.get("fixture", "")
    fixtures = campaign.fixtures.prefetch_related("sides__entry")
    return fixtures.filter(pk=named).first() if re.fullmatch("[0-9]{1,18}", named) else None


def _result(hit: Hit, campaign: Campaign | None, fixture: Fixture | None) -> Result:
    entry, excerpt = hit.entry, excerpt_of(hit)
    if campaign is None:
        return Result(entry, excerpt, key_url(entry.key), applies=None)
    if entry.book is CLUB:
        return Result(entry, excerpt, ClubRuling(pk=entry.article.id, campaign=campaign).get_absolute_url(), True)
    applies = entry.book.id == campaign.pack.ruleset.id or in_force(campaign, fixture).has(entry.key)
    return Result(entry, excerpt, key_url(entry.key), applies)


@require_safe
def article(request: HttpRequest, book: str, id: str) -> HttpResponse:
    entry = find_entry(f"{book}/{id}")
    if entry is None:
        if book in shipped_books() and (renamed := shelf_of(book).once_called(id)):
            return redirect(key_url(renamed.key))
        raise Http404
    shelf = shelf_of(book)
    rulings = [ruling for ruling in shelf.rulings_on(entry) if ruling.article.text not in entry.article.text]
    context = {"entry": entry, "rulings": rulings, "related": shelf.related_to(entry)}
    return render(request, "library/article.html", context)
