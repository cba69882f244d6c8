"""The forms that open and run a club night."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.text import capfirst

from league.fixtures.pregame import sole_scenario
from league.nights.draft import Draft
from league.nights.models import MAX_TABLES
from league.site.fields import LARGEST_ID, IdField, date_picker, time_picker
from rules.engine.pack.pack import Pack
from rules.engine.squad import MAX_NAME


def id_field() -> forms.IntegerField:
    return IdField(required=False)


class IdsField(forms.TypedMultipleChoiceField):
    """Any ids at all, since the list may have changed while the page was open. The service ignores strangers."""

    def __init__(self) -> None:
        super().__init__(coerce=int, required=False)

    def valid_value(self, value: str) -> bool:
        return value.isascii() and value.isdigit() and len(value) < len(str(LARGEST_ID))


class NightForm(forms.Form):
    day = forms.DateField(
        label="Date",
        widget=date_picker(),
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 12, 31))],
    )
    start = forms.TimeField(label="Time (optional)", required=False, widget=time_picker())
    tables = forms.IntegerField(min_value=1, max_value=MAX_TABLES, help_text="Games beyond these wait for a table.")


class RegisterForm(forms.Form):
    """Who is here. Every button saves the ticks and the walk-in, so that neither is lost."""

    action = forms.ChoiceField(choices=[(action, action) for action in ("save", "everyone", "pair")])
    here = IdsField()
    was_here = IdsField()
    name = forms.CharField(label="Name", max_length=MAX_NAME, required=False)
    faction = forms.ChoiceField(required=False)
    three_way = forms.BooleanField(label="A three-way game in place of a bye", required=False)
    rolls_scenarios = forms.BooleanField(label="Roll the scenarios", required=False)

    def __init__(self, data: Any, pack: Pack, initial: dict[str, bool]) -> None:
        super().__init__(data, initial=initial)
        self.has_roll = not sole_scenario(pack)
        squad = pack.words.squad
        self.fields["name"].help_text, self.fields["faction"].label = f"Theirs, or their {squad}'s.", capfirst(squad)
        suggested = [(key, faction.name) for key, faction in pack.factions.items()]
        choices = [
            ("", "None: they keep their own roster"),
            (f"A suggested {squad}, which you run for them", suggested),
        ]
        self.fields["faction"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.cleaned_data.get("faction") and self.cleaned_data.get("name") == "":
            self.add_error("name", "Give the walk-in a name.")


class DraftForm(forms.Form):
    """The draft's tables and scenarios, and the button that was pressed. `pick` is a tap on a squad."""

    version = forms.IntegerField()
    publish = forms.BooleanField(required=False)
    pick = id_field()
    picked = id_field()

    def __init__(self, data: Any, draft: Draft) -> None:
        super().__init__(data)
        self.places = [place for place, game in enumerate(draft) if f"scenario-{place}" in data and not game.is_bye]
        for place in self.places:
            self.fields[f"table-{place}"] = forms.IntegerField(required=False, min_value=1, max_value=MAX_TABLES)
            self.fields[f"scenario-{place}"] = forms.CharField(max_length=MAX_NAME)

    def by_place(self, name: str) -> dict[int, Any]:
        return {place: self.cleaned_data[f"{name}-{place}"] for place in self.places}


class TakeBackForm(forms.Form):
    take_back = IdField()
