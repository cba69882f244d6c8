"""What the list of a campaign's squads offers for each entry. The services have the last word."""

from dataclasses import dataclass

from league.campaigns.models import Entry
from league.campaigns.selectors import SeenCampaign


@dataclass(frozen=True)
class EntryCard:
    campaign: SeenCampaign
    entry: Entry

    @property
    def is_own(self) -> bool:
        return self.entry.pk == self.campaign.own_entry_id

    @property
    def may_remove_player(self) -> bool:
        has_left = self.entry.state == Entry.State.WITHDRAWN
        return self.campaign.may_organise and has_left and self.entry.player_id is not None and not self.entry.removed

    @property
    def may_manage(self) -> bool:
        is_open = not self.campaign.finished_at and self.entry.state != Entry.State.WITHDRAWN
        return is_open and (self.campaign.is_organiser or self.is_own)

    @property
    def may_be_claimed(self) -> bool:
        return self.entry.state == Entry.State.ACTIVE and self.entry.player_id is None

    @property
    def may_replace_squad(self) -> bool:
        """An organiser does it only for an entry with no player."""
        is_active = self.entry.state == Entry.State.ACTIVE
        return is_active and self.campaign.pack.has_squads and (self.entry.player_id is None or self.is_own)
