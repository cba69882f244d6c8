"""Joining and leaving a campaign."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from league.access import check_reach, is_organiser, lock_as_organiser, lock_campaign
from league.accounts.models import User
from league.armies.rechecking import recheck_lists
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_ENTRIES, Campaign, Entry, new_token
from league.catch_up.services import pay_due
from league.fixtures.byes import give_byes_for
from league.notices.sending import close_notices
from league.stages.following import follow_results
from league.standings.services import queue_table
from rosters.access import squad_policy
from rosters.journal import writing
from rosters.models import Squad
from rosters.services import found_squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.repricing import carried_over
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.engine.trading.naming import checked_name
from rules.engine.transplant import check_known


def draft_for(campaign: Campaign, squad: Squad, rivals: list[str]) -> engine.Squad:
    draft = carried_over(squad.state.as_draft(), squad.pack, campaign.pack)
    return replace(draft, budget=campaign.budget, rivals=(*rivals, squad.state.faction))


def factions_in(campaign: Campaign) -> list[str]:
    entries = campaign.entries.filter(state=Entry.State.ACTIVE, squad__isnull=False)
    return sorted(set(entries.values_list("squad__faction__slug", flat=True)))


def check_entry(campaign: Campaign, squad: Squad, rivals: list[str]) -> list[Problem]:
    """Return why a copy of the squad could not enter. `rivals` is `factions_in(campaign)`."""
    if squad.pack.ruleset.id != campaign.pack.ruleset.id:
        return [Problem("not-allowed", f"{campaign.name} is played under {campaign.pack.ruleset.name}.")]
    draft = draft_for(campaign, squad, rivals)
    return list(check_known(campaign.pack, draft)) or list(check_squad(roster_of(campaign.pack, draft)))


@transaction.atomic
def enter_campaign(*, token: str, squad_id: int, by: User) -> Entry:
    """Enter a copy of the user's squad by an invite link. A veteran waits for an organiser's approval.

    Raises Campaign.DoesNotExist for a link that is not current.
    """
    campaign = _lock_to_join(token, by)
    return _enter(campaign, own_squad(campaign, squad_id, by), player=by, by=by)


@transaction.atomic
def enter_by_name(*, token: str, name: str, by: User) -> Entry:
    """Join a campaign that keeps no squads. Raises Campaign.DoesNotExist for a link that is not current."""
    campaign = _lock_to_join(token, by)
    if campaign.pack.has_squads:
        raise Refused.because(f"{campaign.name} is joined with {campaign.words.a_squad}, and not only a name.")
    return _enter_name(campaign, name, player=by, by=by)


def _lock_to_join(token: str, by: User) -> Campaign:
    campaign = lock_campaign(Campaign.objects.get(invite_token=token).pk)
    check_reach(by, campaign.pk)
    if campaign.invite_token != token:
        raise Campaign.DoesNotExist
    if campaign.entries.filter(player=by).exclude(state=Entry.State.WITHDRAWN).exists():
        raise Refused.because(f"You already have {campaign.words.a_squad} in {campaign.name}.", "stale")
    if not campaign.takes_entries and not is_organiser(by, campaign.pk):
        raise Refused.because(
            f"{campaign.name} is closed to new {campaign.words.squads}. An organiser can open it again."
        )
    return campaign


@transaction.atomic
def add_entry(*, campaign_id: int, by: User, name: str = "", squad_id: int | None = None) -> Entry:
    """Add a place with no player: a copy of one of the organiser's squads, which they will run, or only a name."""
    campaign = lock_as_organiser(campaign_id, by)
    if squad_id is not None:
        return _enter(campaign, own_squad(campaign, squad_id, by), player=None, by=by)
    return _enter_name(campaign, name, player=None, by=by)


def _enter_name(campaign: Campaign, name: str, *, player: User | None, by: User) -> Entry:
    check_room(campaign, checked_name(name))
    entry = Entry.objects.create(campaign=campaign, name=checked_name(name), player=player)
    _admit(campaign, entry, by)
    return entry


def own_squad(campaign: Campaign, squad_id: int, by: User) -> Squad:
    if squad := squad_policy().visible_to(by).filter(pk=squad_id, owner=by).first():
        return squad
    raise PermissionDenied(f"You can enter only {campaign.words.a_squad} of your own.")


def check_room(campaign: Campaign, name: str, instead_of: Entry | None = None) -> None:
    others = campaign.entries.exclude(pk=instead_of.pk if instead_of else 0)
    if others.count() >= MAX_ENTRIES:
        raise Refused.because(f"A campaign holds at most {MAX_ENTRIES:,} {campaign.words.squads}.")
    if others.filter(name__iexact=name).exclude(state=Entry.State.WITHDRAWN).exists():
        raise Refused.because(
            f"{campaign.name} already has {campaign.words.a_squad} called {name}. Rename yours first."
        )


def copy_into(campaign: Campaign, original: Squad, player: User | None, *, instead_of: Entry | None = None) -> Squad:
    """Found the copy that is to play in a locked campaign, or raise Refused."""
    rivals = factions_in(campaign)
    refuse(check_entry(campaign, original, rivals))
    check_room(campaign, original.name, instead_of)
    squad = found_squad(pack=campaign.pack, draft=draft_for(campaign, original, rivals), owner=player)
    # An UPDATE locks its row, and an original that plays in another campaign is not this one's to lock.
    Squad.objects.filter(pk=original.pk, entry=None, former=None).update(destination="")
    return squad


def _enter(campaign: Campaign, original: Squad, *, player: User | None, by: User) -> Entry:
    squad = copy_into(campaign, original, player)
    entry = Entry.objects.create(
        campaign=campaign, name=squad.name, player=player, squad=squad, state=Entry.State.PENDING
    )
    if squad.state.battles and player:
        text = f"{entry.name}, a veteran {campaign.words.squad}, asked to join."
        announce(campaign, EventKind.ENTRY_PENDING, text, by=by, entry_id=entry.pk)
    else:
        _admit(campaign, entry, by)
    return entry


@transaction.atomic
def approve_entry(*, entry: Entry, by: User) -> None:
    campaign = lock_as_organiser(entry.campaign_id, by)
    if waiting := campaign.entries.filter(pk=entry.pk, state=Entry.State.PENDING).first():
        _admit(campaign, waiting, by, own_interest=waiting.player_id == by.pk)
        close_requests_to_join(campaign)


def close_requests_to_join(campaign: Campaign) -> None:
    """Take them off the organisers' bells once no veteran waits. They share a page, so they close together."""
    if not campaign.entries.filter(state=Entry.State.PENDING).exists():
        close_notices(campaign, [reverse("organise", args=[campaign.pk])], EventKind.ENTRY_PENDING)


def _admit(campaign: Campaign, entry: Entry, by: User, *, own_interest: bool = False) -> None:
    if entry.squad_id:
        squad = writing.lock_squad(entry.squad_id)
        writing.append(squad, commands.TakeField(), by=by)
    entry.state = Entry.State.ACTIVE
    entry.save()
    text = f"{entry.name} joined the campaign."
    announce(campaign, EventKind.ENTRY_JOINED, text, by=by, entry_id=entry.pk, own_interest=own_interest)
    take_stock(campaign)
    pay_due(campaign, [entry.pk], by)


@transaction.atomic
def withdraw_entry(*, entry: Entry, by: User) -> None:
    """Disband an entry's squad, or turn down a veteran. Played games stand, and its opponents to come get byes."""
    campaign = lock_campaign(entry.campaign_id)
    if entry.player_id != by.pk and not is_organiser(by, campaign.pk):
        raise PermissionDenied(f"Only its player or an organiser may withdraw {campaign.words.a_squad}.")
    current = campaign.entries.exclude(state=Entry.State.WITHDRAWN).filter(pk=entry.pk).first()
    if current is None:
        return
    if current.state == Entry.State.PENDING:
        current.delete()
        Squad.objects.filter(pk=current.squad_id or 0).delete()
        announce(campaign, EventKind.ENTRY_DECLINED, f"{current.name} will not be joining.", by=by, entry_id=entry.pk)
        close_requests_to_join(campaign)
        return
    if current.squad_id:
        writing.append(writing.lock_squad(current.squad_id), commands.Disband(), by=by)
    current.state = Entry.State.WITHDRAWN
    current.save(update_fields=["state", "updated_at"])
    give_byes_for(campaign, current)
    recheck_lists(campaign)
    announce(campaign, EventKind.ENTRY_WITHDRAWN, f"{current.name} left the campaign.", by=by, entry_id=entry.pk)
    follow_results(campaign, by)
    take_stock(campaign)


@transaction.atomic
def remove_player(*, entry: Entry, by: User) -> None:
    """Withdraw an entry's player, end their access, and replace the invite link that they know."""
    campaign = lock_as_organiser(entry.campaign_id, by)
    current = campaign.entries.filter(pk=entry.pk, removed=False).first()
    if current is None:
        return
    if (player := current.player) is None:
        raise Refused.because(f"{current.name} has no player. Withdraw it instead.")
    if is_organiser(player, campaign.pk):
        raise Refused.because(f"{player} is an organiser, and must stop being one first.")
    announce(campaign, EventKind.PLAYER_REMOVED, f"{by} removed {player} from the campaign.", by=by, entry_id=entry.pk)
    for theirs in campaign.entries.filter(player=player):
        withdraw_entry(entry=theirs, by=by)
    campaign.entries.filter(player=player).update(removed=True, updated_at=timezone.now())
    # After the squads' locks: changing a unique column holds up whoever is adding a row that points at the campaign.
    campaign.invite_token = new_token()
    campaign.save(update_fields=["invite_token"])


def take_stock(campaign: Campaign) -> None:
    """Bring the squads' rivals and the table into line with a locked campaign's entries."""
    rivals = factions_in(campaign)
    squads = Squad.objects.filter(entry__campaign=campaign)
    if behind := [pk for pk, known in squads.values_list("pk", "rivals") if known != rivals]:
        Squad.objects.filter(pk__in=behind).update(rivals=rivals)
    queue_table(campaign.pk)


def follow_name(*, squad: Squad, before: engine.Squad, **signal: Any) -> None:
    """Keep an entry named for its squad, whichever service changed that."""
    if not before.is_draft and squad.state.name != before.name and (entry := Entry.objects.filter(squad=squad).first()):
        entry.name = squad.state.name
        entry.save(update_fields=["name", "updated_at"])
        queue_table(entry.campaign_id)
