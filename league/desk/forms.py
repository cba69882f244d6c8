from typing import Any

from django import forms
from django.db.models import QuerySet

from league.accounts.models import User
from league.campaigns.models import MAX_NOTE, new_token
from rules.engine.squad import MAX_NAME


class AnnouncementForm(forms.Form):
    text = forms.CharField(label="Announcement", max_length=MAX_NOTE, widget=forms.Textarea({"rows": 5}))


class HandOverForm(forms.Form):
    successor = forms.ModelChoiceField(User.objects.none(), label="Hand it to", empty_label="Choose someone")

    def __init__(self, data: Any, successors: QuerySet[User]) -> None:
        super().__init__(data)
        self.fields["successor"].queryset = successors  # type: ignore[attr-defined]


class RemoveOrganiserForm(forms.Form):
    target = forms.IntegerField()


class SeasonForm(forms.Form):
    name = forms.CharField(label="Name of the new season", max_length=MAX_NAME)
    invite_token = forms.RegexField(r"^[-\w]{22}\Z", initial=new_token, required=False, widget=forms.HiddenInput)


class OrganiserActionForm(forms.Form):
    """One of the buttons on the organiser's tab. `target` is the id of what it is about, or `subject` its key."""

    ACTIONS = (
        *("renew", "open", "close", "remind", "remind-all", "confirm", "decide", "decide-all", "approve", "retry"),
        *("clear", "finish", "reopen"),
    )

    action = forms.ChoiceField(choices=[(action, action) for action in ACTIONS])
    target = forms.IntegerField(required=False)
    subject = forms.CharField(required=False, help_text="For a button that acts on several, their keys, with spaces.")
    version = forms.IntegerField(required=False, help_text="Of a report, as it was shown.")
