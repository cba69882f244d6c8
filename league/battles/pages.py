"""Finding the battle that a page is about."""

from django.http import Http404, HttpRequest

from league.battles.selectors import Part, find_part


def part_or_404(request: HttpRequest, battle_id: int) -> Part:
    part = find_part(request.user, battle_id)
    if part is None:
        raise Http404
    return part
