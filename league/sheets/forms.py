"""Uploading a sheet, and saying how to read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict

from league.campaigns.models import Entry
from league.sheets.names import Name, Target
from league.sheets.plans import Choices, Plan
from league.sheets.reading.cells import MAX_BYTES, Worksheet
from league.sheets.reading.columns import Layout, Role, find_layout, layout_under
from league.sheets.reading.files import TOO_LARGE
from league.sheets.reading.inference import infer_layout

ROLES = [
    (Role.IGNORED, "Not used"),
    (Role.DATE, "Date"),
    (Role.SCENARIO, "Scenario"),
    (Role.SIDE, "A side"),
    (Role.WINNER, "Winner"),
    (Role.LOSER, "Loser"),
    (Role.RESULT, "Result: 3-1, or W, L, D"),
    (Role.SCORE, "A side's score"),
    (Role.MATCH, "All the sides: A v B"),
    (Role.PLAYER, "A side's player"),
    (Role.TEAM, "A side's alliance"),
    (Role.DRAWN, "A tick for a draw"),
]
# Every list of squads is repeated for every name, so in a large campaign it has only the near ones.
MOST_OPTIONS = 10_000
MOST_COLUMN_FIELDS = 2000
NEW = "new:"


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Results sheet",
        help_text="CSV or .xlsx, with a row for each game. You check how it was read before anything is imported.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,.xlsm"}),
    )

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > MAX_BYTES:
            raise forms.ValidationError(TOO_LARGE)
        return self.cleaned_data["file"]


@dataclass(frozen=True)
class WorksheetFields:
    name: str
    is_read: bool
    used: forms.BoundField
    header: forms.BoundField
    columns: list[forms.BoundField]


def _letter(column: int) -> str:
    return (_letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _value(target: Target) -> str:
    return f"{NEW}{target}" if isinstance(target, str) else str(target)


def _field_for(name: Name) -> str:
    return f"name-{sha256(name.key.encode()).hexdigest()[:12]}"


class ReadingForm(forms.Form):
    """A column or a name that is not sent stays as it was."""

    order = forms.ChoiceField(
        label="In a date such as 03/04/2026",
        choices=[("dmy", "The day comes first: 3 April"), ("mdy", "The month comes first: 4 March")],
        widget=forms.RadioSelect,
        required=False,
    )
    without_bad_rows = forms.BooleanField(label="Import without these rows", required=False)

    def __init__(self, data: QueryDict | None, worksheets: Sequence[Worksheet], choices: Choices, plan: Plan) -> None:
        initial = {"order": choices.order, "without_bad_rows": choices.without_bad_rows}
        super().__init__(data, initial=initial, label_suffix="")
        self.worksheets, self.earlier, self.plan = worksheets, choices, plan
        for at, (worksheet, layout) in enumerate(zip(worksheets, choices.layouts, strict=True)):
            self.fields[f"use-{at}"] = forms.BooleanField(
                label=f"Read '{worksheet.name}'", initial=layout is not None, required=False
            )
            self.fields[f"header-{at}"] = forms.IntegerField(
                label="Row of the headings",
                help_text="0 if there are none.",
                initial=layout and layout.header,
                min_value=0,
                max_value=worksheet.rows[-1].number,
                required=False,
            )
            if layout and len(self.fields) < MOST_COLUMN_FIELDS:
                self._add_columns(at, worksheet, layout)
        lists_all = len(plan.names) * len(plan.entries) <= MOST_OPTIONS
        for name in plan.names:
            self._add_name(name, plan.entries if lists_all else [])

    def _add_columns(self, at: int, worksheet: Worksheet, layout: Layout) -> None:
        header = next((row for row in worksheet.rows if row.number == layout.header), None)
        below = [row for row in worksheet.rows[:200] if row.number > layout.header]
        for column, role in enumerate(layout.roles):
            heading = header.at(column) if header else ""
            samples = [text[:30] for text in dict.fromkeys(row.at(column) for row in below) if text][:2]
            if heading or samples or role:
                self.fields[f"column-{at}-{column}"] = forms.ChoiceField(
                    label=f"{_letter(column)}: {heading[:40]}" if heading else f"Column {_letter(column)}",
                    help_text=" · ".join(samples) or "Empty",
                    choices=ROLES,
                    initial=role,
                    required=False,
                )

    def _add_name(self, name: Name, others: Sequence[Entry]) -> None:
        near = [name.known] if name.known else name.nearest
        new = [] if name.known else [(_value(name.text), f"A new {self.plan.words.squad} of this name")]
        groups = {
            "Nearest": [(str(entry.pk), entry.name) for entry in near],
            "Another spelling of": [(_value(text), text) for text in name.alike],
            f"Other {self.plan.words.squads}": [(str(entry.pk), entry.name) for entry in others if entry not in near],
        }
        self.fields[_field_for(name)] = forms.ChoiceField(
            label=name.text,
            choices=[*new, *((title, options) for title, options in groups.items() if options)],
            initial=_value(name.target),
            required=False,
        )

    def worksheet_fields(self) -> Iterator[WorksheetFields]:
        for at, (worksheet, layout) in enumerate(zip(self.worksheets, self.earlier.layouts, strict=True)):
            columns = [self[name] for name in self.fields if name.startswith(f"column-{at}-")]
            yield WorksheetFields(worksheet.name, bool(layout), self[f"use-{at}"], self[f"header-{at}"], columns)

    def name_fields(self) -> list[tuple[Name, forms.BoundField]]:
        """Those that need a look come first."""
        return [(name, self[_field_for(name)]) for name in sorted(self.plan.names, key=lambda name: bool(name.known))]

    def choices(self) -> Choices:
        targets = dict(self.earlier.targets)
        for name in self.plan.names:
            if (value := self.cleaned_data[_field_for(name)]) and value != _value(name.target):
                targets[name.key] = value.removeprefix(NEW) if value.startswith(NEW) else int(value)
        return Choices(
            layouts=tuple(map(self._layout, range(len(self.worksheets)))),
            order=self.cleaned_data["order"] or None,
            targets=targets,
            without_bad_rows=self.cleaned_data["without_bad_rows"],
        )

    def _layout(self, at: int) -> Layout | None:
        worksheet, earlier, header = self.worksheets[at], self.earlier.layouts[at], self.cleaned_data[f"header-{at}"]
        if len(self.worksheets) > 1 and not self.cleaned_data[f"use-{at}"]:
            return None
        if earlier is None:
            return find_layout(worksheet) or infer_layout(worksheet)
        sent = {name: value for name, value in self.cleaned_data.items() if name in self.data}
        roles = tuple(Role(sent.get(f"column-{at}-{column}", role)) for column, role in enumerate(earlier.roles))
        layout = Layout(earlier.header if header is None else header, roles)
        row = next((row for row in worksheet.rows if row.number == layout.header != earlier.header), None)
        return layout_under(row, worksheet) if row and layout.lack else layout
