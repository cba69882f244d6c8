from typing import Any

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from league.armies.unit_form import NamesField
from rules.engine.armies.army import MAX_UNITS
from rules.engine.armies.force import Terms
from rules.engine.armies.vocabulary import Chart, Place
from rules.engine.squad import MAX_NAME
from rules.files.armies import list_rules

MAX_PLACES = 20
PARTS = ("slots", "least", "most")


class ChartForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    one_faction = forms.BooleanField(label="All its units come from one faction", required=False)

    def __init__(self, data: QueryDict | None, chart: Chart | None) -> None:
        super().__init__(data, initial={"name": chart.name, "one_faction": chart.one_faction} if chart else {})
        places = chart.places if chart else ()
        self.lines = range(min(max(len(places) + 2, 7), MAX_PLACES))
        limits: dict[str, Any] = {"max_value": MAX_UNITS, "required": False}
        for line in self.lines:
            self.fields |= {
                f"slots{line}": NamesField(label="Slot", required=False, widget=forms.TextInput({"list": "slots"})),
                f"least{line}": forms.IntegerField(label="At least", min_value=0, **limits),
                f"most{line}": forms.IntegerField(label="At most", min_value=1, **limits),
            }
        for line, place in enumerate(places):
            self.initial.update({f"{part}{line}": getattr(place, part) for part in PARTS})

    @property
    def line_fields(self) -> list[BoundField]:
        return [self[f"{part}{line}"] for line in self.lines for part in PARTS]

    def clean(self) -> None:
        known, places = Terms(list_rules().slots), []
        for line in self.lines:
            if any(f"{part}{line}" in self.errors for part in PARTS):
                continue
            slots, least, most = (self.cleaned_data[f"{part}{line}"] for part in PARTS)
            if not slots:
                if least or most:
                    self.add_error(f"slots{line}", "Name the slot, or clear its figures.")
            elif most is None or most < (least or 0):
                self.add_error(f"most{line}", f"Give {least or 1} or more.")
            else:
                places.append(Place(slots=tuple(map(known.name, slots)), least=least or 0, most=most))
        if not places and not self.errors:
            self.add_error("slots0", "A chart needs at least one slot.")
        self.places = tuple(places)

    @property
    def chart(self) -> Chart:
        given = self.cleaned_data
        return Chart(id="", name=given["name"], one_faction=given["one_faction"], places=self.places)
