"""A table that is being typed: rows come and go between saves, and each keeps what was typed in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

from django import forms
from django.http import QueryDict
from msgspec.structs import replace

from league.house_rules.editors.tables.editable import Editable
from league.house_rules.editors.tables.row_forms import RowForm
from league.house_rules.editors.tables.spans import check_spans, lows_of
from rules.engine.pack.checks.limits import count_of
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import D6, Scale, describe_span
from rules.engine.pack.tables import InjuryRow
from rules.engine.pack.wording.rows import describe_row

MAX_ROWS = count_of("InjuryTable", "rows")
TOP = "rows"


@dataclass(frozen=True)
class Summary:
    span: str
    heading: str
    details: str
    chance: float | None = None


@dataclass
class Line:
    """A row's form. `key` is its prefix, and under it the page posts the keys of a further roll's rows."""

    key: str
    form: RowForm
    is_open: bool = False
    then: "list[Line]" = field(default_factory=list)
    summary: Summary | None = None
    printed: list[Summary] | None = None  # what the book has in its place, where that differs

    @property
    def has_errors(self) -> bool:
        return bool(self.form.errors) or any(line.has_errors for line in self.then)

    @property
    def must_show(self) -> bool:
        return self.is_open or self.has_errors or any(line.is_open for line in self.then)


class TableForm(forms.Form):
    """The table's own figures, and its `lines`. Only a save is checked: adding or removing a row reports nothing."""

    def __init__(self, data: QueryDict | None, editable: Editable, pack: Pack, book: Pack) -> None:
        contents = editable.contents_of(pack)
        self.action = data.get("action", "") if data else ""
        self.is_saving = self.action == "save"
        super().__init__(data if self.is_saving else None, initial=contents)
        self.editable, self.pack, self.rows = editable, pack, contents[editable.part]
        self.fields.update(editable.figures)
        if data is None:
            self.lines = self._lines_of(self.rows, editable.scale, TOP)
        else:
            self.initial = {name: data.get(name) for name in self.fields}
            self.lines = self._typed_lines(data, editable.scale, TOP)
        printed = editable.contents_of(book)
        self.printed_rows = printed.pop(editable.part)
        self.printed_figures = [(self[name].label, value) for name, value in printed.items() if value != contents[name]]
        self._summarise(self.lines, editable.scale, self.printed_rows)

    def _form(self, key: str, scale: Scale | None, initial: Any = (), data: Any = None) -> RowForm:
        return self.editable.row_form(data, pack=self.pack, scale=scale, rows=self.rows, prefix=key, initial=initial)

    def _lines_of(self, rows: Sequence[Any], scale: Scale | None, parent: str) -> list[Line]:
        lines = []
        for place, (row, low) in enumerate(zip(rows, _lows(rows, scale), strict=True)):
            key = f"{parent}_{place}"
            form = self._form(key, scale, self.editable.row_form.values_of(row) | {"low": low})
            lines.append(Line(key, form, then=self._lines_of(row.then, D6, key) if _rolls_on(row, parent) else []))
        return lines

    def _typed_lines(self, data: QueryDict, scale: Scale | None, parent: str) -> list[Line]:
        keys = [key for key in dict.fromkeys(data.getlist(parent)) if re.fullmatch(rf"{parent}_[0-9]{{1,4}}", key)]
        lines = []
        for key in keys[:MAX_ROWS]:
            form = self._form(key, scale, data=data)
            if not self.is_saving:
                form = self._form(key, scale, {field.name: field.data for field in form})
            may_roll_again = parent == TOP and form.may_roll_again
            lines.append(Line(key, form, then=self._typed_lines(data, D6, key) if may_roll_again else []))
        verb, _, target = self.action.partition(":")
        places = {line.key: place for place, line in enumerate(lines)}
        if verb == "remove" and target in places:
            del lines[places[target]]
            # The row that must take over its numbers.
            for line in lines[max(places[target] - 1, 0) :][:1]:
                line.is_open = True
        elif len(lines) < MAX_ROWS and ((verb == "after" and target in places) or self.action == f"under:{parent}"):
            key = next(key for n in count() if (key := f"{parent}_{n}") not in places)
            place = places.get(target, len(lines) - 1) + 1
            lines.insert(place, Line(key, self._form(key, scale), is_open=True))
            if place:
                lines[place - 1].is_open = True
        return lines

    def _row(self, line: Line, scale: Scale | None) -> tuple[int, Any] | None:
        """Return where the line begins and the row that it makes, if it makes one, without marking any mistake."""
        values = {field.html_name: field.value() for field in line.form}
        form = self._form(line.key, scale, data=values)
        then = [self._row(further, D6) for further in line.then]
        if not form.is_valid() or None in then:
            return None
        row = form.row()
        if then:
            row = replace(row, then=tuple(typed[1] for typed in then if typed))
        return form.cleaned_data.get("low", 0), row

    def _summary(self, low: int, row: Any, scale: Scale | None, *, is_last: bool) -> Summary:
        heading, details = describe_row(self.pack, row)
        if scale is None:
            return Summary("", heading, details)
        is_open = is_last and scale.is_open
        span = f"{low}+" if is_open else describe_span(low, row.up_to)
        return Summary(span, heading, details, scale.chance(low, row.up_to, is_last=is_open))

    def _summarise(self, lines: list[Line], scale: Scale | None, book: Sequence[Any]) -> None:
        printed = list(zip(_lows(book, scale), book, strict=True))
        for line in lines:
            if (typed := self._row(line, scale)) is None:
                self._summarise(line.then, D6, ())
                continue
            low, row = typed
            line.summary = self._summary(low, row, scale, is_last=line is lines[-1])
            if scale:
                theirs = [(start, old) for start, old in printed if start <= row.up_to and low <= old.up_to]
            else:
                theirs = [(start, old) for start, old in printed if old.test == row.test]
            if book and typed not in printed:
                line.printed = [self._summary(start, old, scale, is_last=old is book[-1]) for start, old in theirs]
            if line.then:
                self._summarise(line.then, D6, theirs[0][1].then if theirs else ())

    def clean(self) -> None:
        if self.editable.scale and not self.lines:
            raise forms.ValidationError("A table needs at least one row.")
        if mistakes := list(self._check(self.lines, self.editable.scale, "")):
            raise forms.ValidationError(list(dict.fromkeys(mistakes)))

    def _check(self, lines: list[Line], scale: Scale | None, where: str) -> Iterator[str]:
        for line in lines:
            if line.then:
                name = line.form["name"].value()
                yield from self._check(line.then, D6, f"{name or 'A row'}, on its further D6: ")
            if line.then and line.form.is_valid() and _has_outcome(line.form.row()):
                line.form.add_error(None, "Its further D6 decides what happens. Put the outcome on those rows.")
        is_whole = [line.form.is_valid() for line in lines]
        if not all(is_whole):
            yield "Nothing is saved yet: see the marked rows."
        elif scale:
            spans = [(line.form.cleaned_data["low"], line.form.cleaned_data["up_to"]) for line in lines]
            for place, mistake in check_spans(scale, spans):
                lines[place].form.add_error(None, mistake)
                # A gap or an overlap is as likely to be mended in the row above.
                lines[max(place - 1, 0)].is_open = True
                yield f"{where}{mistake}"

    @cached_property
    def first_opened(self) -> Line | None:
        """Where the page lands after a row is added or removed."""
        return next((one for line in self.lines for one in (line, *line.then) if one.is_open), None)

    @property
    def contents(self) -> dict[str, Any]:
        rows = (self._row(line, self.editable.scale) for line in self.lines)
        return {**self.cleaned_data, self.editable.part: tuple(typed[1] for typed in rows if typed)}


def _lows(rows: Sequence[Any], scale: Scale | None) -> list[int]:
    return lows_of(scale, [row.up_to for row in rows]) if scale else [0] * len(rows)


def _rolls_on(row: Any, parent: str) -> bool:
    return parent == TOP and isinstance(row, InjuryRow) and bool(row.then)


def _has_outcome(row: InjuryRow) -> bool:
    return row != InjuryRow(up_to=row.up_to, name=row.name, text=row.text)
