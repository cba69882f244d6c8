"""How a sheet marks a non-player force: "Ork Raiders (non-player 20)"."""

import re

from league.campaigns.forces import has_forces
from league.campaigns.models import MAX_FORCE_RATING, Campaign, Entry

_MARKED = re.compile(r"(.+) \(non-player ([0-9]{1,9})\)", re.IGNORECASE)


def name_in_sheet(entry: Entry) -> str:
    return f"{entry.name} (non-player {entry.force_rating})" if entry.is_force else entry.name


def unmarked(text: str) -> str:
    return match[1] if (match := _MARKED.fullmatch(text)) else text


def new_entry(campaign: Campaign, text: str) -> Entry:
    """Return the entry, not yet saved, that a new name stands for."""
    if (match := _MARKED.fullmatch(text)) and has_forces(campaign.pack):
        rating = min(int(match[2]), MAX_FORCE_RATING)
        return Entry(campaign=campaign, name=match[1], state=Entry.State.FORCE, force_rating=rating)
    return Entry(campaign=campaign, name=text)
