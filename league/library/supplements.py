"""Putting supplements, or single rules of them, in force."""

import msgspec
from django.db import transaction
from django.urls import reverse

from league.access import lock_as_organiser
from league.accounts.models import User
from league.armies.rechecking import recheck_lists
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.library.selectors import Supplement, in_force, supplements_in
from rules.engine.library.choices import book_of, choices_between
from rules.engine.library.entries import InForce
from rules.engine.names import counted, listed
from rules.engine.problems import Refused
from rules.files.library import find_entry, supplements

MAX_NAMED = 3


@transaction.atomic
def put_in_force(*, campaign_id: int, wanted: InForce, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by)
    _check(wanted)
    before = in_force(campaign)
    campaign.supplements_data = msgspec.to_builtins(choices_between(InForce(), wanted))
    if (after := in_force(campaign)) != before:
        campaign.save(update_fields=["supplements_data"])
        text = f"{by} changed the supplements in force. {_told(after)}"
        announce(campaign, EventKind.RULES_IN_FORCE, text, by=by, url=reverse("rules-in-force", args=[campaign.pk]))
        recheck_lists(campaign)


@transaction.atomic
def put_in_force_for_fixture(*, campaign_id: int, fixture_id: int, wanted: InForce | None, by: User) -> None:
    """Only what differs from the campaign is kept, so the rest goes on following it. With None, all of it does."""
    campaign = lock_as_organiser(campaign_id, by)
    fixture = campaign.fixtures.filter(pk=fixture_id).first()
    if fixture is None:
        raise Refused.because("That game has been cancelled.", "stale")
    usual, before = in_force(campaign), in_force(campaign, fixture)
    _check(wanted or usual)
    choices = choices_between(usual, wanted or usual)
    fixture.supplements_data = msgspec.to_builtins(choices) if choices.applies else None
    fixture.save(update_fields=["supplements_data"])
    if (after := in_force(campaign, fixture)) != before:
        players = list(fixture.sides.values_list("entry__player", flat=True))
        text, url = f"{by} changed the supplements in force for {fixture}. {_told(after)}", fixture.get_absolute_url()
        announce(
            campaign,
            EventKind.RULES_IN_FORCE,
            text,
            by=by,
            fixture_id=fixture.pk,
            own_interest=by.pk in players,
            tell=players,
            url=url,
        )
        recheck_lists(campaign, fixture)


def _check(wanted: InForce) -> None:
    books, singles = {book.id for book in supplements()}, wanted.added | wanted.left_out
    unknown = (wanted.books - books) | {key for key in singles if book_of(key) not in books or not find_entry(key)}
    if unknown:
        raise Refused.because(f"No supplement has '{min(unknown)[:60]}'.", "unknown-name")


def _told(rules: InForce) -> str:
    return f"In force: {'; '.join(map(_phrase, supplements_in(rules))) or 'none'}."


def _phrase(supplement: Supplement) -> str:
    book, titles = supplement.book.name, [f"“{entry.article.title}”" for entry in supplement.singles]
    singles = counted(len(titles), "rule") if len(titles) > MAX_NAMED else listed(titles)
    if not supplement.is_whole:
        return f"{singles} from {book}"
    return f"all of {book} but {singles}" if titles else f"all of {book}"
