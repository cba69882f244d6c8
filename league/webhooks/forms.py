from django import forms

from league.campaigns.kinds import EventKind
from league.webhooks.models import MAX_URL


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="URL",
        max_length=MAX_URL,
        help_text="Where your bot or website listens, such as https://example.org/musterbook",
        widget=forms.URLInput(attrs={"autocomplete": "off"}),
    )
    kinds = forms.MultipleChoiceField(
        label="Send only these, or tick none for all",
        choices=EventKind.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
