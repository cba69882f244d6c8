"""A field for each of a book's settings."""

from django import forms
from django.http import QueryDict
from django.utils.html import format_html

from league.house_rules.drafting import HouseRules
from rules.engine.pack.setting_values import default_of
from rules.engine.pack.settings import Figure, Setting


class RuleSettingsForm(forms.Form):
    """Each field carries the value that the page showed, so an old page never undoes what it did not change."""

    def __init__(self, data: QueryDict | None, rules: HouseRules) -> None:
        self.defaults = {key: default_of(rules.book, setting) for key, setting in rules.book.settings.items()}
        super().__init__(data, initial=self.defaults | rules.overlay.settings)
        for key, setting in rules.book.settings.items():
            self.fields[key] = _figure_field(setting, setting.figure) if setting.figure else _readings_field(setting)

    def applied_to(self, settings: dict[str, str]) -> dict[str, str]:
        """Return the settings with this form's changes. A blank, or the book's default, leaves no key."""
        typed = {key: self.cleaned_data[key] for key in self.changed_data}
        kept = {key: value for key, value in settings.items() if key not in typed}
        return kept | {
            key: str(v) for key, v in typed.items() if v is not None and str(v) not in ("", self.defaults[key])
        }


def _figure_field(setting: Setting, figure: Figure) -> forms.Field:
    span = f"Enter a whole number from {figure.least:,} to {figure.most:,}."
    return forms.IntegerField(
        label=setting.name,
        help_text=setting.text,
        required=False,
        show_hidden_initial=True,
        min_value=figure.least,
        max_value=figure.most,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), span),
    )


def _readings_field(setting: Setting) -> forms.Field:
    book, *others = setting.readings
    marked = format_html('<span>{} <span class="badge">Default</span></span>', book.name)
    return forms.ChoiceField(
        label=setting.name,
        help_text=setting.text,
        required=False,
        show_hidden_initial=True,
        choices=[(book.id, marked), *((reading.id, reading.name) for reading in others)],
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "Choose one of these."},
    )
