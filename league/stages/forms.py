from typing import Any

from django import forms
from django.utils.text import capfirst

from league.campaigns.models import MAX_ENTRIES
from league.fixtures.draw import IN_TURN, ROLLED
from league.fixtures.forms import AT_THE_TABLE, date_field, scenario_field
from league.site.fields import IdField
from league.stages.field import SEEDINGS
from league.stages.formats import FORMATS, ROUND_ROBIN
from league.stages.services import Schedule
from rules.engine.pack.pack import Pack
from rules.engine.squad import MAX_NAME


class DrawForm(forms.Form):
    first_date = date_field("Date of the first round")
    days_apart = forms.IntegerField(label="Days between rounds", initial=7, min_value=0, max_value=366)
    rounds = forms.IntegerField(
        label="Number of rounds",
        required=False,
        min_value=1,
        max_value=MAX_ENTRIES,
        help_text="Leave it blank for as many as it takes. You can draw the rest later.",
    )
    after_round = forms.IntegerField(min_value=0)

    def __init__(self, data: Any, pack: Pack, **initial: Any) -> None:
        super().__init__(data, initial={"scenario": ROLLED, **initial})
        ways = [(ROLLED, "Rolled now, for each game"), (IN_TURN, "Each in turn, one to a round"), AT_THE_TABLE]
        self.fields["scenario"] = scenario_field(pack, "Scenarios", ways, "The same for every game")

    @property
    def schedule(self) -> Schedule:
        data = self.cleaned_data
        return Schedule(data["rounds"], data["first_date"], data["days_apart"], data["scenario"])


class StageForm(DrawForm):
    format = forms.ChoiceField(required=False, choices=[(name, way.label) for name, way in FORMATS.items()])
    name = forms.CharField(
        label="Name of the stage", required=False, max_length=MAX_NAME, help_text="Optional, such as The Finals."
    )
    size = forms.IntegerField(
        required=False,
        min_value=2,
        max_value=MAX_ENTRIES,
        help_text="Such as 4, for the top four. Leave it blank for everyone.",
    )
    seeding = forms.ChoiceField(label="Ranked by", required=False)
    counts_for_table = forms.BooleanField(label="Its games count in the table", required=False)
    after_stage = forms.IntegerField(min_value=0, required=False)

    def __init__(self, data: Any, pack: Pack, **initial: Any) -> None:
        super().__init__(data, pack, **initial)
        self.fields["size"].label = f"Number of {pack.words.squads}"
        seedings = [
            (key, capfirst(seeding.name(pack.words)))
            for key, seeding in SEEDINGS.items()
            if pack.has_squads or key != "rating"
        ]
        self.fields["seeding"].choices = seedings  # type: ignore[attr-defined]

    @property
    def options(self) -> dict[str, Any]:
        """The arguments of `begin_stage`."""
        data = self.cleaned_data
        return {
            **{name: data[name] for name in ("name", "size", "counts_for_table", "after_round")},
            "format": data["format"] or ROUND_ROBIN,
            "seeding": data["seeding"] or "table",
            "after_stage": data["after_stage"] or 0,
            "schedule": self.schedule,
        }


class StageActionForm(forms.Form):
    action = forms.ChoiceField(choices=[(name, name) for name in ("refit", "remove", "put-through")])
    target = IdField(required=False)
    entry = IdField(required=False)
