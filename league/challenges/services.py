"""Making a challenge, and answering it."""

from datetime import date

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.challenges.models import Challenge
from league.challenges.selectors import open_challenges, speaks_for
from league.fixtures.draw import check_scenario, create_fixture
from league.fixtures.models import Fixture
from league.notices.sending import close_notices, notify
from league.stages.formats import FORMATS
from rules.engine.problems import Refused


@transaction.atomic
def make_challenge(
    *, campaign_id: int, opponent_id: int, by: User, day: date | None = None, scenario: str = "", message: str = ""
) -> Challenge:
    """Challenge another squad with the user's own. Asking again while it waits changes nothing."""
    campaign = lock_campaign(campaign_id)
    entries = campaign.entries.filter(state=Entry.State.ACTIVE)
    if (challenger := entries.filter(player=by).first()) is None:
        raise PermissionDenied(f"Only a player with {campaign.words.a_squad} in the campaign may make a challenge.")
    if (opponent := entries.exclude(pk=challenger.pk).filter(pk=opponent_id).first()) is None:
        raise Refused.because(
            f"Challenge another {campaign.words.squad} that is playing in this campaign.", "bad-input"
        )
    pair = Q(challenger=challenger, opponent=opponent) | Q(challenger=opponent, opponent=challenger)
    if waiting := campaign.challenges.filter(pair).first():
        if waiting.challenger_id == challenger.pk:
            return waiting
        raise Refused.because(f"{opponent} has challenged you already. Answer that first.")
    check_scenario(campaign.pack, scenario)
    challenge = campaign.challenges.create(
        challenger=challenger, opponent=opponent, date=day, scenario=scenario, message=message
    )
    _tell(campaign, opponent, f"{challenger} challenges {opponent}. {message}".strip())
    return challenge


@transaction.atomic
def accept_challenge(*, campaign_id: int, challenge_id: int, by: User) -> Fixture:
    """Make it a game outside the rounds."""
    campaign, challenge = _take(campaign_id, challenge_id, by, as_challenger=False)
    challenger, opponent, stage = challenge.challenger, challenge.opponent, campaign.stages.last()
    fixture = create_fixture(
        campaign,
        [challenger, opponent],
        None,
        challenge.date,
        challenge.scenario,
        stage=stage if stage and FORMATS[stage.format].is_open else None,
        reason=f"{challenger} made the challenge. {challenge.message}".strip(),
    )
    text = f"{opponent} accepted a challenge from {challenger}."
    announce(campaign, EventKind.CHALLENGE_ACCEPTED, text, by=by, fixture_id=fixture.pk)
    _tell(campaign, challenger, text, fixture.get_absolute_url())
    return fixture


@transaction.atomic
def decline_challenge(*, campaign_id: int, challenge_id: int, by: User) -> None:
    campaign, challenge = _take(campaign_id, challenge_id, by, as_challenger=False)
    text = f"{challenge.opponent} declined the challenge from {challenge.challenger}."
    announce(campaign, EventKind.CHALLENGE_CLOSED, text, by=by, entry_id=challenge.challenger_id)
    _tell(campaign, challenge.challenger, text)


@transaction.atomic
def withdraw_challenge(*, campaign_id: int, challenge_id: int, by: User) -> None:
    campaign, challenge = _take(campaign_id, challenge_id, by, as_challenger=True)
    text = f"{challenge.challenger} withdrew its challenge to {challenge.opponent}."
    announce(campaign, EventKind.CHALLENGE_CLOSED, text, by=by, entry_id=challenge.challenger_id)
    _tell(campaign, challenge.opponent, text)


def _take(campaign_id: int, challenge_id: int, by: User, *, as_challenger: bool) -> tuple[Campaign, Challenge]:
    """Remove a challenge, as one of its sides."""
    campaign = lock_campaign(campaign_id)
    challenge = open_challenges().filter(campaign=campaign, pk=challenge_id).first()
    if challenge is None:
        raise Refused.because("That challenge has been answered or withdrawn.", "stale")
    entry = challenge.challenger if as_challenger else challenge.opponent
    if not speaks_for(entry, by.pk, is_organiser=is_organiser(by, campaign_id)):
        raise PermissionDenied(f"Only whoever plays {entry} may do that.")
    challenge.delete()
    close_notices(campaign, [reverse("challenges", args=[campaign.pk])], "challenge", user=by)
    return campaign, challenge


def _tell(campaign: Campaign, entry: Entry, text: str, url: str = "") -> None:
    users = [entry.player] if entry.player else list(campaign.organisers.all())
    notify(campaign, users, "challenge", text, url or reverse("challenges", args=[campaign.pk]))
