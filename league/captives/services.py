"""Settling a captive, which changes two squads and so needs both players or an organiser (W35)."""

from dataclasses import dataclass
from typing import cast, get_args
from uuid import uuid4

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from league.access import is_organiser, lock_campaign
from league.accounts.models import User
from league.battles.models import Battle
from league.campaigns.feed import announce
from league.campaigns.kinds import EventKind
from league.campaigns.models import Campaign, Entry
from league.captives.models import CaptiveOffer
from league.notices.sending import close_notices, notify
from rosters.journal import writing
from rosters.journal.history import summary_of
from rosters.models import Squad
from rules.engine import commands
from rules.engine.aftermath.captives import FATAL
from rules.engine.decide import why_not
from rules.engine.problems import Refused, refuse
from rules.engine.trading.stowing import loose_gear


@dataclass(frozen=True)
class Terms:
    captor_id: int  # a squad
    fate: commands.Fate
    ransom: int | None = None
    exchange_for: str = ""  # the key of a member of the captor's squad, whom the captive's squad holds

    @property
    def price(self) -> int:
        """What the captive's squad pays. A ransom with no figure is refused, so that none is free by mistake."""
        if self.fate != "ransomed":
            return 0
        if self.ransom is None:
            raise Refused.because("Say how much the ransom is.", "bad-input")
        return self.ransom


def captor_ids(squad: Squad, member: str) -> list[int]:
    """Return the squads that may hold a captive: its opponents in the battle where it was taken."""
    choice = next((c for c in squad.bare_state.choices if c.kind == "captive" and c.member == member), None)
    battle = Battle.objects.filter(pk=int(choice.battle)).first() if choice else None
    if battle is None:
        return []
    sides = list(battle.sides.defer("roster_data", "report_data"))
    own = next(side for side in sides if side.squad_id == squad.pk)
    return [s.squad_id for s in sides if s.squad_id and s.opposes(own)]


def _halves(squad: Squad, member: str, captor: Squad, terms: Terms) -> list[tuple[Squad, commands.Command]]:
    """Return the commands that carry out the terms, having checked that each would be accepted."""
    if captor.pk not in captor_ids(squad, member):
        raise Refused.because(f"{captor.name} does not hold that captive, or it has been settled.", "stale")
    if terms.fate not in get_args(commands.Fate):
        raise Refused.because("Choose what becomes of the captive.", "bad-input")
    captive, ransom = squad.roster.fighter(member), terms.price
    gear = tuple(loose_gear(captive)) if terms.fate in FATAL else ()
    halves: list[tuple[Squad, commands.Command]] = [
        (squad, commands.SettleCaptive(member, terms.fate, ransom)),
        (captor, commands.DisposeOfCaptive(captive.name, terms.fate, ransom, gear)),
    ]
    if terms.fate == "exchanged":
        if squad.pk not in captor_ids(captor, terms.exchange_for):
            raise Refused.because(f"An exchange needs a member of {captor.name} whom {squad.name} holds.")
        halves.append((captor, commands.SettleCaptive(terms.exchange_for, "exchanged")))
        halves.append((squad, commands.DisposeOfCaptive(captor.state.member(terms.exchange_for).name, "exchanged")))
    refuse(problem for party, command in halves for problem in why_not(party.pack, party.state, command))
    return halves


def _lock_campaign_of(squad_id: int) -> Campaign:
    entries = Entry.objects.filter(Q(squad=squad_id) | Q(former_squads__squad=squad_id))
    return lock_campaign(entries.values_list("campaign", flat=True)[0])


def _lock(squad_id: int, captor_id: int) -> tuple[Campaign, Squad, Squad]:
    campaign = _lock_campaign_of(squad_id)
    if squad_id == captor_id or not campaign.entries.filter(squad=captor_id).exists():
        raise Refused.because(f"Choose the {campaign.words.squad} that holds the captive.", "bad-input")
    squads = writing.lock_squads([squad_id, captor_id])
    return campaign, squads[squad_id], squads[captor_id]


@transaction.atomic
def offer_terms(*, squad_id: int, member: str, terms: Terms, by: User) -> CaptiveOffer:
    """Put terms to the other player, in place of any that stand."""
    campaign, squad, captor = _lock(squad_id, terms.captor_id)
    if by.pk not in (squad.owner_id, captor.owner_id):
        raise PermissionDenied("Only the two players may offer terms.")
    _halves(squad, member, captor, terms)
    squad.captive_offers.filter(member=member).delete()
    text = f"{by} offered terms for {squad.state.member(member).name}, whom {captor.name} holds captive."
    url = reverse("captive", args=[squad.pk, member])
    close_notices(campaign, [url], "captive-terms")
    notify(campaign, [squad.owner_id, captor.owner_id], "captive-terms", text, url, by=by)
    return CaptiveOffer.objects.create(
        squad=squad,
        member=member,
        captor=captor,
        fate=terms.fate,
        ransom=terms.price,
        exchange_for=terms.exchange_for if terms.fate == "exchanged" else "",
        by=by,
    )


@transaction.atomic
def accept_terms(*, offer_id: int, by: User) -> None:
    """Accept the other player's terms. An offer that has been replaced is refused as stale."""
    gone = Refused.because("Those terms have been replaced or settled.", "stale")
    if (offer := CaptiveOffer.objects.filter(pk=offer_id).first()) is None:
        raise gone
    campaign, squad, captor = _lock(offer.squad_id, offer.captor_id)
    if not CaptiveOffer.objects.filter(pk=offer_id).exists():
        raise gone
    if by.pk == offer.by_id or by.pk not in (squad.owner_id, captor.owner_id):
        raise PermissionDenied("Only the other player may accept these terms.")
    terms = Terms(captor.pk, cast(commands.Fate, offer.fate), offer.ransom, offer.exchange_for)
    _settle(campaign, _halves(squad, offer.member, captor, terms), by, own_interest=False)


@transaction.atomic
def impose_terms(*, squad_id: int, member: str, terms: Terms, by: User) -> None:
    """Settle a captive as an organiser."""
    campaign, squad, captor = _lock(squad_id, terms.captor_id)
    if not is_organiser(by, campaign.pk):
        raise PermissionDenied("Only an organiser may settle a captive alone.")
    own_interest = by.pk in (squad.owner_id, captor.owner_id)
    _settle(campaign, _halves(squad, member, captor, terms), by, own_interest=own_interest)


@transaction.atomic
def free_captive(*, squad_id: int, member: str, by: User) -> None:
    """Bring a captive home for nothing: as an organiser, or as its player if no squad is left to hold it."""
    campaign = _lock_campaign_of(squad_id)
    squad = writing.lock_squad(squad_id)
    is_held = Squad.objects.filter(pk__in=captor_ids(squad, member), phase="active").exists()
    if (is_held or squad.owner_id != by.pk) and not is_organiser(by, campaign.pk):
        raise PermissionDenied("Agree terms with the captor, or ask an organiser.")
    release = commands.SettleCaptive(member, "released")
    _settle(campaign, [(squad, release)], by, own_interest=is_held and squad.owner_id == by.pk)


def _settle(campaign: Campaign, halves: list[tuple[Squad, commands.Command]], by: User, *, own_interest: bool) -> None:
    deal = uuid4()
    entries = [writing.append(party, command, by=by, deal=deal) for party, command in halves]
    for party, command in halves:
        if isinstance(command, commands.SettleCaptive):
            party.captive_offers.filter(member=command.member).delete()
            close_notices(campaign, [reverse("captive", args=[party.pk, command.member])], "captive-terms")
    text, players = f"{halves[0][0].name}: {summary_of(entries[0])}", [party.owner_id for party, _ in halves]
    url = reverse("squad-history", args=[halves[0][0].pk])
    announce(campaign, EventKind.CAPTIVE_SETTLED, text, by=by, own_interest=own_interest, tell=players, url=url)
