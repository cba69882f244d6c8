from typing import Any

from django import forms

from league.access import campaigns_of
from league.accounts.models import User
from league.accounts.tokens.models import Token

LIFETIMES = {7: "A week", 30: "30 days", 90: "90 days", 365: "A year"}


class TokenForm(forms.Form):
    name = forms.CharField(max_length=60, help_text="What will use it, such as “Discord bot”.")
    scope = forms.ChoiceField(label="What it may do", choices=Token.Scope, initial="read", widget=forms.RadioSelect)
    campaign: Any = forms.ModelChoiceField(
        None,
        required=False,
        empty_label="Everything of mine",
        help_text="A token for one campaign reaches nothing outside it.",
    )
    days = forms.TypedChoiceField(label="Expires after", choices=LIFETIMES, coerce=int, initial=90)

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        field: Any = self.fields["campaign"]
        field.queryset = campaigns_of(user).order_by("-created_at")
