"""The commonest effects, as plain fields. Whatever they cannot say is left as it is."""

from typing import Any

from django import forms

from league.house_rules.editors.fields import figure
from rules.engine.pack import effects
from rules.engine.pack.effects import Effect
from rules.engine.pack.pack import Pack

MAX_CHANGE = 10
# The form's fields for each effect that it has one of, with the effect's own names for them.
FIGURES: dict[type[Effect], dict[str, str]] = {
    effects.Save: {"armour": "armour", "save_bonus": "bonus", "invulnerable": "invulnerable"},
    effects.Explore: {"dice": "dice", "rerolls": "rerolls"},
    effects.RarityBonus: {"rarity": "by"},
    effects.Hands: {"hands": "by"},
    effects.Rated: {"rated": "by"},
}


class EffectsForm(forms.Form):
    def __init__(self, data: Any, pack: Pack, given: tuple[Effect, ...]) -> None:
        super().__init__(data, prefix="effect")
        self.given = given
        self.stats = [stat for stat in pack.ruleset.stats if stat != pack.ruleset.save_stat]
        for stat in self.stats:
            self._add(f"stat_{stat}", stat, -MAX_CHANGE, MAX_CHANGE)
        self._add("armour", "Armour save (4 for 4+)", 2, 6)
        self._add("save_bonus", "Armour save bonus", -5, 5)
        self._add("invulnerable", "Invulnerable save", 2, 6)
        if pack.plays("exploration"):
            self._add("dice", "More exploration dice", 0, MAX_CHANGE)
            self._add("rerolls", "Exploration re-rolls", 0, MAX_CHANGE)
        if pack.plays("market"):
            self._add("rarity", "Bonus to a rarity roll", 0, MAX_CHANGE)
        if has_hands(pack):
            self._add("hands", "More hands", -2, MAX_CHANGE)
        if pack.tables.rating.skills:
            self._add("rated", f"Extra special rules, for {pack.words.rating}", 0, MAX_CHANGE)
        self.fields["opens"] = forms.MultipleChoiceField(
            label="Opens these lists",
            required=False,
            choices=[(key, heading.name) for key, heading in pack.lists.items()],
            widget=forms.CheckboxSelectMultiple,
        )
        self.initial = {"opens": []}
        self.unshown = tuple(effect for effect in given if not self._show(effect))

    def _add(self, name: str, label: str, least: int, most: int) -> None:
        self.fields[name] = figure(label, most, least=least)

    def _show(self, effect: Effect) -> bool:
        """Put an effect in its fields, unless they are taken or could not give it back exactly."""
        if effect.who or effect.unless or effect.from_xp or effect.below_xp is not None:
            return False
        if isinstance(effect, effects.OpenList):
            self.initial["opens"].append(effect.list)
            return True
        is_stat = isinstance(effect, effects.ChangeStat)
        names = {f"stat_{getattr(effect, 'stat', '')}": "by"} if is_stat else FIGURES.get(type(effect), {})
        values = {name: getattr(effect, own) or None for name, own in names.items()}
        if not any(values.values()) or not all(self._has_room(name, value) for name, value in values.items()):
            return False
        self.initial.update(values)
        return True

    def _has_room(self, name: str, value: int | None) -> bool:
        try:
            self.fields[name].clean(value)
        except (KeyError, forms.ValidationError):
            return False
        return name not in self.initial

    @property
    def stat_fields(self) -> list[forms.BoundField]:
        return [self[f"stat_{stat}"] for stat in self.stats]

    @property
    def figure_fields(self) -> list[forms.BoundField]:
        return [self[name] for names in FIGURES.values() for name in names if name in self.fields]

    @property
    def is_in_use(self) -> bool:
        return any(field.value() for field in self)

    @property
    def effects(self) -> tuple[Effect, ...]:
        if not self.has_changed():
            return self.given
        data = self.cleaned_data
        typed: list[Effect] = [effects.ChangeStat(stat=s, by=by) for s in self.stats if (by := data[f"stat_{s}"])]
        for kind, names in FIGURES.items():
            if figures := {own: data[name] for name, own in names.items() if data.get(name)}:
                typed.append(kind(**figures))
        return (*typed, *(effects.OpenList(list=key) for key in data["opens"]), *self.unshown)


def has_hands(pack: Pack) -> bool:
    return any(heading.hands != "none" for heading in pack.lists.values())
