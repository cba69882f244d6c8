"""Uploading a results sheet, importing it whole, and taking it back."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import islice

import msgspec
from django.db import transaction
from django.db.models import ForeignObjectRel
from django.utils import timezone

from league.access import lock_as_organiser, lock_campaign
from league.accounts.models import User
from league.battles.imported import imported_report, midday, scenario_ids
from league.battles.models import Battle, Revision, Side
from league.battles.reports import SideReport
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.sheets.forces import new_entry
from league.sheets.models import Sheet
from league.sheets.plans import Choices, Plan, choices_of, plan_games, worksheets_of
from league.sheets.reading.cells import Worksheet, tidy
from league.sheets.reading.dates import Order
from league.sheets.reading.files import read_file
from league.sheets.reading.games import Reading, find_layouts, read_games
from league.standings.models import Standing
from league.standings.services import queue_table
from rosters.ids import unused_ids
from rules.engine.names import counted
from rules.engine.problems import Refused, refuse
from rules.engine.squad import MAX_NAME

MAX_WAITING = 10
BATCH = 1000


def _new_sheet(name: str, worksheets: Sequence[Worksheet], order: Order | None = None) -> Sheet:
    choices = Choices(layouts=tuple(find_layouts(worksheets)), order=order)
    return Sheet(
        name=tidy(name)[:MAX_NAME] or "Results",
        cells=msgspec.to_builtins(worksheets),
        choices=msgspec.to_builtins(choices),
    )


def upload_sheet(*, campaign_id: int, name: str, content: bytes, by: User) -> Sheet:
    """Keep a sheet for the organiser to check. Only the latest few that were never imported are kept."""
    # Reading takes seconds, for which nobody should wait on the lock.
    worksheets = read_file(content)
    sheet = _new_sheet(name, worksheets)
    with transaction.atomic():
        sheet.campaign, sheet.by = lock_as_organiser(campaign_id, by), by
        waiting = sheet.campaign.sheets.filter(imported_at=None)
        if twin := waiting.filter(name=sheet.name).first():
            if worksheets_of(twin) == worksheets:
                return twin
            sheet.choices["targets"] = choices_of(twin).targets
            twin.delete()
        waiting.filter(pk__in=list(waiting.values_list("pk", flat=True)[MAX_WAITING - 1 :])).delete()
        sheet.save(force_insert=True)
    return sheet


def _lock_waiting(sheet: Sheet, by: User) -> Campaign:
    campaign = lock_as_organiser(sheet.campaign_id, by)
    if not campaign.sheets.filter(pk=sheet.pk, imported_at=None).exists():
        raise Refused.because("That sheet has been imported or discarded since the page was shown.", "stale")
    return campaign


@transaction.atomic
def choose_reading(*, sheet: Sheet, choices: Choices, by: User) -> None:
    _lock_waiting(sheet, by)
    if len(choices.layouts) != len(sheet.cells):
        raise Refused.because(f"Give {counted(len(sheet.cells), 'layout')}: one for each worksheet.", "bad-input")
    sheet.choices = msgspec.to_builtins(choices)
    sheet.save(update_fields=["choices"])


@transaction.atomic
def discard_sheet(*, sheet: Sheet, by: User) -> None:
    _lock_waiting(sheet, by)
    sheet.delete()


def import_sheet(*, sheet: Sheet, by: User) -> Plan:
    """Record every game of the sheet that the campaign lacks, or raise Refused and record none."""
    reading = _read(sheet)
    with transaction.atomic():
        return _import(_lock_waiting(sheet, by), sheet, reading, by)


def import_file(*, campaign_id: int, name: str, worksheets: Sequence[Worksheet], order: Order | None) -> Plan:
    """Import for whoever runs the server. Nobody checks the names, so one that is not known is a new entry."""
    sheet = _new_sheet(name, worksheets, order)
    reading = _read(sheet)
    with transaction.atomic():
        return _import(lock_campaign(campaign_id), sheet, reading, None)


def _read(sheet: Sheet) -> Reading:
    choices = choices_of(sheet)
    return read_games(worksheets_of(sheet), choices.layouts, choices.order)


def _import(campaign: Campaign, sheet: Sheet, reading: Reading, by: User | None) -> Plan:
    plan = plan_games(campaign, reading, choices_of(sheet), suggest=by is not None)
    refuse(plan.problems)
    if not plan.new:
        return plan
    added = {name: new_entry(campaign, name) for name in plan.newcomers}
    Entry.objects.bulk_create(added.values())
    by_target = {entry.pk: entry for entry in plan.entries} | added
    entries = {text: by_target[target] for text, target in plan.targets.items() if target in by_target}
    sheet.campaign, sheet.by, sheet.imported_at = campaign, by, timezone.now()
    sheet.names = {name.key: entries[name.text].pk for name in plan.names if name.text in entries}
    sheet.added_entries = [entry.pk for entry in added.values()]
    sheet.save()
    _record_games(campaign, sheet, plan, entries)
    own_interest = by is not None and any(entry.player_id == by.pk for entry in entries.values())
    text = f"{by or 'The host'} imported {counted(len(plan.new), 'game')} from {sheet.name}."
    announce(campaign, EventKind.RESULTS_IMPORTED, text, by=by, own_interest=own_interest)
    queue_table(campaign.pk)
    return plan


def _record_games(campaign: Campaign, sheet: Sheet, plan: Plan, entries: dict[str, Entry]) -> None:
    known, zone, now = scenario_ids(campaign.pack), campaign.zone, timezone.now()
    day = next((game.day for game in plan.new if game.day), campaign.created_at.astimezone(zone).date() - timedelta(1))
    games = enumerate(plan.new)
    while batch := list(islice(games, BATCH)):
        battles, sides, revisions = [], [], []
        for (place, game), battle_id in zip(batch, unused_ids(Battle, len(batch)), strict=True):
            # A game with no date stays after the one above it, and the games of one day keep the sheet's order.
            day = game.day or day
            played_at = midday(day, zone) + timedelta(microseconds=place)
            playing = [(entries[side.name], side) for side in game.sides]
            told = (
                SideReport(entry=entry.pk, result=side.result, team=side.team, force_rating=entry.force_rating)
                for entry, side in playing
            )
            report = imported_report(told, played_at, undated=game.day is None, scenario=game.scenario, known=known)
            battle = Battle(
                id=battle_id,
                campaign_id=campaign.pk,
                sheet_id=sheet.pk,
                rules_id=campaign.rules_id,
                state=Battle.State.CONFIRMED,
                version=1,
                report_data=msgspec.to_builtins(report),
                played_at=played_at,
                reported_by_id=sheet.by_id,
                confirmed_at=now,
            )
            battles.append(battle)
            sides += [
                Side(battle_id=battle.pk, entry_id=entry.pk, name=entry.name, result=side.result, team=side.team)
                for entry, side in playing
            ]
            revisions.append(
                Revision(
                    battle_id=battle.pk,
                    number=1,
                    kind=Revision.Kind.IMPORTED,
                    report_data=battle.report_data,
                    reason=f"{sheet.name}: {game.place}.",
                    by_id=sheet.by_id,
                    own_interest=bool(sheet.by_id) and any(entry.player_id == sheet.by_id for entry, _ in playing),
                    created_at=now,
                )
            )
        Battle.objects.bulk_create(battles)
        Side.objects.bulk_create(sides)
        Revision.objects.bulk_create(revisions)


@transaction.atomic
def take_back(*, sheet: Sheet, by: User) -> None:
    """Delete an import's games, and the entries that it made if nothing else uses them. The sheet waits again."""
    campaign = lock_as_organiser(sheet.campaign_id, by)
    current = campaign.sheets.filter(pk=sheet.pk).exclude(imported_at=None).defer("cells").first()
    if current is None:
        return
    own_interest = Side.objects.filter(battle__sheet=current, entry__player=by).exists()
    _, deleted = current.battles.only("pk").delete()
    _delete_unused(campaign, current.added_entries)
    # An entry that stays may go by another name by now.
    staying = set(campaign.entries.values_list("pk", flat=True))
    known = {key: pk for key, pk in current.names.items() if pk in staying}
    current.choices["targets"] = choices_of(current).targets | known
    current.imported_at, current.names, current.added_entries = None, {}, []
    current.save(update_fields=["imported_at", "names", "added_entries", "choices"])
    games = counted(deleted.get(Battle._meta.label, 0), "game")
    text = f"{by} took back the import of {games} from {current.name}."
    announce(campaign, EventKind.IMPORT_TAKEN_BACK, text, by=by, own_interest=own_interest)
    queue_table(campaign.pk)


def _delete_unused(campaign: Campaign, ids: list[int]) -> None:
    unused = set(campaign.entries.filter(pk__in=ids, player=None, squad=None).values_list("pk", flat=True))
    unused.difference_update(*campaign.stages.values_list("seeds", flat=True))
    for link in Entry._meta.get_fields(include_hidden=True):
        if isinstance(link, ForeignObjectRel) and not link.many_to_many and link.related_model is not Standing:
            uses = link.field.model._base_manager.filter(**{f"{link.field.name}__in": unused})
            unused -= set(uses.values_list(link.field.name, flat=True))
    campaign.entries.filter(pk__in=unused).delete()
