from collections.abc import Sequence
from typing import Any

from django import forms

from league.site.fields import IdField
from rules.engine.dice import Roll

FACES = [(face, str(face)) for face in range(1, 7)]


class AnswerForm(forms.Form):
    choice = forms.CharField()
    option = forms.CharField()
    text = forms.CharField(required=False)


class UndoForm(forms.Form):
    position = forms.IntegerField()


class CountersignForm(forms.Form):
    up_to = IdField()


class RollsForm(forms.Form):
    """A face for each die of some rolls. A field is named for its roll, so it cannot be taken for another's."""

    def __init__(self, rolls: Sequence[Roll], data: Any = None) -> None:
        super().__init__(data)
        self.rolls = rolls
        for roll in rolls:
            for number, name in enumerate(_names(roll), 1):
                self.fields[name] = forms.TypedChoiceField(
                    label=f"Die {number}",
                    choices=FACES,
                    coerce=int,
                    widget=forms.RadioSelect,
                    error_messages=dict.fromkeys(
                        ["required", "invalid_choice"], "Choose the face that this die shows."
                    ),
                )

    @property
    def by_roll(self) -> list[tuple[Roll, list[forms.BoundField]]]:
        return [(roll, [self[name] for name in _names(roll)]) for roll in self.rolls]

    @property
    def faces(self) -> dict[str, list[int]]:
        return {roll.key: [self.cleaned_data[name] for name in _names(roll)] for roll in self.rolls}


def _names(roll: Roll) -> list[str]:
    return [f"{roll.key}:{number}" for number in range(1, roll.count + 1)]
