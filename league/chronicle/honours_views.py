"""The Story tab's pages of honours, charts and skill ratings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.dateformat import format as format_date
from django.utils.text import capfirst

from league.chronicle.pages import story_context
from league.honours.charts import MARKERS, Series, draw
from league.honours.records import Course, Progress
from league.honours.skill import START
from league.pages import paged
from rules.engine.pack.words import Words

# With more lines than this, a chart shows nothing.
MOST_DRAWN = 16


def honours(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = story_context(request, campaign_id)
    page = paged(request, context["campaign"].fallen.reverse(), 30)
    return render(request, "honours/honours.html", context | page)


def skill(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = story_context(request, campaign_id)
    page = paged(request, context["story"].skills, 64)
    return render(request, "honours/skill.html", {**context, **page, "start": START})


def charts(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = story_context(request, campaign_id)
    progress: Progress = context["story"].progress
    courses = progress.courses
    wanted = request.GET.get("follow") or str(context["campaign"].own_entry_id)
    followed = next((course for course in courses if str(course.entry) == wanted), None)
    context |= paged(request, courses, 32)
    context |= {
        "courses": courses,
        "followed": followed,
        "is_crowded": len(courses) > len(MARKERS),
        "most_drawn": MOST_DRAWN,
        "figures": list(_figures(progress, followed, context["page"], context["campaign"].words)),
    }
    return render(request, "honours/charts.html", context)


def _figures(
    progress: Progress, followed: Course | None, tabled: Sequence[Course], words: Words
) -> Iterator[dict[str, Any]]:
    """The squad that is followed and the leaders each get a line of their own."""
    named = list(dict.fromkeys(filter(None, [followed, *progress.courses[: len(MARKERS)]])))[: len(MARKERS)]
    styles = {course: style for style, course in enumerate(named)}
    drawn = dict.fromkeys([*named, *progress.courses[:MOST_DRAWN]])
    days = [format_date(day, "j M") for day in progress.days]
    rating = capfirst(f"{words.squad} {words.rating}")
    figures: list[tuple[str, str, list[str], Callable[[Course], Sequence[int | None]], bool]] = [
        ("Place in the table", "After each day's games.", days, lambda course: course.ranks, True),
        (rating, "After each day's games and purchases.", ["Start", *days], lambda course: course.ratings, False),
    ]
    for title, note, labels, values_of, places in figures:
        series = [Series(course.name, values_of(course), styles.get(course)) for course in drawn]
        if chart := draw(labels, series, places=places):
            rows = [(course.name, values_of(course)) for course in tabled]
            yield {"title": title, "note": note, "labels": labels, "chart": chart, "rows": rows}
