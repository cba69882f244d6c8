from typing import Any

from django import forms

from league.notices.models import MAX_WEBHOOK_URL
from league.notices.topics import POSTED, Topic

EXAMPLES = {
    Topic.WAITING: "Reports, disputes, captives, dice, challenges",
    Topic.FIXTURES: "Drawn, moved or called off",
    Topic.RESULTS: "Once they are confirmed",
    Topic.RULINGS: "Those that touch my squad",
    Topic.ANNOUNCEMENTS: "From an organiser",
}


class ChoicesForm(forms.Form):
    shown = forms.MultipleChoiceField(choices=Topic.choices, required=False)
    mailed = forms.MultipleChoiceField(choices=Topic.choices, required=False)

    def rows(self) -> list[dict[str, Any]]:
        shown, mailed = self["shown"].value(), self["mailed"].value()
        return [
            {"topic": topic, "examples": examples, "shown": topic in shown, "mailed": topic in mailed}
            for topic, examples in EXAMPLES.items()
        ]


class ChannelForm(forms.Form):
    url = forms.CharField(
        label="Webhook URL",
        required=False,
        max_length=MAX_WEBHOOK_URL,
        help_text="In Discord: Edit Channel, Integrations, Webhooks, New Webhook, Copy Webhook URL.",
        widget=forms.URLInput(attrs={"autocomplete": "off"}),
    )
    topics = forms.MultipleChoiceField(
        label="What to post", choices=list(POSTED.items()), required=False, widget=forms.CheckboxSelectMultiple
    )
