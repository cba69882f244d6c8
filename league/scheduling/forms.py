from collections.abc import Sequence
from typing import Any

from django import forms

from league.fixtures.models import FixtureSide
from league.scheduling.dates import When
from league.site.fields import date_picker, time_picker


class WhenForm(forms.Form):
    day = forms.DateField(label="Date", required=False, widget=date_picker())
    at = forms.TimeField(label="Time", required=False, widget=time_picker())

    def __init__(self, data: Any, when: When, zone: str) -> None:
        super().__init__(data, initial={"day": when.day, "at": when.at})
        self.fields["at"].help_text = f"Optional. {zone} time."

    @property
    def when(self) -> When:
        at = self.cleaned_data["at"]
        return When(self.cleaned_data["day"], at and at.replace(second=0, microsecond=0))


class RoundForm(WhenForm):
    later_too = forms.BooleanField(label="Move later rounds by as many days", required=False)


class ForfeitForm(forms.Form):
    def __init__(self, data: Any, sides: Sequence[FixtureSide]) -> None:
        super().__init__(data)
        self.fields["entry_ids"] = forms.TypedMultipleChoiceField(
            label="Who forfeits?",
            coerce=int,
            choices=[(side.entry_id, side.entry.name) for side in sides],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick the side that forfeits, or all if nobody came."},
        )


class TeamsForm(forms.Form):
    def __init__(self, data: Any, sides: Sequence[FixtureSide]) -> None:
        super().__init__(data)
        self.sides = sides
        choices = [("", "No team"), *((str(team), f"Team {team}") for team in range(1, len(sides) + 1))]
        for side in sides:
            self.fields[f"team-{side.entry_id}"] = forms.TypedChoiceField(
                label=side.entry.name, choices=choices, coerce=int, empty_value=None, required=False, initial=side.team
            )

    @property
    def teams(self) -> dict[int, int | None]:
        return {side.entry_id: self.cleaned_data[f"team-{side.entry_id}"] for side in self.sides}
