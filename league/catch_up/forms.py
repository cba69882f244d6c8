from typing import Any, cast

from django import forms
from django.utils.text import capfirst

from league.campaigns.models import Campaign
from league.catch_up.sums import yardstick
from rules.engine.pack.pack import Pack
from rules.engine.squad import MAX_FUNDS


class RuleForm(forms.Form):
    catch_up = forms.ChoiceField(widget=forms.RadioSelect)
    catch_up_per_game = forms.IntegerField(min_value=0, max_value=MAX_FUNDS)
    catch_up_percent = forms.IntegerField(min_value=0, max_value=100)
    catch_up_cap = forms.IntegerField(label="Cap", min_value=0, max_value=MAX_FUNDS)

    def __init__(self, data: Any, pack: Pack, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        words, measure = pack.words, yardstick(pack)
        ways = dict(Campaign.CatchUp.choices)
        ways[Campaign.CatchUp.RATING] = f"A share of the gap to the others' average {measure}"
        cast(forms.ChoiceField, self.fields["catch_up"]).choices = list(ways.items())
        self.fields["catch_up"].label = f"Catch-up {words.money}"
        self.fields["catch_up_per_game"].label = f"{capfirst(words.money)} for each game behind"
        self.fields["catch_up_percent"].label = f"Share of the {measure} gap, in per cent"
        self.fields["catch_up_cap"].help_text = f"The most that one {words.squad} can have in all."
