"""What players do in an aftermath: answer its questions and, under table dice, roll for it."""

from collections.abc import Iterable, Mapping, Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from league import jobs
from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.aftermaths.running import carry_out, run_aftermaths
from league.battles.models import Side
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.notices.sending import close_notices, notify
from rosters.access import Visitor
from rosters.dice.ledger import record_typed
from rosters.journal import writing
from rosters.models import Die, Squad
from rosters.services import lock_own_squad
from rules.engine import commands
from rules.engine.problems import Refused

# The faces of real dice, by the key of their roll.
Faces = Mapping[str, Sequence[int]]


@transaction.atomic
def answer_choice(*, squad_id: int, choice: str, option: str, by: User, text: str = "") -> None:
    """Answer one of the squad's open questions, with `text` for an option that is written in. A repeat is stale."""
    give_answer(lock_own_squad(squad_id, by), commands.Answer(choice, option, text), by=by)


def give_answer(squad: Squad, answer: commands.Answer, *, by: User) -> None:
    """The squad is locked, and the user may answer for it."""
    aftermaths = squad.aftermaths.select_related("battle__campaign")
    if aftermaths.filter(wanted_data__isnull=False).exists():
        raise Refused.because("The aftermath is waiting for a roll. Type that first.", "not-yet")
    # A question that a correction has reopened takes the dice of its own battle, so that none is rolled afresh.
    battle = next((asked.battle for asked in squad.state.choices if asked.key == answer.choice), "")
    if aftermath := aftermaths.filter(battle=int(battle or 0)).first():
        carry_out(squad, aftermath, answer, by=by)
    else:
        # A ruling can leave the succession open before the squad's first game.
        writing.append(squad, answer, by=by)


@transaction.atomic
def type_dice(*, aftermath: Aftermath, faces: Faces, by: User) -> None:
    """Give the faces for any of the rolls that the aftermath wants."""
    give_dice(lock_own_squad(aftermath.squad_id, by), aftermath, faces, by=by)


def give_dice(squad: Squad, aftermath: Aftermath, faces: Faces, *, by: User) -> None:
    """The squad is locked, and the user may roll for it."""
    current = squad.aftermaths.select_related("battle").get(pk=aftermath.pk)
    rolls = current.rolls_named(faces)
    if not unsigned_dice(current).exists():
        _ask_for_witness(squad, current, by)
    for roll in rolls:
        record_typed(squad, current.seed_id, roll, faces[roll.key], battle=current.battle.key, by=by)
    current.state = Aftermath.State.RUNNING
    current.save(update_fields=["state"])
    jobs.enqueue(run_aftermaths, squad.pk, campaign_id=current.battle.campaign_id)


def _ask_for_witness(squad: Squad, aftermath: Aftermath, by: User) -> None:
    """With no opponent to ask, it falls to the organisers."""
    campaign, sides = aftermath.battle.campaign, aftermath.battle.sides.select_related("entry")
    opponents = {side.entry.player_id for side in sides if side.opposes(aftermath.side)} - {None, by.pk}
    witnesses = opponents or campaign.organisers.exclude(pk=squad.owner_id or 0)
    text = f"{by} typed dice for {squad.name}. Countersign them if you saw them rolled."
    notify(campaign, witnesses, "dice-to-sign", text, aftermath.get_absolute_url(), by=by)


def unsigned_dice(aftermath: Aftermath) -> QuerySet[Die]:
    return Die.objects.filter(squad=aftermath.squad_id, battle=str(aftermath.battle_id), countersigned_by=None)


def may_countersign(user: Visitor, squad: Squad, opponents: Iterable[Side], *, organises: bool) -> bool:
    """An opponent or an organiser may, but never the squad's own player."""
    is_witness = organises or any(side.entry.player_id == user.pk for side in opponents)
    return user.is_authenticated and is_witness and squad.owner_id != user.pk


@transaction.atomic
def countersign_dice(*, aftermath: Aftermath, up_to: int, by: User) -> int:
    """Witness the dice that others typed, as far as the one with id `up_to`. Count them."""
    battle = aftermath.battle
    campaign = lock_campaign(battle.campaign_id, even_finished=True)
    opponents = [side for side in battle.sides.select_related("entry") if side.opposes(aftermath.side)]
    if not may_countersign(by, aftermath.squad, opponents, organises=is_organiser(by, campaign.pk)):
        raise PermissionDenied("Only an opponent or an organiser may countersign, and never their own dice.")
    if signed := unsigned_dice(aftermath).filter(pk__lte=up_to).exclude(typed_by=by).update(countersigned_by=by):
        text = f"{by} countersigned the dice that {aftermath.squad} typed."
        if not unsigned_dice(aftermath).exists():
            close_notices(campaign, [aftermath.get_absolute_url()], "dice-to-sign", user=by)
        announce(campaign, EventKind.DICE_COUNTERSIGNED, text, by=by, battle=battle)
    return signed
