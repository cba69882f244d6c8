"""What a phone sends with the report form's answers."""

from datetime import timedelta

from django import forms
from django.http import QueryDict
from django.utils import timezone

from league.battles.report_form import time_answers
from league.campaigns.models import Campaign

TEN_YEARS = int(timedelta(days=3650).total_seconds())


class HandInForm(forms.Form):
    token = forms.UUIDField()
    owner = forms.IntegerField(help_text="The user who tracked it.")
    age = forms.IntegerField(
        min_value=0, max_value=TEN_YEARS, help_text="Seconds since it was played: a phone's own date may be wrong."
    )
    nonce = forms.CharField(required=False)

    def answers(self, sent: QueryDict, campaign: Campaign) -> QueryDict:
        """Return the rest of what was sent, with the time played."""
        answers = sent.copy()
        for name in (*self.fields, "csrfmiddlewaretoken"):
            answers.pop(name, None)
        played_at = timezone.now() - timedelta(seconds=self.cleaned_data["age"])
        for name, answer in time_answers(played_at, campaign.zone).items():
            answers[name] = answer
        return answers
