"""Founding and running a campaign."""

from collections.abc import Collection, Mapping
from typing import Any
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from league.access import check_reach, lock_as_organiser
from league.accounts.models import User
from league.aftermaths.models import UNFINISHED, Aftermath
from league.armies.rechecking import recheck_lists
from league.battles.services import restart_clocks
from league.campaigns.feed import announce
from league.campaigns.house_rules import funded_with, put_under
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, new_token
from league.catch_up.sums import starting_rates
from league.library.supplements import put_in_force
from league.procedures.closing import close_logs
from league.standings.scoring import scoring_for, stored
from rosters.dice.seeds import reveal
from rosters.journal import writing
from rules.engine.library.entries import InForce
from rules.engine.names import counted, listed
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused
from rules.versions import store_version

SETTINGS = (
    "name",
    "description",
    "points_limit",
    "visibility",
    "table_dice",
    "days_to_confirm",
    "time_zone",
    "catch_up",
    "catch_up_per_game",
    "catch_up_percent",
    "catch_up_cap",
)


def time_zones() -> set[str]:
    return available_timezones() - {"localtime", "Factory"}


def _configure(campaign: Campaign, settings: Mapping[str, Any]) -> list[str]:
    """Set and check the settings, and return the names of those that changed."""
    if unknown := settings.keys() - set(SETTINGS):
        raise TypeError(f"Not campaign settings: {unknown}")
    if "name" in settings:
        settings = {**settings, "name": settings["name"].strip()}
    changed = [name for name, value in settings.items() if getattr(campaign, name) != value]
    for name in changed:
        setattr(campaign, name, settings[name])
    try:
        campaign.clean_fields(exclude=["rules"])
    except ValidationError as error:
        faults = error.message_dict.items()
        raise Refused(Problem("bad-input", f"{name}: {' '.join(why)}") for name, why in faults) from None
    if "time_zone" in changed and campaign.time_zone not in time_zones():
        raise Refused.because(f"There is no time zone '{campaign.time_zone}'.", "bad-input")
    if campaign.pack.has_squads != (campaign.points_limit is None):
        raise Refused.because("A results-only campaign has a points limit, and no other does.", "bad-input")
    return changed


@transaction.atomic
def found_campaign(
    *,
    pack: Pack,
    by: User,
    invite_token: str = "",
    budget: int | None = None,
    supplements: Collection[str] = (),
    **settings: Any,
) -> Campaign:
    """`settings` are any of SETTINGS, and include a name. A `budget` other than the book's becomes a house rule.

    `supplements` are the ids of books to put wholly in force.
    A form may carry the `invite_token` to use. A repeat of that form then returns the same campaign.
    """
    check_reach(by, None)
    campaign = Campaign(rules_id=store_version(pack), scoring_data=stored(scoring_for(pack)), **starting_rates(pack))
    if budget is not None and budget != pack.ruleset.starting_funds:
        put_under(campaign, campaign.rules_id, funded_with(pack, budget))
    if invite_token:
        # There is no campaign to lock yet, so repeats queue on their founder.
        User.objects.select_for_update(no_key=True).get(pk=by.pk)
        holders = Campaign.objects.filter(invite_token=invite_token)
        if twin := holders.filter(organisers=by, name=settings.get("name")).first():
            return twin
        if not holders.exists():
            campaign.invite_token = invite_token
    _configure(campaign, settings)
    campaign.save()
    campaign.organisers.add(by)
    announce(campaign, EventKind.CAMPAIGN_FOUNDED, f"{by} founded {campaign.name}.", by=by)
    if supplements:
        put_in_force(campaign_id=campaign.pk, wanted=InForce(books=frozenset(supplements)), by=by)
        campaign.refresh_from_db()
    return campaign


@transaction.atomic
def change_settings(*, campaign_id: int, by: User, **settings: Any) -> Campaign:
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    if changed := _configure(campaign, settings):
        campaign.save()
        if "days_to_confirm" in changed:
            restart_clocks(campaign)
        if "points_limit" in changed:
            recheck_lists(campaign)
        what = listed(name.replace("_", " ") for name in changed)
        limit = f" Lists may cost {campaign.points_limit} points." if "points_limit" in changed else ""
        announce(campaign, EventKind.SETTINGS_CHANGED, f"{by} changed the campaign's {what}.{limit}", by=by)
    return campaign


@transaction.atomic
def renew_invites(*, campaign_id: int, by: User) -> None:
    """Make both invite links anew, so that the old ones stop working."""
    campaign = lock_as_organiser(campaign_id, by)
    campaign.invite_token, campaign.organiser_token = new_token(), new_token()
    campaign.save()


@transaction.atomic
def allow_entries(*, campaign_id: int, allowed: bool, by: User) -> None:
    """Open or close the campaign to players who have its invite link. Organisers can always add a squad."""
    campaign = lock_as_organiser(campaign_id, by)
    if campaign.takes_entries != allowed:
        campaign.takes_entries = allowed
        campaign.save()
        text = f"{by} {'opened' if allowed else 'closed'} the campaign to new {campaign.words.squads}."
        announce(campaign, EventKind.SETTINGS_CHANGED, text, by=by)


@transaction.atomic
def finish_campaign(*, campaign_id: int, by: User) -> None:
    """Close the campaign to changes, and reveal every secret that it has used."""
    campaign = lock_as_organiser(campaign_id, by)
    squads = writing.lock_squads(campaign.entries.values_list("squad", flat=True))
    if waiting := Aftermath.objects.filter(battle__campaign=campaign, opened=False, state__in=UNFINISHED).count():
        unrolled = counted(waiting, "aftermath has", "aftermaths have")
        raise Refused.because(f"{unrolled} yet to be rolled. Settle what is stuck, then finish.", "not-yet")
    campaign.finished_at = timezone.now()
    campaign.save()
    reveal([*(squad.seed_id for squad in squads.values()), *campaign.fixtures.values_list("seed", flat=True)])
    close_logs(campaign.game_logs.all())
    announce(campaign, EventKind.CAMPAIGN_FINISHED, f"{campaign.name} has finished.", by=by)


@transaction.atomic
def reopen_campaign(*, campaign_id: int, by: User) -> None:
    campaign = lock_as_organiser(campaign_id, by, even_finished=True)
    if campaign.finished_at:
        campaign.finished_at = None
        campaign.save()
        restart_clocks(campaign)
        announce(campaign, EventKind.CAMPAIGN_REOPENED, f"{by} reopened {campaign.name}.", by=by)
