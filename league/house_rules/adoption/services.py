"""Adopting a draft, discarding it, and starting one from an earlier version."""

import msgspec
from django.db import transaction
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.campaigns.feed import announce
from league.campaigns.house_rules import change_rules
from league.campaigns.kinds import EventKind
from league.campaigns.models import MAX_NOTE, Campaign
from league.house_rules.adoption.changes import changes_between, summary_of
from league.house_rules.adoption.preview import Impact, check_nothing_vanishes, preview_rules, stamp_of
from league.house_rules.drafting import HouseRules, drafted_rules, rules_in_force, save_draft
from league.house_rules.models import Adoption, RulesDraft
from league.notices.sending import notify
from league.standings.services import queue_table
from rules.engine.pack.checks.mistakes import ADDED
from rules.engine.pack.overlay import Bans, Overlay
from rules.engine.pack.pack import by_id
from rules.engine.pack.reverting import reverted
from rules.engine.problems import Problem, Refused, refuse


@transaction.atomic
def adopt_draft(*, campaign_id: int, stamp: str, by: User, reason: str = "") -> Adoption | None:
    """Put the draft in force, if it is still the one whose preview had this stamp. With no draft, do nothing."""
    campaign = lock_as_organiser(campaign_id, by)
    old, new = rules_in_force(campaign), drafted_rules(campaign)
    if new == old:
        return None
    if stamp != stamp_of(campaign, new):
        message = "The rules have changed since that preview, so nothing was adopted. This is how they stand now."
        raise Refused.because(message, "stale")
    if len(reason := reason.strip()) > MAX_NOTE:
        raise Refused.because(f"A reason has at most {MAX_NOTE:,} characters.", "bad-input")
    impacts = preview_rules(campaign, new).impacts

    latest = campaign.adoptions.first() or _record(campaign, 1, old, created_at=campaign.created_at)
    adoption = _record(campaign, latest.number + 1, new, summary=summary_of(old, new), reason=reason, by=by)
    text = f"Version {adoption.number} of the campaign's rules came into force."
    change_rules(campaign, new.book_version, new.overlay, text=text, by=by)
    RulesDraft.objects.filter(campaign=campaign).delete()
    queue_table(campaign.pk)
    _make_known(campaign, adoption, impacts, by)
    return adoption


def _record(campaign: Campaign, number: int, rules: HouseRules, **details: object) -> Adoption:
    overlay = msgspec.to_builtins(replace(rules.overlay, scenarios=()))
    return campaign.adoptions.create(number=number, book_id=rules.book_version, overlay_data=overlay, **details)


def _make_known(campaign: Campaign, adoption: Adoption, impacts: list[Impact], by: User) -> None:
    text = f"{by} adopted version {adoption.number} of the rules. {adoption.summary}"
    text += f" Reason: {adoption.reason}" if adoption.reason else ""
    own_interest = any(impact.squad.owner_id == by.pk for impact in impacts)
    announce(campaign, EventKind.RULES_ADOPTED, text, by=by, own_interest=own_interest, url=adoption.get_absolute_url())
    for squad, problems in ((impact.squad, impact.problems) for impact in impacts if impact.problems):
        why = " ".join(dict.fromkeys(problem.message for problem in problems))
        news = f"{squad.name} breaks the new rules. {why}"
        notify(campaign, [squad.owner_id], "rules-broken", news, squad.get_absolute_url(), by=by)


@transaction.atomic
def discard_draft(*, campaign_id: int, stamp: str, by: User) -> None:
    """`stamp` is the draft's as it was shown, so that nobody throws away a change that they have not seen."""
    campaign = _lock_draft(campaign_id, stamp, by)
    RulesDraft.objects.filter(campaign=campaign).delete()


@transaction.atomic
def undo_change(*, campaign_id: int, place: str, stamp: str, by: User) -> None:
    """Take one change out of the draft with this stamp. `place` is that of its Difference."""
    campaign = _lock_draft(campaign_id, stamp, by)
    old, new = rules_in_force(campaign), drafted_rules(campaign)
    if not place or all(change.place != place for change in changes_between(old, new)):
        raise Refused.because("That change is no longer in the draft.", "stale")
    try:
        save_draft(campaign, HouseRules(new.book_version, reverted(new.overlay, old.overlay, place)))
    except Refused as refusal:
        lead = Problem("not-allowed", "Another change relies on that one, so undo the other first. Without it:")
        raise Refused([lead, *refusal.problems]) from refusal


@transaction.atomic
def rewrite_draft(*, campaign_id: int, overlay: Overlay, stamp: str, by: User) -> None:
    """Put an overlay in the place of the draft with this stamp. The scenarios in force stay as they are."""
    campaign = _lock_draft(campaign_id, stamp, by)
    scenarios = by_id(overlay.scenarios) | by_id(campaign.overlay.scenarios)
    overlay = replace(overlay, scenarios=tuple(scenarios.values())).in_order()
    rules = HouseRules(drafted_rules(campaign).book_version, overlay)
    refuse(check_nothing_vanishes(campaign.pack, rules.pack))
    save_draft(campaign, rules)


def _lock_draft(campaign_id: int, stamp: str, by: User) -> Campaign:
    campaign = lock_as_organiser(campaign_id, by)
    draft = drafted_rules(campaign)
    if draft != rules_in_force(campaign) and stamp != stamp_of(campaign, draft):
        raise Refused.because("The draft has changed since that page was shown, so it was left as it is.", "stale")
    return campaign


@transaction.atomic
def draft_from_version(*, campaign_id: int, number: int, stamp: str, by: User) -> None:
    """Put an earlier version's house rules, on the book now in force, in the place of the draft with this stamp."""
    campaign = _lock_draft(campaign_id, stamp, by)
    current = rules_in_force(campaign)
    earlier = campaign.adoptions.get(number=number).overlay
    save_draft(campaign, HouseRules(current.book_version, _keeping_additions(earlier, current.overlay)))


def _keeping_additions(earlier: Overlay, current: Overlay) -> Overlay:
    """What has been added since cannot be taken out, so it stays and, where it can be, is banned."""
    bans = {kind: getattr(earlier.banned, kind) for kind in Bans.__struct_fields__}
    for kind in ADDED:
        known = {entry.id for entry in getattr(earlier, kind)}
        for entry in (entry for entry in getattr(current, kind) if entry.id not in known):
            earlier = earlier.with_entry(kind, entry)
            if kind in bans:
                bans[kind] += (entry.id,)
    return replace(earlier, banned=Bans(**bans))
