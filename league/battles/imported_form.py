"""Correcting an imported game."""

from collections.abc import Mapping
from typing import Any

from django import forms
from msgspec.structs import replace

from league.battles.imported import imported_report, midday, scenario_ids
from league.battles.models import Battle
from league.battles.report_form import YEARS
from league.battles.reports import BattleReport
from league.battles.side_forms import RESULTS
from league.site.fields import date_picker
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.squad import MAX_NAME


class ImportedResultForm(forms.Form):
    day = forms.DateField(label="Date", required=False, widget=date_picker())
    scenario = forms.CharField(required=False, max_length=MAX_NAME)

    def __init__(self, data: Mapping[str, Any] | None, battle: Battle) -> None:
        super().__init__(data, initial={"day": battle.day, "scenario": battle.scenario_name})
        self.battle = battle
        for side in battle.sides.all():
            field = forms.ChoiceField(label=side.name, choices=RESULTS, initial=side.result)
            self.fields[f"result-{side.entry_id}"] = field

    def report(self) -> BattleReport:
        """Return what the form says, or raise Refused."""
        refuse(Problem("bad-input", f"{self[name].label}: {errors[0]}") for name, errors in self.errors.items())
        battle, answers, day = self.battle, self.cleaned_data, self.cleaned_data["day"]
        if day and day.year not in YEARS:
            raise Refused.because(f"Date: the year must be {YEARS.start} or later.", "bad-input")
        return imported_report(
            (replace(side, result=answers[f"result-{side.entry}"]) for side in battle.report.sides),
            midday(day, battle.campaign.zone) if day and day != battle.day else battle.report.played_at,
            undated=day is None,
            scenario=answers["scenario"],
            known=scenario_ids(battle.pack),
        )
