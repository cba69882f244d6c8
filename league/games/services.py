"""Taking in the version of a game that a phone tracked."""

from collections.abc import Callable
from uuid import UUID

import msgspec
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import QueryDict

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.battles.models import Battle
from league.battles.report_form import report_answers
from league.battles.report_page import id_in, page_for_correction, page_for_new
from league.battles.reports import BattleReport
from league.battles.selectors import entries_that_may_play
from league.battles.services import confirm_battle, edit_report, report_battle
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from league.games.comparison import agree
from league.games.models import TrackedGame
from league.notices.sending import notify
from rosters.ids import unused_id
from rules.engine.problems import Refused

Outcome = TrackedGame.Outcome
# Gives the tracked report, knowing the battle that the game has already, or raises Refused.
Reader = Callable[[Campaign, Battle | None], BattleReport]


def hand_in_game(*, campaign_id: int, token: UUID, answers: QueryDict, by: User, nonce: str = "") -> TrackedGame:
    """Report a game from the report form's answers or, if it has a report already, compare the two.

    Answers that are refused are kept with the reasons. A repeat with the same `token` does nothing more.
    """

    def read(campaign: Campaign, battle: Battle | None) -> BattleReport:
        if battle:
            return page_for_correction(answers, battle).form.report()
        return page_for_new(answers, campaign, entries_that_may_play(campaign), None).form.report()

    return _take_in(campaign_id, token, answers, read, by, nonce)


def hand_in_report(
    *, campaign: Campaign, fixture_id: int, token: UUID, report: BattleReport, by: User, nonce: str = ""
) -> TrackedGame:
    """As `hand_in_game`, for a tracker that writes the report itself. It can be mended in the same form."""
    answers = report_answers(report, campaign.zone)
    answers["fixture"] = str(fixture_id)
    return _take_in(campaign.pk, token, answers, lambda *_: report, by, nonce)


@transaction.atomic
def _take_in(campaign_id: int, token: UUID, answers: QueryDict, read: Reader, by: User, nonce: str) -> TrackedGame:
    campaign = lock_campaign(campaign_id, even_finished=True)
    if known := TrackedGame.objects.filter(by=by, token=token).first():
        if known.campaign_id != campaign.pk:
            raise Refused.because("You have used that token for a game in another campaign.", "bad-input")
        return known
    fixture = campaign.fixtures.filter(pk=id_in(answers.get("fixture", ""))).first()
    # A cancelled fixture has no sides left to ask.
    entries = campaign.entries.filter(fixture_sides__fixture=fixture) if fixture else campaign.entries.all()
    if not (entries.filter(player=by).exists() or is_organiser(by, campaign.pk)):
        raise PermissionDenied("Only its players or an organiser may report that game.")

    tracked = TrackedGame(
        id=unused_id(TrackedGame),
        token=token,
        by=by,
        campaign=campaign,
        fixture=fixture,
        answers_data=answers.urlencode(),
    )
    tracked.battle = fixture.battles.exclude(state=Battle.State.VOID).first() if fixture else None
    try:
        if tracked.battle:
            report = read(campaign, tracked.battle)
            tracked.report_data = msgspec.to_builtins(report)
            tracked.outcome = _compare(tracked.battle, report, by, nonce)
        else:
            tracked.battle, tracked.outcome = _report(campaign, fixture, read, by, nonce), Outcome.REPORTED
    except Refused as refusal:
        tracked.outcome, tracked.reasons = Outcome.REFUSED, [problem.message for problem in refusal.problems]
    tracked.save()
    if tracked.battle and tracked.needs_attention:
        # The clock is for an opponent who says nothing, and this one has not agreed.
        tracked.battle.confirms_at = None
        tracked.battle.save(update_fields=["confirms_at", "updated_at"])
    _tell(tracked)
    return tracked


def _report(campaign: Campaign, fixture: Fixture | None, read: Reader, by: User, nonce: str) -> Battle:
    if fixture is None:
        raise Refused.because("That fixture has been cancelled. You can report the game as an extra one.", "stale")
    return report_battle(
        campaign_id=campaign.pk, fixture_id=fixture.pk, report=read(campaign, None), by=by, nonce=nonce
    )


def _compare(battle: Battle, report: BattleReport, by: User, nonce: str) -> TrackedGame.Outcome:
    if not agree(battle.report, report):
        return Outcome.DIFFERS
    if battle.state == Battle.State.DRAFT:
        edit_report(battle_id=battle.pk, version=battle.version, report=battle.report, by=by, nonce=nonce)
        return Outcome.REPORTED
    # An organiser who only kept the score has no side to agree for, and confirms for everyone by choice alone.
    if battle.is_open and battle.reported_by_id != by.pk and battle.sides.filter(entry__player=by).exists():
        confirm_battle(battle_id=battle.pk, version=battle.version, by=by, nonce=nonce)
        return Outcome.CONFIRMED
    return Outcome.SAME


def _tell(tracked: TrackedGame) -> None:
    """The phone says so too, but it may send while nobody is looking at it."""
    campaign, url = tracked.campaign, tracked.get_absolute_url()
    if tracked.needs_attention:
        text = f"{tracked.fixture or 'A game that you tracked'}: {tracked.get_outcome_display()}"
        notify(campaign, [tracked.by], "tracked-game", text, url)
    if tracked.battle and tracked.outcome == Outcome.DIFFERS:
        text = f"{tracked} of {tracked.battle} differs from your report."
        notify(campaign, [tracked.battle.reported_by_id], "tracked-game", text, url, by=tracked.by)
