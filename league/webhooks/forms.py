from collections.abc import Iterable

from django import forms
from django.utils.html import format_html

from league.campaigns.kinds import EventKind
from league.webhooks.models import MAX_URL

# What most bots want, which comes first.
USUAL_KINDS = (
    EventKind.TABLE_CHANGED,
    EventKind.BATTLE_REPORTED,
    EventKind.BATTLE_CONFIRMED,
    EventKind.BATTLE_CORRECTED,
    EventKind.FIXTURES_DRAWN,
    EventKind.ENTRY_JOINED,
    EventKind.ANNOUNCEMENT,
)


def _labelled(kinds: Iterable[EventKind]) -> list[tuple[str, str]]:
    """Each leads with the name that the bot will be sent."""
    return [
        (kind.value, format_html("<span><code>{}</code><br><small>{}</small></span>", kind.value, kind.label))
        for kind in kinds
    ]


class WebhookForm(forms.Form):
    url = forms.CharField(
        label="URL",
        max_length=MAX_URL,
        help_text="Where your bot or website listens, such as https://example.org/musterbook",
        widget=forms.URLInput(attrs={"autocomplete": "off"}),
    )
    kinds = forms.MultipleChoiceField(
        label="Send only these, or tick none for all",
        choices=_labelled([*USUAL_KINDS, *sorted(set(EventKind) - set(USUAL_KINDS))]),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
