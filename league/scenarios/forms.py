from typing import Any

from django import forms

from league.campaigns.models import MAX_NOTE
from rules.engine.aftermath.rewards import experience_in
from rules.engine.names import describe_dice
from rules.engine.pack.catalogue import Prize, Rewards, Scenario
from rules.engine.pack.checks.limits import MAX_PRIZE, MAX_SHARDS, MAX_XP
from rules.engine.pack.pack import Pack
from rules.engine.squad import MAX_NAME

BLANK = Scenario(id="", name="")
RESULTS = ("win", "draw", "loss")
BOOK_XP = {
    "survival": "For surviving",
    "leading": "For leading the winners",
    "kill": "For each kill by a {words.hero}",
    "objective": "For the objective",
}
XP = {**BOOK_XP, "winning": "For each winner who survives"}


class ScenarioForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME)
    text = forms.CharField(
        label="Rules",
        max_length=MAX_NOTE,
        help_text="How to set up, who starts, and how the game is won.",
        widget=forms.Textarea({"rows": 6}),
    )
    objective = forms.CharField(required=False, max_length=2 * MAX_NAME)
    smaller_defends = forms.BooleanField(required=False)

    def __init__(self, data: Any, pack: Pack, scenario: Scenario = BLANK) -> None:
        super().__init__(data, initial={name: getattr(scenario, name) for name in self.base_fields})
        self.pack, self.scenario_id = pack, scenario.id
        words = pack.words
        self.fields[
            "objective"
        ].help_text = f'If it has one, finish "A {words.hero} who…", as in "carried the relic off the table".'
        self.fields["smaller_defends"].label = f"The {words.squad} with fewer models defends"
        for source, label in XP.items():
            figures = experience_in(pack, scenario) if source in BOOK_XP else scenario.rewards
            self._add_figure(f"{source}_xp", label.format(words=words), getattr(figures, source), MAX_XP)
        if dice := pack.tables.experience.survival_dice:
            survival = self.fields["survival_xp"]
            survival.required, survival.initial = False, scenario.rewards.survival
            usual = describe_dice(dice, pack.tables.experience.survival)
            survival.help_text = f"Leave it blank for the book's {usual}."
        for result in RESULTS:
            prize, currency = getattr(scenario.rewards, result), pack.ruleset.currency.strip()
            self._add_figure(f"{result}_funds", f"Money for a {result} ({currency})", prize.funds, MAX_PRIZE)
            if pack.plays("shards"):
                self._add_figure(f"{result}_shards", f"Shards for a {result}", prize.shards, MAX_SHARDS)

    def _add_figure(self, name: str, label: str, initial: int, most: int) -> None:
        self.fields[name] = forms.IntegerField(label=label, initial=initial, min_value=0, max_value=most)

    @property
    def xp_fields(self) -> list[forms.BoundField]:
        return [self[f"{source}_xp"] for source in XP]

    @property
    def prize_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.endswith(("_funds", "_shards"))]

    @property
    def scenario(self) -> Scenario:
        data, book = self.cleaned_data, self.pack.tables.experience
        # A figure that is the book's is left to the book.
        rewards = {source: xp for source in BOOK_XP if (xp := data[f"{source}_xp"]) != getattr(book, source)}
        if book.survival_dice:
            # Any figure at all takes the place of the dice.
            rewards["survival"] = data["survival_xp"]
        for result in RESULTS:
            rewards[result] = Prize(funds=data[f"{result}_funds"], shards=data.get(f"{result}_shards", 0))
        return Scenario(
            id=self.scenario_id,
            name=data["name"],
            text=data["text"],
            objective=data["objective"] or None,
            smaller_defends=data["smaller_defends"],
            rewards=Rewards(winning=data["winning_xp"], **rewards),
        )
