from collections.abc import Iterable
from typing import Any

from django import forms

from league.campaigns.models import Entry
from league.challenges.models import MAX_MESSAGE
from league.fixtures.forms import AT_THE_TABLE, date_field, scenario_field
from league.site.fields import IdField
from rules.engine.pack.pack import Pack


class ChallengeForm(forms.Form):
    def __init__(self, data: Any, pack: Pack, opponents: Iterable[Entry]) -> None:
        super().__init__(data)
        names = [(entry.pk, f"{entry.name} ({entry.player or 'no player'})") for entry in opponents]
        self.fields["opponent_id"] = forms.TypedChoiceField(
            label="Opponent", coerce=int, choices=[("", f"Choose {pack.words.a_squad}"), *names]
        )
        self.fields["day"] = date_field("Date")
        self.fields["scenario"] = scenario_field(pack, "Scenario", [AT_THE_TABLE], "Chosen")
        self.fields["message"] = forms.CharField(
            required=False, max_length=MAX_MESSAGE, help_text="Optional. Anyone who can read the campaign sees it."
        )


class AnswerForm(forms.Form):
    action = forms.ChoiceField(choices=[(name, name) for name in ("accept", "decline", "withdraw")])
    challenge = IdField()
