from django import forms

from league.campaigns.models import Campaign
from rules.engine.squad import MAX_FUNDS


class RuleForm(forms.Form):
    catch_up = forms.ChoiceField(label="Catch-up credits", choices=Campaign.CatchUp, widget=forms.RadioSelect)
    catch_up_per_game = forms.IntegerField(label="Credits for each game behind", min_value=0, max_value=MAX_FUNDS)
    catch_up_percent = forms.IntegerField(label="Share of the rating gap, in per cent", min_value=0, max_value=100)
    catch_up_cap = forms.IntegerField(
        label="Cap", min_value=0, max_value=MAX_FUNDS, help_text="The most that one squad can have in all."
    )
