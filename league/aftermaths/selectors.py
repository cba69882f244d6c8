"""An aftermath as one visitor sees it: what it waits for, and what they can do about it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from django.db.models import Exists, OuterRef, QuerySet

from league import jobs
from league.access import WITH_SQUAD, battles_visible_to, organises
from league.aftermaths.account import Account
from league.aftermaths.changes import News
from league.aftermaths.models import UNFINISHED, Aftermath
from league.aftermaths.questions import question_of
from league.aftermaths.services import may_countersign
from league.battles.models import Side
from league.captives.selectors import Captive, captives_of
from rosters.access import Visitor, squad_policy
from rosters.models import Die
from rosters.sheets.cards import Card
from rules.engine import commands
from rules.engine.aftermath.choices import ROUTINE
from rules.engine.aftermath.questions import FORGO, Option, Question
from rules.engine.aftermath.sequence import is_settled
from rules.engine.offers.offers import Offer, career_offers
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Choice

State = Aftermath.State


def aftermaths_visible_to(user: Visitor) -> QuerySet[Aftermath]:
    aftermaths = Aftermath.objects.filter(Exists(battles_visible_to(user).filter(pk=OuterRef("battle"))))
    aftermaths = aftermaths.select_related("side", "battle__campaign", *(f"squad__{path}" for path in WITH_SQUAD))
    return aftermaths.annotate(visitor_organises=organises(user, "battle__campaign"))


@dataclass(frozen=True)
class Ask:
    """A question laid out for a thumb: a few options in view, and the rest folded under headings."""

    question: Question
    advised: Option | None
    shown: list[Option]
    folded: list[tuple[str, list[Option]]]
    write_ins: list[Option] = field(default_factory=list)
    card: Card | None = None  # of the member whose advance it is


FOLDS = {"dice": "Keep other dice", "sale": "Keep some shards for later"}
ADVANCES = ("skill", "stat", "promotion")


def lay_out(question: Question, card: Card | None) -> Ask:
    options, kind = list(question.options), question.choice.kind
    # Which skill, stat, injury or heir is best is a matter of taste, and a pit fight's result is a matter of fact.
    advised = options.pop(0) if (kind in ROUTINE and kind != "shift") or options[0].value == FORGO else None
    if kind in FOLDS and len(options) > 1:
        return Ask(question, advised, [], [(FOLDS[kind], options)])
    grouped = sorted((option for option in options if option.group), key=lambda option: option.group)
    folded = [(heading, list(group)) for heading, group in groupby(grouped, lambda option: option.group)]
    shown = [option for option in options if not (option.group or option.write_in)]
    return Ask(question, advised, shown, folded, [option for option in options if option.write_in], card)


class AftermathPage:
    """Each part is read when first asked for. `aftermath` comes from `aftermaths_visible_to`."""

    def __init__(self, aftermath: Aftermath, visitor: Visitor) -> None:
        self.aftermath = aftermath
        self.visitor = visitor
        self.battle, self.squad = aftermath.battle, aftermath.squad
        self.account = Account(aftermath)

    @cached_property
    def can_act(self) -> bool:
        return squad_policy().can_change(self.visitor, self.squad)

    @property
    def may_stand_in(self) -> bool:
        """An organiser may answer and roll for a player, in the open."""
        organiser = vars(self.aftermath)["visitor_organises"]
        return bool(organiser) and not self.can_act and not self.battle.campaign.finished_at

    @property
    def is_latest(self) -> bool:
        return self.squad.bare_state.battle == self.battle.key

    @cached_property
    def _others(self) -> list[Aftermath]:
        """The squad's other aftermaths that are unfinished."""
        return list(self.squad.aftermaths.filter(state__in=UNFINISHED).exclude(pk=self.aftermath.pk))

    @property
    def waits_behind(self) -> Aftermath | None:
        if self.aftermath.state != State.QUEUED:
            return None
        return next((other for other in self._others if other.pk < self.aftermath.pk), None)

    @property
    def next_aftermath(self) -> Aftermath | None:
        return self._others[0] if self.aftermath.state == State.DONE and self._others else None

    @property
    def is_rolling(self) -> bool:
        return self.aftermath.state in (State.QUEUED, State.RUNNING) and not self.waits_behind

    @cached_property
    def is_failing(self) -> bool:
        return self.is_rolling and jobs.failed_in(self.battle.campaign_id).filter(target_id=self.squad.pk).exists()

    @cached_property
    def asks(self) -> list[Ask]:
        """Every open question, whichever battle raised it, if this is the squad's latest aftermath."""
        if not self.is_latest or self.aftermath.state != State.CHOOSING:
            return []
        choices = (choice for choice in self.squad.state.choices if choice.kind != "captive")
        return [lay_out(question_of(self.squad, choice, self.battle), self._card_for(choice)) for choice in choices]

    def _card_for(self, choice: Choice) -> Card | None:
        return Card(self.squad.roster.fighter(choice.member)) if choice.member and choice.kind in ADVANCES else None

    @property
    def news_so_far(self) -> list[News]:
        """What the dice have done to the members, for a player who has yet to make a choice in the light of it."""
        changes = self.account.changes if self.asks and not self.account.last_answer else None
        return changes.news_of_members if changes else []

    @property
    def may_trade(self) -> bool:
        return self.can_act and self.squad.phase == "active" and is_settled(self.squad.bare_state)

    @property
    def treatments(self) -> list[tuple[Fighter, Offer]]:
        """The surgery and interment that the squad's wounded can have now."""
        roster = self.squad.roster
        return [
            (fighter, offer)
            for fighter in roster.present
            if fighter.member.injuries
            for offer in career_offers(roster, fighter.key)
            if isinstance(offer.command, commands.Operate | commands.Inter) and offer.is_open
        ]

    @cached_property
    def opponents(self) -> list[Side]:
        """Each says whether it `has_unsigned` dice."""
        unsigned = Die.objects.filter(squad=OuterRef("squad"), battle=self.battle.key, countersigned_by=None)
        sides = self.battle.sides.select_related("entry", "squad", "aftermath").annotate(has_unsigned=Exists(unsigned))
        return [side for side in sides if side.opposes(self.aftermath.side)]

    @property
    def own_captives(self) -> list[Captive]:
        return captives_of(self.squad, self.squad.state, None if self.is_latest else self.battle.key)

    @property
    def held_captives(self) -> list[Captive]:
        fielded = ((side.squad, side.roster) for side in self.opponents)
        return [c for squad, state in fielded if squad and state for c in captives_of(squad, state, self.battle.key)]

    @cached_property
    def unsigned(self) -> list[Die]:
        typed = self.account.origins.typed_for(self.squad.pk, self.battle.key)
        return [die for die in typed if die.countersigned_by_id is None]

    @property
    def to_countersign(self) -> list[Die]:
        organiser = vars(self.aftermath)["visitor_organises"]
        if not self.unsigned or not may_countersign(self.visitor, self.squad, self.opponents, organises=organiser):
            return []
        return [die for die in self.unsigned if die.typed_by_id != self.visitor.pk]

    @property
    def stamp(self) -> str:
        """Changes whenever the page would, so that a poll which finds nothing new leaves the page alone."""
        parts = [self.aftermath.state, self.squad.position, self.is_failing, bool(self.waits_behind)]
        return "-".join(map(str, [*parts, *(roll.key for roll in self.aftermath.rolls[:1])]))

    @property
    def polls(self) -> list[str]:
        """When to look for news, as htmx triggers. There are none while it is the visitor's move, or nobody's."""
        if self.is_rolling and not self.is_failing:
            # A worker with nothing else to do finishes well before the first regular poll.
            return ["load", "load delay:60ms", "load delay:140ms", "every 250ms"]
        is_own_move = self.can_act and self.aftermath.state in (State.TYPING, State.CHOOSING)
        return ["every 3s"] if self.aftermath.state in UNFINISHED and not is_own_move else []
