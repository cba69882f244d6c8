from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from django import forms

from rules.engine.procedures.procedure import Input, Procedure

MAX_SUBJECT = 60


def _field_for(wanted: Input) -> forms.Field:
    if wanted.flag:
        return forms.BooleanField(label=wanted.label, initial=bool(wanted.default), required=False)
    if wanted.options:
        choices = [(option.value, option.name) for option in wanted.options]
        return forms.TypedChoiceField(label=wanted.label, initial=wanted.default, choices=choices, coerce=int)
    return forms.IntegerField(label=wanted.label, initial=wanted.default, min_value=wanted.least, max_value=wanted.most)


class InputsForm(forms.Form):
    """A procedure's inputs. Until there is `data`, it is bound to their defaults."""

    def __init__(self, procedure: Procedure, data: Mapping[str, Any]) -> None:
        self.procedure = procedure
        given = dict(data.items()) or {wanted.id: wanted.default for wanted in procedure.inputs}
        # A link says 0 where a form leaves the box out.
        unticked = {wanted.id for wanted in procedure.inputs if wanted.flag and str(given.get(wanted.id)) == "0"}
        super().__init__({name: value for name, value in given.items() if name not in unticked})
        self.fields |= {wanted.id: _field_for(wanted) for wanted in procedure.inputs}

    @property
    def inputs(self) -> dict[str, int]:
        return {wanted.id: int(self.cleaned_data[wanted.id]) for wanted in self.procedure.inputs}


class BeginForm(forms.Form):
    note = forms.CharField(label="For whom (optional)", max_length=MAX_SUBJECT, required=False)
    token = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)


class ContinueForm(forms.Form):
    after = forms.IntegerField(min_value=1, max_value=2**62)
    choice = forms.CharField(required=False)
    stop = forms.BooleanField(required=False)
