"""What a player can do with a squad. Each service checks who is asking, and changes nothing if it raises."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import PermissionDenied
from django.db import transaction
from msgspec.structs import replace

from rosters.access import squad_policy
from rosters.dice.seeds import new_seed
from rosters.holds import check_holds
from rosters.ids import id_from, unused_id
from rosters.journal import undo, writing
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.pack.pack import Pack, find
from rules.engine.problems import Refused, refuse
from rules.engine.repricing import carried_over
from rules.engine.transplant import check_known
from rules.versions import faction_row, store_version


@transaction.atomic
def found_squad(
    *, pack: Pack, draft: engine.Squad, owner: AbstractBaseUser | None, destination: str = "", once: str = ""
) -> Squad:
    """Start a journal from a draft, which may be empty and need not be legal.

    `once` names the request: an owner who repeats it gets the squad that it founded the first time.
    """
    find(pack.factions, draft.faction, pack.words.faction)
    squad, is_new = Squad.objects.get_or_create(
        id=id_from(f"{owner.pk}/{once}") if owner and once else unused_id(Squad),
        owner_id=owner.pk if owner else None,
        defaults={
            "rules_id": store_version(pack),
            "faction": faction_row(pack, draft.faction),
            "seed": new_seed,
            "next_seed": new_seed,
            "destination": destination,
        },
    )
    if is_new:
        writing.append(squad, commands.Found(draft), by=owner)
    return squad


def copy_squad(*, squad: Squad, by: AbstractBaseUser, destination: str = "", once: str = "") -> Squad:
    """Give the user a draft of any squad that they can see, under the rules that they may have, or a destination's."""
    policy, draft = squad_policy(), squad.state.as_draft()
    if not policy.can_draft(by, destination) or not policy.visible_to(by).filter(pk=squad.pk).exists():
        raise PermissionDenied
    pack = policy.rules_for_copy(by, squad)
    if any(check_known(pack, draft)):
        raise Refused.because(f"{squad.name} has things from its campaign's own rules, so only members can copy it.")
    if destination:
        terms = policy.terms_at(by, destination)
        if terms is None or terms.pack.ruleset.id != pack.ruleset.id:
            raise Refused.because(f"That page no longer takes this {squad.words.squad}.")
        refuse(check_known(terms.pack, draft))
        pack, draft = terms.pack, replace(carried_over(draft, pack, terms.pack), budget=terms.budget)
    return found_squad(pack=pack, draft=draft, owner=by, destination=destination, once=once)


def lock_own_squad(squad_id: int, by: AbstractBaseUser) -> Squad:
    squad = writing.lock_squad(squad_id)
    if not squad_policy().can_change(by, squad):
        raise PermissionDenied(
            f"Only a {squad.words.squad}'s own player may change it, and only while its campaign runs."
        )
    return squad


@transaction.atomic
def change_squad(
    *, squad_id: int, command: commands.PlayerCommand, by: AbstractBaseUser, position: int | None = None
) -> JournalEntry:
    """Carry out a player's command. `position` is the squad's as the player saw it, so a repeat has no effect."""
    squad = lock_own_squad(squad_id, by)
    if not isinstance(command, commands.PlayerCommand):
        raise PermissionDenied("That is not a player's command.")
    writing.check_position(squad, position)
    refuse(check_holds(squad, command))
    return writing.append(squad, command, by=by)


@transaction.atomic
def undo_entry(*, squad_id: int, position: int, by: AbstractBaseUser) -> JournalEntry:
    """Undo the journal entry at `position`, and return it."""
    return undo.undo(lock_own_squad(squad_id, by), position, by=by)


@transaction.atomic
def delete_draft(*, squad_id: int, by: AbstractBaseUser) -> None:
    squad = lock_own_squad(squad_id, by)
    if squad.phase != "draft":
        raise Refused.because(
            f"A {squad.words.squad} that has entered a campaign is part of its record, and can only disband."
        )
    squad.delete()
