"""Fields and widgets that the forms of several subjects use."""

from typing import Any

from django import forms

LARGEST_ID = 2**63 - 1


class IdField(forms.IntegerField):
    """A row's id, as a button or a hidden field sends it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_ID, **options)


def date_picker() -> forms.DateInput:
    """A browser's own takes this format, whatever it shows."""
    return forms.DateInput({"type": "date"}, "%Y-%m-%d")


def time_picker() -> forms.TimeInput:
    return forms.TimeInput({"type": "time"}, "%H:%M")
