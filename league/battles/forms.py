"""The short forms that act on a report as it stands."""

from django import forms

from league.campaigns.models import MAX_NOTE
from rules.engine.problems import Problem, refuse


class VersionForm(forms.Form):
    """`version` is that of the report which the user was looking at."""

    version = forms.IntegerField(
        error_messages=dict.fromkeys(["required", "invalid"], "That page was incomplete. Try again from this one.")
    )

    def check(self) -> None:
        """Raise Refused unless the form is valid."""
        refuse(Problem("bad-input", str(error)) for errors in self.errors.values() for error in errors)


class ReasonForm(VersionForm):
    reason = forms.CharField(
        max_length=MAX_NOTE, error_messages={"required": "Give a reason, which the whole campaign can read."}
    )


class ConfirmForm(forms.Form):
    confirm = forms.IntegerField(help_text="A battle's id.")
    report_version = forms.IntegerField(help_text="As it was shown.")
