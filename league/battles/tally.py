"""A small count that takes one tap: a toggle, a row of pips, or pips and a box for more."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms

# As many thumb-sized pips as fit beside their label at 360 px.
PIPS_IN_A_ROW = 6
PIPS_BESIDE_A_BOX = 4


class TallyWidget(forms.Widget):
    template_name = "battles/tally.html"

    def __init__(self, label: str, most: int) -> None:
        super().__init__()
        self.label, self.most = label, most

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        has_box = self.most >= PIPS_IN_A_ROW
        pips = [str(pip) for pip in range(PIPS_BESIDE_A_BOX if has_box else self.most + 1)]
        return {
            "name": name,
            "label": self.label,
            "most": self.most,
            "value": str(value or 0),
            "pips": pips,
            "has_box": has_box,
        }

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(f"{name}-more") or data.get(name)


class TallyField(forms.IntegerField):
    """From 0 to `most`; 0 if nothing was tapped."""

    def __init__(self, label: str, most: int) -> None:
        messages = dict.fromkeys(["invalid", "min_value", "max_value"], f"Give a whole number from 0 to {most}.")
        super().__init__(
            label=label,
            min_value=0,
            max_value=most,
            required=False,
            widget=TallyWidget(label, most),
            error_messages=messages,
        )

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def tallies(kind: str, ids: Iterable[str]) -> dict[str, int]:
    """Count a list of ids, under the names of the fields that ask for each: KIND-ID."""
    return {f"{kind}-{key}": copies for key, copies in Counter(ids).items()}


def tallied(answers: Mapping[str, Any], kind: str) -> tuple[str, ...]:
    """The reverse of `tallies`."""
    counts = {name.removeprefix(f"{kind}-"): n for name, n in answers.items() if name.startswith(f"{kind}-")}
    return tuple(Counter(counts).elements())
