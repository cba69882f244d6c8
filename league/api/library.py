"""Searching the rules library. It is the same for everyone, so a club's own rulings are not in it."""

from typing import Annotated, Any

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from league.api.base import answer, page_of
from league.api.links import link_to
from league.api.pagination import MAX_PAGE_SIZE, PAGE_SIZE
from league.api.queries import read_query
from league.site.addresses import absolute_url
from rules.engine.library.search import MAX_QUERY, search
from rules.engine.library.shelf import Entry
from rules.files.books import shipped_books
from rules.files.library import shipped_index


class LibraryQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        default="", allow_blank=True, help_text=f"A question or some words. The first {MAX_QUERY} characters count."
    )
    book = serializers.ChoiceField(list(shipped_books()), required=False, help_text="Only this book's articles.")
    cursor = serializers.IntegerField(min_value=0, default=0, help_text="From `next` or `previous`.")
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=PAGE_SIZE)


class LibraryArticle(Struct):
    key: Annotated[str, Meta(description="The book's id and the article's, as `book/id`.")]
    title: str
    book: Annotated[str, Meta(description="The book's id.")]
    book_name: str
    section: str
    text: Annotated[str, Meta(description="Plain text, with a line for each paragraph.")]
    credit: str
    ours: Annotated[bool, Meta(description="Whether it is Musterbook's ruling on the book, and not the book's own.")]
    html_url: str


class LibraryView(APIView):
    @extend_schema(
        operation_id="library_list",
        summary="Search the rules library",
        description="The best match comes first. Without `q`, it lists every article, book by book.",
        parameters=[LibraryQuery],
        responses=page_of(LibraryArticle),
    )
    def get(self, request: Request) -> Response:
        query = read_query(request, LibraryQuery)
        words, book, start, size = (query.get(key, "") for key in ("q", "book", "cursor", "page_size"))
        if words:
            entries = [hit.entry for hit in search(words, shipped_index(), book=book)]
        else:
            entries = [entry for entry in shipped_index().entries if book in ("", entry.book.id)]
        here = absolute_url(request.get_full_path(), request)
        page = page_of(LibraryArticle)(
            next=replace_query_param(here, "cursor", start + size) if start + size < len(entries) else None,
            previous=replace_query_param(here, "cursor", max(start - size, 0)) if start else None,
            results=[_row(request, entry) for entry in entries[start : start + size]],
        )
        return answer(page)


def _row(request: Request, entry: Entry) -> LibraryArticle:
    return LibraryArticle(
        key=entry.key,
        title=entry.article.title,
        book=entry.book.id,
        book_name=entry.book.name,
        section=entry.article.section,
        text="\n".join(entry.paragraphs),
        credit=entry.credit,
        ours=entry.ours,
        html_url=link_to(request, "library-article", entry.book.id, entry.article.id),
    )
