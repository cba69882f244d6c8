from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from rules.engine.procedures.orders import MAX_TEXT, Column, OrderForm, Row

# Rows come into view in batches, each in a fold of its own, so that adding one needs no script.
FIELDS_IN_A_BATCH = 12


def _field_for(column: Column) -> forms.Field:
    """The engine checks the values, and says which row is wrong."""
    if not column.allowed:
        return forms.CharField(label=column.label, required=False, max_length=MAX_TEXT)
    widget = forms.Select(choices=[("", "-"), *((value, value) for value in column.allowed)])
    return forms.CharField(label=column.label, required=False, max_length=MAX_TEXT, widget=widget)


class RowsForm(forms.Form):
    def __init__(self, data: QueryDict | None, orders: OrderForm, rows: Sequence[Row]) -> None:
        initial = {f"{name}-{number}": value for number, row in enumerate(rows, 1) for name, value in row.items()}
        super().__init__(data, initial=initial)
        self.orders, self.numbers = orders, range(1, orders.most_rows + 1)
        self.fields |= {f"{col.id}-{number}": _field_for(col) for number in self.numbers for col in orders.columns}

    def batches(self) -> list[dict[str, Any]]:
        rows = [(number, [self[f"{col.id}-{number}"] for col in self.orders.columns]) for number in self.numbers]
        size = max(1, FIELDS_IN_A_BATCH // len(self.orders.columns))
        batches = [rows[start : start + size] for start in range(0, len(rows), size)]
        return [{"rows": batch, "is_used": any(f.value() for _, row in batch for f in row)} for batch in batches]

    @property
    def rows(self) -> list[Row]:
        # A page shows a run of spaces as one, and what it shows must be what was hashed.
        columns, data = self.orders.columns, {name: " ".join(text.split()) for name, text in self.cleaned_data.items()}
        return [{column.id: data[f"{column.id}-{number}"] for column in columns} for number in self.numbers]


class ShowForm(forms.Form):
    entry_id = forms.IntegerField()
    key = forms.CharField()
    part = forms.CharField()
