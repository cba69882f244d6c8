"""Forms for a list as a whole, and for its detachments."""

from typing import Any, cast

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from msgspec.structs import replace

from league.accounts.models import User
from league.armies.models import ArmyList
from league.armies.selectors import Conditions, campaigns_to_write_for
from league.campaigns.models import Campaign
from rules.engine.armies.army import MAX_POINTS, Army, Detachment
from rules.engine.armies.force import find_chart
from rules.engine.squad import MAX_NAME
from rules.files.armies import list_rules, read_army, rules_by_book
from rules.files.books import shipped_books
from rules.files.documents import MEGABYTE, UnreadableFile


class RevisionForm(forms.Form):
    """Names the revision of the list that its page showed."""

    revision = forms.IntegerField(widget=forms.HiddenInput)

    def move_on(self, revision: int) -> None:
        """After a warning that the list has changed, let the same form be sent again."""
        data = cast(QueryDict, self.data).copy()
        data["revision"] = str(revision)
        self.data = data


class ListForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    faction = forms.CharField(max_length=MAX_NAME, required=False, help_text="A detachment may have its own.")
    limit = forms.IntegerField(label="Points limit", min_value=0, max_value=MAX_POINTS, required=False)
    books = forms.MultipleChoiceField(
        label="Supplements",
        help_text="Only the rules of those that you tick are checked.",
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    traits = forms.MultipleChoiceField(
        label="Allegiance",
        help_text="Some rules ask whose side an army is on.",
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    campaign = forms.ModelChoiceField(
        Campaign.objects.none(),
        label="Written for",
        empty_label="No campaign",
        help_text="A campaign's rules and charts take the place of the supplements above. It does not see the list.",
        required=False,
    )
    shared = forms.BooleanField(label="Anyone with the link can read it", required=False)

    def __init__(self, data: QueryDict | None, user: User, army_list: ArmyList | None = None, **initial: Any) -> None:
        self.earlier = army_list.army if army_list else Army()
        if army_list:
            initial = {name: getattr(self.earlier, name) for name in ("name", "faction", "limit", "books", "traits")}
            initial |= {"campaign": army_list.campaign_id, "shared": army_list.shared}
        super().__init__(data, initial=initial)
        fields: dict[str, Any] = self.fields
        fields["books"].choices = [(book, shipped_books()[book].name) for book in rules_by_book()]
        known = (trait.name for trait in list_rules().traits if trait.of_army)
        fields["traits"].choices = [(name, name) for name in dict.fromkeys((*known, *self.earlier.traits))]
        fields["campaign"].queryset = campaigns = campaigns_to_write_for(user)
        if not campaigns.exists():
            del fields["campaign"]
        if not army_list:
            del fields["shared"]

    def applied_to(self, army: Army) -> Army:
        given = self.cleaned_data
        return replace(
            army,
            name=given["name"],
            faction=given["faction"],
            limit=given["limit"],
            books=tuple(given["books"]),
            traits=tuple(given["traits"]),
        )


class ImportForm(forms.Form):
    file = forms.FileField(label="List file", help_text="YAML or JSON, up to 1 MB.")

    def clean_file(self) -> Army:
        upload: UploadedFile = self.cleaned_data["file"]
        try:
            return read_army(upload.read(MEGABYTE + 1))
        except UnreadableFile as error:
            raise forms.ValidationError(str(error)) from error


class DetachmentForm(RevisionForm):
    chart = forms.ChoiceField(widget=forms.RadioSelect)
    faction = forms.CharField(max_length=MAX_NAME, required=False, help_text="Leave it empty for the list's own.")

    def __init__(self, data: QueryDict | None, army_list: ArmyList, conditions: Conditions, number: int) -> None:
        detachments = army_list.army.detachments
        self.earlier = detachments[number - 1] if number <= len(detachments) else None
        self.charts = conditions.charts
        chart = find_chart(self.charts, self.earlier.chart) if self.earlier else self.charts[0]
        initial = {"chart": chart and chart.id, "faction": self.earlier and self.earlier.faction}
        super().__init__(data, initial={"revision": army_list.revision, **initial})
        self.fields["chart"].choices = [(chart.id, chart.name) for chart in self.charts]  # type: ignore[attr-defined]

    @property
    def detachment(self) -> Detachment:
        units = self.earlier.units if self.earlier else ()
        return Detachment(chart=self.cleaned_data["chart"], faction=self.cleaned_data["faction"], units=units)
