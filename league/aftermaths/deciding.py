"""An organiser takes an aftermath on for a player who has gone quiet. It is always done in the open."""

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.aftermaths.models import Aftermath
from league.aftermaths.questions import question_of
from league.aftermaths.running import carry_out
from league.aftermaths.services import Faces, give_answer, give_dice
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign
from league.notices.sending import notify
from rosters.journal import writing
from rosters.journal.history import summary_of
from rosters.models import Squad
from rules.engine import commands
from rules.engine.aftermath.choices import routine_command
from rules.engine.aftermath.sequence import is_settled
from rules.engine.problems import Refused

State = Aftermath.State


def _lock(aftermath: Aftermath, by: User) -> tuple[Campaign, Squad]:
    return lock_as_organiser(aftermath.battle.campaign_id, by), writing.lock_squad(aftermath.squad_id)


def _make_known(campaign: Campaign, aftermath: Aftermath, squad: Squad, text: str, by: User) -> None:
    own_interest = aftermath.battle.sides.filter(entry__player=by).exists()
    announce(campaign, EventKind.DECIDED_FOR_PLAYER, text, by=by, battle=aftermath.battle, own_interest=own_interest)
    notify(campaign, [squad.owner_id], "decided-for-player", text, aftermath.get_absolute_url(), by=by)


def _answer(squad: Squad, answer: commands.Answer, by: User) -> str:
    """Give an answer, and say what came of it."""
    position = squad.position
    asked = [question_of(squad, choice) for choice in squad.state.choices if choice.key == answer.choice]
    give_answer(squad, answer, by=by)
    if entry := squad.journal.filter(position__gt=position).first():
        return summary_of(entry)
    # Under table dice, an answer that needs a roll has no outcome yet.
    return next(
        f"{ask.prompt}: {offered.label}." for ask in asked for offered in ask.options if offered.value == answer.option
    )


@transaction.atomic
def answer_for_player(*, aftermath: Aftermath, choice: str, option: str, by: User, text: str = "") -> None:
    campaign, squad = _lock(aftermath, by)
    outcome = _answer(squad, commands.Answer(choice, option, text), by)
    _make_known(campaign, aftermath, squad, f"{by} chose for {squad.name}. {outcome}", by)


@transaction.atomic
def take_usual_answers(*, aftermath: Aftermath, by: User) -> bool:
    """Answer every question of routine, and those that follow. Say whether that has finished the aftermath.

    It leaves what has no usual answer, such as a skill, and stops at a roll of real dice.
    """
    campaign, squad = _lock(aftermath, by)
    row, outcomes = squad.aftermaths.select_related("battle__campaign").filter(pk=aftermath.pk), []
    in_hand = row.filter(opened=True, wanted_data__isnull=True, state__in=[State.CHOOSING, State.RUNNING])
    while (current := in_hand.first()) and (command := routine_command(squad.roster_under(current.battle.rules_id))):
        if isinstance(command, commands.Answer):
            outcomes.append(_answer(squad, command, by))
        else:
            carry_out(squad, current, command, by=None)
    if outcomes:
        text = f"{by} took the usual answers for {squad.name}. {' '.join(outcomes)}"
        _make_known(campaign, aftermath, squad, text, by)
    elif row.filter(state=State.VOID).exists():
        raise Refused.because("That battle has been voided.", "stale")
    return is_settled(squad.state) or row.filter(state=State.DONE).exists()


@transaction.atomic
def roll_for_player(*, aftermath: Aftermath, faces: Faces, by: User) -> None:
    """Type real dice for a player. The dice log names whoever typed each, and the feed says so once."""
    campaign, squad = _lock(aftermath, by)
    is_first = not squad.dice.filter(battle=aftermath.battle.key, typed_by=by).exists()
    give_dice(squad, aftermath, faces, by=by)
    if is_first:
        _make_known(campaign, aftermath, squad, f"{by} rolled dice for {squad.name}.", by)
