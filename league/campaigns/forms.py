"""The forms that found, set up and join a campaign."""

from functools import cache
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.text import capfirst

from league.campaigns.models import MAX_DAYS_TO_CONFIRM, MAX_FORCE_RATING, MAX_NOTE, Campaign, new_token
from league.campaigns.services import time_zones
from rosters.founding.starts import books
from rosters.models import Squad
from rules.engine.armies.army import MAX_POINTS
from rules.engine.names import listed
from rules.engine.pack.pack import Pack
from rules.engine.pack.words import Words
from rules.engine.squad import MAX_NAME
from rules.files.library import supplements
from rules.files.packs import results_only_pack


@cache
def zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(time_zones())]


def packs_on_offer() -> dict[str, Pack]:
    return {pack.ruleset.id: pack for pack in (*books(), results_only_pack())}


def ruleset_choices() -> list[tuple[str, str]]:
    return [(key, pack.ruleset.name) for key, pack in packs_on_offer().items()]


def points_limit_field(help_text: str, *, required: bool) -> forms.IntegerField:
    return forms.IntegerField(min_value=1, max_value=MAX_POINTS, required=required, help_text=help_text)


class CampaignForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    visibility = forms.ChoiceField(
        label="Who can read it",
        choices=Campaign.Visibility.choices,
        initial=Campaign.Visibility.UNLISTED,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(choices=zone_choices, initial="UTC")


class FoundingForm(CampaignForm):
    ruleset = forms.ChoiceField(
        label="Rules",
        choices=ruleset_choices,
        widget=forms.RadioSelect,
        help_text="A campaign keeps these for good. Results only is a league of army lists, with no aftermath.",
    )
    budget = forms.IntegerField(label="Starting funds", required=False, min_value=0)
    points_limit = points_limit_field(
        "Required for results only: the most that an army list may cost. You can change it later.", required=False
    )
    supplements = forms.MultipleChoiceField(
        label="Supplements in force",
        choices=lambda: [(book.id, book.name) for book in supplements()],
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Lists are checked against these. You can pick single rules later.",
    )
    invite_token = forms.RegexField(r"^[-\w]{22}\Z", initial=new_token, required=False, widget=forms.HiddenInput)

    field_order = ["name", "ruleset", "budget", "points_limit", "supplements"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["autofocus"] = True
        self.fields["name"].help_text = "The campaign's, such as Thursday League."
        funds = listed(f"{book.money(book.ruleset.starting_funds)} in {book.ruleset.name}" for book in books())
        self.fields["budget"].help_text = f"Leave it blank for the book's: {funds}."
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-browser-zone"] = True

    def clean(self) -> None:
        """Put a `pack` in place of the ruleset, and drop the answers that the page hides for it."""
        given = self.cleaned_data
        if "ruleset" not in given:
            return
        given["pack"] = pack = packs_on_offer()[given.pop("ruleset")]
        for name in ("points_limit", "supplements") if pack.has_squads else ("budget",):
            given.pop(name, None)
            self.errors.pop(name, None)
        if "points_limit" in given and given["points_limit"] is None:
            self.add_error("points_limit", "Give the points limit that lists are held to.")


class SettingsForm(CampaignForm):
    description = forms.CharField(
        required=False,
        max_length=MAX_NOTE,
        help_text="Where and when you play. The campaign's page and the invitation show it.",
        widget=forms.Textarea({"rows": 4}),
    )
    points_limit = points_limit_field("A change applies to every game that has not started.", required=True)
    table_dice = forms.BooleanField(
        label="Roll real dice after a game",
        required=False,
        help_text="Players type what they rolled, and their opponent countersigns. Otherwise the server rolls.",
    )
    days_to_confirm = forms.IntegerField(
        label="Days until a report confirms itself",
        required=False,
        min_value=1,
        max_value=MAX_DAYS_TO_CONFIRM,
        help_text="Leave it blank for never. An edit starts the count again, and a dispute stops it for good.",
    )

    field_order = ["name", "description", "points_limit"]

    def __init__(self, data: Any, pack: Pack, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        del self.fields["points_limit" if pack.has_squads else "table_dice"]


class NameForm(forms.Form):
    """An entry in a campaign that keeps no squads."""

    name = forms.CharField(max_length=MAX_NAME, help_text="As the table will show it.")

    def __init__(self, data: Any, words: Words) -> None:
        super().__init__(data)
        self.fields["name"].label = f"Name of the {words.squad}"


class EntryForm(forms.Form):
    """An entry with no player."""

    name = forms.CharField(
        label="Only a name",
        max_length=MAX_NAME,
        required=False,
        help_text="For someone who keeps their roster on paper. They get fixtures and a place in the table.",
    )
    squad = forms.ModelChoiceField(
        Squad.objects.none(),
        label="Or one of your drafts",
        required=False,
        empty_label="None",
        help_text="A copy joins, and the organisers run it.",
    )

    def __init__(self, data: Any, drafts: QuerySet[Squad]) -> None:
        super().__init__(data)
        self.fields["squad"].queryset = drafts  # type: ignore[attr-defined]

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["name"]) == bool(self.cleaned_data["squad"]):
            raise forms.ValidationError("Give a name or choose a draft: one or the other.")


class ForceForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    rating = forms.IntegerField(
        min_value=0, max_value=MAX_FORCE_RATING, help_text="Players report games against this figure."
    )

    def __init__(self, data: Any, words: Words) -> None:
        super().__init__(data)
        self.fields["rating"].label = capfirst(words.rating)


class JoinForm(forms.Form):
    squad = forms.IntegerField()
