"""The small forms of the catalogue: its filters, a price and a profile."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

from league.house_rules.editors.catalogue.listings import (
    NOUNS,
    Listing,
    faction_of,
    heading_of,
    headings_of,
    search,
    wares_of,
)
from league.house_rules.editors.fields import figure
from rules.engine.pack.checks.limits import MAX_PRICE
from rules.engine.pack.pack import Pack

MAX_STAT = 20
GENERAL = "-"


class FilterForm(forms.Form):
    q = forms.CharField(label="Search", required=False, widget=forms.SearchInput, max_length=120)
    changed = forms.BooleanField(label="Only what the club has changed", required=False)

    def __init__(self, data: Any, pack: Pack) -> None:
        super().__init__(data)
        kinds = {kind: f"{noun.capitalize()}s" for kind, noun in NOUNS.items() if wares_of(pack, kind)}
        headings = [
            (name, [(f"{kind}/{key}", heading.name) for key, heading in headings_of(pack, kind).items()])
            for kind, name in kinds.items()
        ]
        self.fields["kind"] = forms.ChoiceField(required=False, choices=[("", "Any"), *kinds.items()])
        self.fields["faction"] = forms.ChoiceField(
            label=pack.words.faction.capitalize(),
            required=False,
            choices=[("", "Any"), (GENERAL, "General"), *((key, f.name) for key, f in pack.factions.items())],
        )
        self.fields["heading"] = forms.ChoiceField(
            label="List or role", required=False, choices=[("", "Any"), *headings]
        )

    def select(self, listings: Iterable[Listing]) -> list[Listing]:
        """A filter with a mistake in it is left out."""
        self.is_valid()
        wanted = self.cleaned_data

        def fits(listing: Listing) -> bool:
            has = {
                "kind": listing.kind,
                "faction": faction_of(listing.ware) or GENERAL,
                "heading": f"{listing.kind}/{heading_of(listing.ware)}",
                "changed": listing.is_changed,
            }
            return all(wanted[name] == value for name, value in has.items() if wanted.get(name))

        return search(filter(fits, listings), wanted.get("q", ""))


def price_field(pack: Pack, *, required: bool = True) -> forms.IntegerField:
    label = f"Price ({pack.ruleset.currency.strip()})"
    return figure(label, MAX_PRICE, required=required)


class PriceForm(forms.Form):
    def __init__(self, data: Any, pack: Pack, cost: int | None) -> None:
        super().__init__(data, initial={"cost": cost})
        self.fields["cost"] = price_field(pack)


class ProfileForm(forms.Form):
    """A stat that is left blank is one that the unit does not have."""

    def __init__(self, data: Any, pack: Pack, profile: Mapping[str, int | None]) -> None:
        super().__init__(data, initial=dict(profile), prefix="stat")
        for stat in pack.ruleset.stats:
            least, most = (2, 7) if stat == pack.ruleset.save_stat else (0, MAX_STAT)
            self.fields[stat] = figure(stat, most, least=least)
