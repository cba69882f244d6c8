"""Who is held, by whom, and on what terms they might come home."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Subquery
from django.urls import reverse

from league.access import is_organiser
from league.battles.models import Side
from league.campaigns.models import Campaign
from league.captives.models import CaptiveOffer
from rosters.access import Visitor
from rosters.models import JournalEntry, Squad
from rules.engine import commands
from rules.engine import squad as engine
from rules.engine.aftermath.captives import may_sacrifice
from rules.engine.problems import Refused
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.trading.stowing import loose_gear


@dataclass(frozen=True)
class Captive:
    squad: Squad
    member: engine.Member
    battle: str

    def get_absolute_url(self) -> str:
        return reverse("captive", args=[self.squad.pk, self.member.key])


def captives_of(squad: Squad, state: engine.Squad, battle: str | None = None) -> list[Captive]:
    """Return the squad's members that are held, or those taken in one battle. `state` is any that has them."""
    members = {member.key: member for member in state.members}
    return [
        Captive(squad, members[choice.member], choice.battle)
        for choice in squad.bare_state.choices
        if choice.kind == "captive" and choice.member in members and battle in (None, choice.battle)
    ]


@dataclass(frozen=True)
class Captor:
    squad: Squad
    exchangeable: list[Captive]  # its own members, whom the captive's squad holds

    @property
    def may_sacrifice(self) -> bool:
        return may_sacrifice(self.squad.roster)


class CaptivePage:
    """One member of a squad in a campaign, who is or was a captive, as one visitor sees it."""

    def __init__(self, campaign: Campaign, squad: Squad, member: engine.Member, visitor: Visitor) -> None:
        self.squad, self.member, self.visitor = squad, member, visitor
        self.campaign = campaign
        self.captive = next((c for c in captives_of(squad, squad.state) if c.member == member), None)

    @property
    def fighter(self) -> Fighter:
        return self.squad.roster.resolve(self.member)

    @property
    def gear(self) -> list[str]:
        """What a captor keeps, if the captive does not come home."""
        return [gear_name(self.squad.pack, gear) for gear in loose_gear(self.fighter)]

    @cached_property
    def captors(self) -> list[Captor]:
        """The squads that may hold the captive, and are still in the field."""
        if self.captive is None:
            return []
        sides = Side.objects.filter(battle__sides__squad=self.squad).defer("roster_data", "report_data")
        squads = Squad.objects.filter(sides__battle=int(self.captive.battle), phase="active").exclude(pk=self.squad.pk)
        fought = list(sides)
        own = {side.battle_id: side for side in fought if side.squad_id == self.squad.pk}
        faced = {(str(side.battle_id), side.squad_id) for side in fought if side.opposes(own[side.battle_id])}
        return [
            Captor(squad, [c for c in captives_of(squad, squad.state) if (c.battle, squad.pk) in faced])
            for squad in squads.select_related("owner").prefetch_related("members").order_by("name")
            if (self.captive.battle, squad.pk) in faced
        ]

    @cached_property
    def organises(self) -> bool:
        return is_organiser(self.visitor, self.campaign.pk)

    @property
    def is_open(self) -> bool:
        return self.captive is not None and self.squad.phase == "active" and not self.campaign.finished_at

    @property
    def not_held(self) -> Refused:
        """The answer to terms that name a squad which is not among the `captors`."""
        squad = self.squad.words.squad
        return Refused.because(f"That captive has been settled, or that {squad} no longer holds it.", "stale")

    def is_party(self, captor: Squad) -> bool:
        return self.visitor.is_authenticated and self.visitor.pk in (self.squad.owner_id, captor.owner_id)

    def may_offer(self, captor: Squad) -> bool:
        """An offer needs another player, to accept it."""
        return self.is_party(captor) and None not in (self.squad.owner_id, captor.owner_id)

    @property
    def dealers(self) -> list[Captor]:
        """The captors with whom the visitor can make terms."""
        return [captor for captor in self.captors if self.is_open and (self.organises or self.may_offer(captor.squad))]

    @property
    def may_free(self) -> bool:
        is_owner = self.visitor.is_authenticated and self.visitor.pk == self.squad.owner_id
        return self.is_open and not self.captors and (is_owner or self.organises)

    @cached_property
    def offer(self) -> CaptiveOffer | None:
        offers = self.squad.captive_offers.filter(member=self.member.key, captor__in=[c.squad for c in self.captors])
        return offers.select_related("by", "captor__owner").first()

    @property
    def exchanged_for(self) -> Captive | None:
        offer = self.offer
        held = (captive for captor in self.captors for captive in captor.exchangeable)
        return next((c for c in held if offer and (c.squad, c.member.key) == (offer.captor, offer.exchange_for)), None)

    @property
    def may_accept(self) -> bool:
        offer = self.offer
        return bool(offer and self.is_open and self.is_party(offer.captor) and offer.by_id != self.visitor.pk)

    @cached_property
    def settlement(self) -> list[JournalEntry]:
        """Each squad's half of the last terms on which this member was settled, unless a correction struck them."""
        settled = self.squad.journal.filter(
            command_data__command=commands.SettleCaptive.__name__, command_data__member=self.member.key
        )
        deal = JournalEntry.objects.filter(deal=Subquery(settled.order_by("-position").values("deal")[:1]))
        halves = list(deal.select_related("squad").order_by("pk"))
        markers = JournalEntry.objects.filter(squad__in={half.squad_id for half in halves}).exclude(supersedes=[])
        struck = {
            (pk, position) for pk, positions in markers.values_list("squad", "supersedes") for position in positions
        }
        return [half for half in halves if (half.squad_id, half.position) not in struck]
