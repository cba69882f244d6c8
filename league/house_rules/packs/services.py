"""Merging a pack file into a campaign's draft."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from msgspec.structs import replace

from league.access import is_organiser
from league.accounts.models import User
from league.campaigns.models import Campaign
from league.house_rules.adoption.preview import check_nothing_vanishes
from league.house_rules.drafting import drafted_rules, edit_draft
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.overlay import Overlay
from rules.engine.pack.pack import by_id
from rules.engine.problems import Problem, Refused, refuse
from rules.files.club_pack.checking import CheckedPack, check_club_pack


class FaultyPack(Refused):
    def __init__(self, checked: CheckedPack) -> None:
        super().__init__(Problem("bad-input", str(finding)) for finding in checked.findings)
        self.checked = checked


@dataclass(frozen=True)
class Upload:
    rules: Overlay
    left_alone: list[Scenario]  # in force already, and so changed only on their own page


def upload_pack(*, campaign_id: int, content: bytes, by: User) -> Upload:
    """Merge the file into the draft by id. Raise UnreadableFile, or Refused with every mistake, and save nothing."""
    if not is_organiser(by, campaign_id):
        raise PermissionDenied("Only an organiser may upload a pack.")
    # A large file takes seconds to read, so that is done before the lock is taken.
    campaign = Campaign.objects.get(pk=campaign_id)
    draft = drafted_rules(campaign)
    checked = check_club_pack(content, draft.book, draft.overlay)
    if checked.findings or checked.pack is None:
        raise FaultyPack(checked)
    refuse(check_nothing_vanishes(campaign.pack, checked.pack))
    in_force = by_id(campaign.overlay.scenarios)
    new = replace(checked.own, scenarios=tuple(own for own in checked.own.scenarios if own.id not in in_force))
    edit_draft(campaign_id=campaign_id, change=lambda rules: rules.merged_with(new), by=by)
    return Upload(checked.own, [own for own in checked.own.scenarios if in_force.get(own.id, own) != own])
