"""An organiser takes back the voiding of a battle."""

from functools import partial

from django.db import transaction

from league.accounts.models import User
from league.aftermaths.casualties import hold_casualties
from league.aftermaths.models import Aftermath
from league.aftermaths.running import wake
from league.battles.corrections import Preview, checked_reason, lock_battle_as_organiser
from league.battles.foresight import foresee
from league.battles.models import Battle, Revision, Side
from league.battles.records import headline, record_revision
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.fixtures.draw import make_room
from league.fixtures.models import Fixture
from league.procedures.closing import close_logs
from league.stages.following import follow_results
from rosters.dice.seeds import reveal
from rosters.journal.writing import lock_squads
from rules.engine.problems import Refused


@transaction.atomic
def restore_battle(*, battle_id: int, version: int, reason: str, by: User) -> None:
    """Make a void battle count again. An aftermath that was undone runs anew, on the dice that it had."""
    campaign, battle = lock_battle_as_organiser(battle_id, by)
    if battle.state != Battle.State.VOID or battle.version != version:
        raise Refused.because("The battle has changed since that page was shown. Look again.", "stale")
    reason = checked_reason(reason)
    sides = list(battle.sides.select_related("entry"))
    if battle.fixture:
        _take_back(campaign, battle.fixture, sides)
    battle.state = Battle.State.CONFIRMED
    own_interest = any(side.entry.player_id == by.pk for side in sides)
    record_revision(battle, Revision.Kind.RESTORED, by, reason=reason, own_interest=own_interest)
    _queue_aftermaths(battle, sides)
    text = f"{by} restored the battle in which {headline(battle)}. Reason: {reason}"
    announce(campaign, EventKind.BATTLE_RESTORED, text, by=by, battle=battle, own_interest=own_interest)
    follow_results(campaign, by)


@transaction.atomic
def preview_restoring(*, battle_id: int, version: int, by: User) -> Preview:
    """Say what `restore_battle` would do to the table and any knockout. Nothing is saved, and no aftermath is run."""
    campaign, _ = lock_battle_as_organiser(battle_id, by)
    restore = partial(restore_battle, battle_id=battle_id, version=version, reason="A preview", by=by)
    return Preview([], *foresee(campaign, restore), stamp=str(version))


def _take_back(campaign: Campaign, fixture: Fixture, sides: list[Side]) -> None:
    """Give the fixture the battle's sides again. It will have lost any that has left the campaign."""
    if fixture.battles.exclude(state=Battle.State.VOID).exists():
        raise Refused.because("That game has been reported again. Withdraw or void the other report first.")
    if fixture.forfeiters:
        raise Refused.because("That game has since been forfeited. Take the forfeit back first.")
    seated = set(fixture.sides.values_list("entry", flat=True))
    missing = [side for side in sides if side.entry_id not in seated]
    is_reseated = fixture.slot and any(side.entry.state == Entry.State.ACTIVE for side in missing)
    if is_reseated or seated - {side.entry_id for side in sides}:
        raise Refused.because(f"That game is now {fixture}. Put right the result that leads to it first.")
    if fixture.round:
        make_room(campaign, fixture.round, [side.entry for side in missing])
    for side in missing:
        fixture.sides.create(entry=side.entry, team=side.team)
    reveal([fixture.seed_id])
    close_logs(fixture.logs.all())


def _queue_aftermaths(battle: Battle, sides: list[Side]) -> None:
    squads = lock_squads(side.squad_id for side in sides)
    for undone in battle.aftermaths.filter(state=Aftermath.State.VOID, squad__phase="active"):
        # A new row joins the end of the squad's queue. Dice are kept by their seed, so none is rolled again.
        undone.delete()
        battle.aftermaths.create(side_id=undone.side_id, squad_id=undone.squad_id, seed_id=undone.seed_id)
        wake(squads[undone.squad_id])
    hold_casualties(squads.values())
