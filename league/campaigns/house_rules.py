"""Moving a campaign to the rules version that its overlay compiles to."""

import msgspec

from league.campaigns.models import Campaign, squads_in
from rosters.journal.writing import lock_squads
from rosters.models import Squad
from rules.engine.pack.overlay import Overlay, apply_overlay
from rules.versions import pack_of, store_version


def adopt_overlay(campaign: Campaign, overlay: Overlay) -> None:
    """Put a locked campaign and its squads under the overlay, or raise Refused.

    Battles and journal entries keep the versions that they have.
    """
    base = campaign.base_rules_id or campaign.rules_id
    campaign.rules_id = store_version(apply_overlay(pack_of(base), overlay))
    campaign.base_rules_id, campaign.overlay_data = base, msgspec.to_builtins(overlay)
    campaign.save(update_fields=["rules", "base_rules", "overlay_data"])
    squads = lock_squads(squads_in(campaign.pk).values_list("pk", flat=True))
    Squad.objects.filter(pk__in=squads).update(rules=campaign.rules_id)
