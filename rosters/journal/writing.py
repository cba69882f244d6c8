"""The one place where a squad's rows change. Everything here needs a transaction and a locked squad."""

from collections.abc import Iterable, Sequence
from uuid import UUID

import msgspec
from django.contrib.auth.base_user import AbstractBaseUser
from django.dispatch import Signal
from django.utils import timezone
from msgspec.structs import replace

from rosters.dice.ledger import RecordedDice, ServerDice
from rosters.models import JournalEntry, Member, Squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.commands import Command
from rules.engine.decide import decide
from rules.engine.dice import Dice
from rules.engine.events import apply_all
from rules.engine.problems import Refused
from rules.engine.roster.rating import squad_rating
from rules.engine.transplant import knowing
from rules.versions import pack_of

# Sent with `squad` and its state `before`, inside the transaction, for whatever follows a squad from above.
squad_changed = Signal()


def lock_squads(ids: Iterable[int | None]) -> dict[int, Squad]:
    """Lock in order of id, so that two writers cannot deadlock."""
    return {
        squad.pk: squad
        for squad in Squad.objects.select_for_update(no_key=True).filter(pk__in=list(ids)).order_by("pk")
    }


def lock_squad(squad_id: int) -> Squad:
    return Squad.objects.select_for_update(no_key=True).get(pk=squad_id)


def check_position(squad: Squad, position: int | None) -> None:
    """Refuse a request made from a page that showed the squad at another position, so a repeat has no effect."""
    if position not in (None, squad.position):
        raise Refused.because(
            f"The {squad.words.squad} had changed since that page was shown, so nothing was done.", "stale"
        )


def append(
    squad: Squad,
    command: Command,
    *,
    by: AbstractBaseUser | None,
    dice: Dice | None = None,
    deal: UUID | None = None,
    rules_id: str | None = None,
) -> JournalEntry:
    """Decide a command and save what follows, or raise Refused. `rules_id` is a version other than the squad's."""
    rules_id = rules_id or squad.rules_id
    if isinstance(command, commands.Hire | commands.Duplicate | commands.Override):
        # Reports and dice name members by key, so one that an undo has freed must not be given out again.
        command = replace(command, key=f"m{squad.keys_used + 1}")
    pack = knowing(pack_of(rules_id), squad.pack, squad.state)
    events = decide(pack, squad.state, command, dice or ServerDice(squad, squad.seed_id))
    state = apply_all(squad.state, events)
    entry = JournalEntry(
        origin=squad.position + 1,
        rules_id=rules_id,
        seed_id=dice.seed_id if isinstance(dice, RecordedDice) else squad.seed_id,
        command_data=msgspec.to_builtins(command),
        events_data=msgspec.to_builtins(events),
        battle=state.battle,
        deal=deal,
        by_id=by.pk if by else None,
    )
    save(squad, [entry], state)
    return entry


def save(squad: Squad, entries: Sequence[JournalEntry], state: engine.Squad) -> None:
    """Number and store new entries, and the squad that the journal gives with them."""
    before = squad.state
    for entry in entries:
        squad.position += 1
        entry.squad, entry.position = squad, squad.position
    JournalEntry.objects.bulk_create(entries)
    _save_members(squad, before.members, state.members)
    squad.state = replace(state, rivals=before.rivals)
    squad.data = msgspec.to_builtins(replace(state, members=(), rivals=None))
    squad.name, squad.phase, squad.funds = state.name, state.phase, state.funds
    squad.rating, squad.model_count = squad_rating(squad.roster).total, squad.roster.models
    squad.keys_used = max(squad.keys_used, state.hired)
    squad.updated_at = timezone.now()
    squad.save()
    squad_changed.send(Squad, squad=squad, before=before)


def _save_members(squad: Squad, old: Sequence[engine.Member], new: Sequence[engine.Member]) -> None:
    if gone := {member.key for member in old} - {member.key for member in new}:
        squad.members.filter(key__in=gone).delete()
    unchanged = set(enumerate(old))
    rows = [
        Member(squad=squad, key=member.key, order=order, data=msgspec.to_builtins(member))
        for order, member in enumerate(new)
        if (order, member) not in unchanged
    ]
    Member.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["squad", "key"], update_fields=["order", "data"]
    )
