from typing import Any, cast

from django import forms

from league.captives.selectors import Captor
from league.captives.services import Terms
from rosters.models import Squad
from rules.engine.commands import Fate
from rules.engine.squad import MAX_FUNDS


class TermsForm(forms.Form):
    """What one captor might do with a captive of `squad`."""

    fate = forms.ChoiceField(
        label="What becomes of the captive",
        widget=forms.RadioSelect,
        error_messages={"required": "Choose one.", "invalid_choice": "That is no longer possible. Choose again."},
    )
    ransom = forms.IntegerField(min_value=0, max_value=MAX_FUNDS, required=False)

    def __init__(self, squad: Squad, captor: Captor, data: Any = None) -> None:
        super().__init__(data, auto_id=f"id_{captor.squad.pk}_%s")
        self.captor = captor.squad
        pack = squad.pack
        choices = [
            ("ransomed", "Ransom for the amount below"),
            *((f"exchanged:{c.member.key}", f"Exchange for {c.member.name}") for c in captor.exchangeable),
            ("released", "Release for nothing"),
            ("sold", f"Sell for D6 × {pack.money(pack.tables.captive_price)}; the captor keeps the gear"),
        ]
        if captor.may_sacrifice:
            words = pack.words
            choices.append(("sacrificed", f"Sacrifice for the {words.leader}'s {words.xp}; the captor keeps the gear"))
        cast(forms.ChoiceField, self.fields["fate"]).choices = choices
        self.fields["ransom"].label = "Amount"
        self.fields["ransom"].help_text = f"{squad.name} pays a ransom, and has {pack.money(squad.funds)}."

    def clean(self) -> None:
        if self.cleaned_data.get("fate") == "ransomed" and self.cleaned_data.get("ransom", 0) is None:
            self.add_error("ransom", "Say how much the ransom is.")

    @property
    def terms(self) -> Terms:
        fate, _, exchange_for = self.cleaned_data["fate"].partition(":")
        return Terms(self.captor.pk, cast(Fate, fate), self.cleaned_data["ransom"], exchange_for)


class AcceptForm(forms.Form):
    offer = forms.IntegerField()
