from django import forms

from league.campaigns.models import MAX_NOTE


class AdoptionForm(forms.Form):
    stamp = forms.CharField(required=False, help_text="Names the draft that was previewed.")
    reason = forms.CharField(
        required=False,
        max_length=MAX_NOTE,
        help_text="Everyone in the campaign can read it.",
        widget=forms.Textarea({"rows": 2}),
    )
