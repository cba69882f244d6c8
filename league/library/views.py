from django.http import Http404, HttpRequest, HttpResponse


def library(request: HttpRequest) -> HttpResponse:
    raise Http404


def article(request: HttpRequest, book: str, id: str) -> HttpResponse:
    raise Http404
