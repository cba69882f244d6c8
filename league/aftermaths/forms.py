from typing import Any

from django import forms

from rules.engine.dice import Roll

FACES = [(face, str(face)) for face in range(1, 7)]
LARGEST_ID = 2**63 - 1


class AnswerForm(forms.Form):
    choice = forms.CharField()
    option = forms.CharField()
    text = forms.CharField(required=False)


class UndoForm(forms.Form):
    position = forms.IntegerField()


class CountersignForm(forms.Form):
    up_to = forms.IntegerField(min_value=0, max_value=LARGEST_ID)


class RollForm(forms.Form):
    """A face for each die of a roll. It names the roll, so that a repeat cannot be taken for the next one."""

    purpose = forms.CharField(widget=forms.HiddenInput)
    index = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, roll: Roll, data: Any = None) -> None:
        super().__init__(data, initial={"purpose": roll.purpose, "index": roll.index})
        for number in range(1, roll.count + 1):
            self.fields[f"die{number}"] = forms.TypedChoiceField(
                label=f"Die {number}",
                choices=FACES,
                coerce=int,
                widget=forms.RadioSelect,
                error_messages=dict.fromkeys(["required", "invalid_choice"], "Choose the face that this die shows."),
            )

    @property
    def faces(self) -> list[int]:
        return [self.cleaned_data[field.name] for field in self.visible_fields()]
