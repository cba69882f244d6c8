"""The forms that set the scoring and adjust an entry's points."""

import secrets
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib.humanize.templatetags.humanize import ordinal as ordinal_of
from django.http import QueryDict
from django.utils.text import capfirst

from league.standings.organising import MAX_ADJUSTMENT, MAX_REASON
from league.standings.scoring import (
    MAX_BEST_OF,
    MAX_BONUSES,
    MAX_POINTS,
    POINTS_FOR,
    Bonus,
    Scoring,
    leader_down_name,
    painted_name,
)
from league.standings.tie_breaks import TIE_BREAKS, tie_breaks_on_offer
from rules.engine.pack.pack import Pack
from rules.engine.squad import MAX_NAME

BLANK_BONUSES = 2
LATER = [str(ordinal_of(place)) for place in range(7, len(TIE_BREAKS) + 1)]
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", *LATER)


def _points(label: str | None = None, help_text: str = "", *, required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=-MAX_POINTS, max_value=MAX_POINTS, required=required
    )


class BonusForm(forms.Form):
    """One of the organiser's own. A blank one carries its key already, so a form sent twice adds it once."""

    key = forms.RegexField(r"^[0-9a-z-]{1,20}\Z", initial=lambda: secrets.token_hex(4), widget=forms.HiddenInput)
    name = forms.CharField(label="Bonus", max_length=MAX_NAME, required=False)
    points = _points("Points", required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("name") and "points" in self.cleaned_data and self.cleaned_data["points"] is None:
            self.add_error("points", "Say what it is worth.")


class ScoringForm(forms.Form):
    win = _points("Win")
    draw = _points("Draw")
    loss = _points("Loss")
    bye = _points("Bye")
    forfeit_received = _points("Opponent forfeits")
    forfeit_given = _points("You forfeit")
    leader_down = _points()
    objective = _points("Objective")
    painted = _points()
    best_of = forms.IntegerField(
        help_text="A number of results, with byes and forfeits among them. Leave it empty to count them all.",
        min_value=1,
        max_value=MAX_BEST_OF,
        required=False,
    )

    def __init__(self, data: QueryDict | None, scoring: Scoring, pack: Pack) -> None:
        super().__init__(data, initial={name: getattr(scoring, name) for name in self.base_fields})
        words = pack.words
        # Points that are set stay in view, since games under earlier scenarios may have earned them.
        if not (scoring.objective or any(scenario.objective for scenario in pack.scenarios.values())):
            del self.fields["objective"]
        if pack.has_squads:
            self.fields["leader_down"].label = leader_down_name(words)
        else:
            del self.fields["leader_down"]
        self.fields["painted"].label = painted_name(words)
        self.fields["best_of"].label = f"Count only each {words.squad}'s best"
        choices = [
            ("", "None"),
            *((name, capfirst(tie_break.name)) for name, tie_break in tie_breaks_on_offer(pack).items()),
        ]
        for ordinal in ORDINALS[: len(choices) - 1]:
            self.fields[ordinal.lower()] = forms.ChoiceField(label=ordinal, choices=choices, required=False)
        self.initial = {**self.initial, **dict(zip(map(str.lower, ORDINALS), scoring.tie_breaks, strict=False))}

        rows: list[dict[str, Any]] = [{"key": b.key, "name": b.name, "points": b.points} for b in scoring.own_bonuses]
        if data is None:
            rows = [*rows, *[{}] * BLANK_BONUSES][:MAX_BONUSES]
            self.bonuses = [BonusForm(initial=row, prefix=f"bonus{index}") for index, row in enumerate(rows)]
        else:
            prefixes = (f"bonus{index}" for index in range(MAX_BONUSES))
            self.bonuses = [BonusForm(data, prefix=prefix) for prefix in prefixes if f"{prefix}-key" in data]

    @property
    def tie_break_fields(self) -> list[forms.BoundField]:
        return [self[ordinal.lower()] for ordinal in ORDINALS if ordinal.lower() in self.fields]

    def is_valid(self) -> bool:
        return super().is_valid() and all(bonus.is_valid() for bonus in self.bonuses)

    def scoring(self) -> Scoring:
        """Read a valid form."""
        told = self.cleaned_data
        return Scoring(
            **{name: told[name] for name in POINTS_FOR if name in told},
            own_bonuses=tuple(Bonus(**bonus.cleaned_data) for bonus in self.bonuses if bonus.cleaned_data["name"]),
            best_of=told["best_of"],
            tie_breaks=tuple(name for field in self.tie_break_fields if (name := told[field.name])),
        )


class AdjustmentForm(forms.Form):
    points = forms.IntegerField(
        min_value=-MAX_ADJUSTMENT, max_value=MAX_ADJUSTMENT, help_text="To take points away, start with a minus sign."
    )
    reason = forms.CharField(
        max_length=MAX_REASON, help_text="The whole campaign can read it.", widget=forms.Textarea({"rows": 2})
    )
    token = forms.UUIDField(initial=uuid4, required=False, widget=forms.HiddenInput)
