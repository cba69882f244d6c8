"""What players do in an aftermath: answer its questions and, under table dice, roll for it."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from league import jobs
from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.aftermaths.running import carry_out, run_aftermaths
from league.campaigns.feed import announce
from rosters.dice.ledger import record_typed
from rosters.models import Die
from rosters.services import lock_own_squad
from rules.engine import commands
from rules.engine.problems import Refused


@transaction.atomic
def answer_choice(*, squad_id: int, choice: str, option: str, by: User) -> None:
    """Answer one of the squad's open questions. A repeat is refused as stale."""
    squad = lock_own_squad(squad_id, by)
    aftermaths = squad.aftermaths.select_related("battle__campaign")
    if aftermaths.filter(wanted_data__isnull=False).exists():
        raise Refused.because("The aftermath is waiting for a roll. Type that first.", "not-yet")
    aftermath = aftermaths.filter(battle=int(squad.state.battle or 0)).first()
    if aftermath is None:
        raise Refused.because("This squad has no question waiting.", "stale")
    carry_out(squad, aftermath, commands.Answer(choice, option), by=by)


@transaction.atomic
def type_dice(*, aftermath: Aftermath, purpose: str, index: int, faces: Sequence[int], by: User) -> None:
    """Give the faces for the roll that the aftermath wants. `purpose` and `index` are those of the roll shown."""
    squad = lock_own_squad(aftermath.squad_id, by)
    current = squad.aftermaths.select_related("battle").get(pk=aftermath.pk)
    roll = current.wanted.roll if current.wanted and current.state == Aftermath.State.TYPING else None
    if roll is None or (roll.purpose, roll.index) != (purpose, index):
        raise Refused.because("That roll has been typed already.", "stale")
    record_typed(squad, current.seed_id, roll, faces, battle=current.battle.key, by=by)
    current.state = Aftermath.State.RUNNING
    current.save(update_fields=["state"])
    jobs.enqueue(run_aftermaths, squad.pk, campaign_id=current.battle.campaign_id)


def unsigned_dice(aftermath: Aftermath) -> QuerySet[Die]:
    return Die.objects.filter(squad=aftermath.squad_id, battle=str(aftermath.battle_id), countersigned_by=None)


@transaction.atomic
def countersign_dice(*, aftermath: Aftermath, up_to: int, by: User) -> int:
    """Witness the typed dice as far as the one with id `up_to`, as an opponent or an organiser. Count them."""
    battle = aftermath.battle
    campaign = lock_campaign(battle.campaign_id, even_finished=True)
    report, own = battle.report, aftermath.side.entry_id
    opponents = [other.entry for side in report.sides if side.entry == own for other in report.opponents_of(side)]
    if not campaign.entries.filter(pk__in=opponents, player=by).exists() and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only an opponent or an organiser may countersign.")
    if aftermath.squad.owner_id == by.pk:
        raise Refused.because("Nobody countersigns their own dice.")
    if signed := unsigned_dice(aftermath).filter(pk__lte=up_to).update(countersigned_by=by):
        text = f"{by} countersigned the dice that {aftermath.squad} typed."
        announce(campaign, "dice-countersigned", text, by=by, battle=battle)
    return signed
