"""The form for one unit. It asks only for what the rules in force read, and for whatever the unit already has."""

from collections.abc import Iterable, Iterator
from typing import Any

from django import forms
from django.forms import BoundField
from django.http import QueryDict
from msgspec.structs import asdict

from league.armies.forms import RevisionForm
from league.armies.models import ArmyList
from league.armies.selectors import Conditions
from rules.engine.armies import army as typed
from rules.engine.armies.army import ArmourValues, ArmyUnit, ArmyWeapon, Sponsons
from rules.engine.armies.force import Terms, find_chart
from rules.engine.armies.vocabulary import Trait
from rules.engine.squad import MAX_NAME
from rules.files.armies import rules_by_book

FACINGS = ArmourValues.__struct_fields__
# The fields of a unit that are not always asked for.
OPTIONAL = ("faction", "armour", "weapons", "sponsons", "limited", "bought_for", "carries", "capacity")


def _text(label: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(label=label, help_text=help_text, max_length=MAX_NAME, required=False)


def _number(label: str, least: int, most: int, **options: Any) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, widget=widget, **{"required": False, **options}
    )


def _choices(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in dict.fromkeys(names) if name]


class NamesField(forms.CharField):
    """Names with commas between them."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, tuple) else value

    def clean(self, value: Any) -> tuple[str, ...]:
        names = tuple(dict.fromkeys(filter(None, map(str.strip, super().clean(value).split(",")))))
        if len(names) > typed.MAX_NAMES or any(len(name) > MAX_NAME for name in names):
            raise forms.ValidationError(f"Give at most {typed.MAX_NAMES} names, of up to {MAX_NAME} characters each.")
        return names


def offered_traits(conditions: Conditions) -> list[Trait]:
    known = Terms(conditions.known.traits)

    def is_usable(trait: Trait | None) -> bool:
        if trait is None or (trait.granted_by and not conditions.in_force.has(trait.granted_by)):
            return False
        return all(is_usable(known.get(name)) for name in trait.implies)

    traits = {trait.name: trait for book in conditions.books for trait in rules_by_book()[book].traits}
    return [
        trait for trait in traits.values() if trait.offered and not (trait.when or trait.of_army) and is_usable(trait)
    ]


class UnitForm(RevisionForm):
    name = forms.CharField(max_length=MAX_NAME)
    points = _number("Points", 0, typed.MAX_POINTS, required=True)
    models = _number("Models", 1, typed.MAX_MODELS, required=True, initial=1)

    def __init__(
        self, data: QueryDict | None, army_list: ArmyList, conditions: Conditions, number: int, unit: ArmyUnit | None
    ) -> None:
        super().__init__(data, initial={"revision": army_list.revision, **(asdict(unit) if unit else {})})
        self.army, self.number = army_list.army, number
        self.earlier = unit or ArmyUnit(name="", points=0)
        self.chart = find_chart(conditions.known.charts, self.army.detachments[number - 1].chart)
        self.asks = self._asks(conditions)
        self._add_place(conditions)
        self._add_traits(conditions)
        self._add_wargear()
        self._add_passengers()

    def _asks(self, conditions: Conditions) -> set[str]:
        asks = {name for rule in conditions.known.rules if conditions.in_force.has(rule.article) for name in rule.reads}
        if any(match.transport for chart in conditions.charts for place in chart.places for match in place.also):
            asks.add("bought_for")
        if self.chart and self.chart.one_faction:
            asks.add("faction")
        return asks | {name for name in OPTIONAL if getattr(self.earlier, name)}

    def _add_place(self, conditions: Conditions) -> None:
        self.initial["slot"] = slot = Terms(conditions.known.slots).name(self.earlier.slot)
        if slots := _choices((*(self.chart.slots if self.chart else ()), slot)):
            none = [("", "None: a transport")] if "bought_for" in self.asks else []
            self.fields["slot"] = forms.ChoiceField(choices=slots + none, widget=forms.RadioSelect, required=False)
            if not self.earlier.name:
                self.initial["slot"] = slots[0][0]
        if len(self.army.detachments) > 1:
            choices = [(number, f"Detachment {number}") for number in range(1, len(self.army.detachments) + 1)]
            self.fields["detachment"] = forms.TypedChoiceField(
                choices=choices, coerce=int, initial=self.number, required=False
            )
        if "faction" in self.asks:
            self.fields["faction"] = _text("Faction", "Only if it is not the detachment's.")

    def _add_traits(self, conditions: Conditions) -> None:
        offered = offered_traits(conditions)
        ticks = Terms(offered)
        if offered:
            choices = [(trait.name, f"{trait.name} ({trait.help})" if trait.help else trait.name) for trait in offered]
            self.fields["traits"] = forms.MultipleChoiceField(
                choices=choices, widget=forms.CheckboxSelectMultiple, required=False
            )
        self.fields["other_traits"] = NamesField(help_text="With commas between them.", required=False)
        self.initial["traits"] = [ticks.name(name) for name in self.earlier.traits if ticks.get(name)]
        self.initial["other_traits"] = tuple(name for name in self.earlier.traits if not ticks.get(name))

    def _add_wargear(self) -> None:
        if "armour" in self.asks:
            self.fields |= {facing: _number(facing.title(), 1, typed.MAX_ARMOUR) for facing in FACINGS}
            self.initial.update(asdict(self.earlier.armour) if self.earlier.armour else {})
        for row in self._rows("weapons", least=3):
            hands = [(1, "One"), (2, "Two"), (0, "None")]
            self.fields |= {
                f"weapons{row}_name": _text(f"Weapon {row + 1}"),
                f"weapons{row}_hands": forms.IntegerField(
                    label="Hands", min_value=0, max_value=2, widget=forms.Select(choices=hands), required=False
                ),
                f"weapons{row}_master_crafted": forms.BooleanField(label="Master-crafted", required=False),
            }
        for row in self._rows("sponsons", least=1):
            self.fields |= {
                f"sponsons{row}_name": _text("Sponson weapon"),
                f"sponsons{row}_count": _number("Guns", 1, typed.MAX_MODELS, initial=2),
                f"sponsons{row}_points": _number("Points a pair", 0, typed.MAX_POINTS),
            }
        for part in ("weapons", "sponsons"):
            for row, entry in enumerate(getattr(self.earlier, part)):
                self.initial.update({f"{part}{row}_{key}": value for key, value in asdict(entry).items()})
        if "limited" in self.asks:
            help_text = "The unit itself, or its wargear, if an army may take only one. Put commas between them."
            self.fields["limited"] = NamesField(label="0-1 entries", help_text=help_text, required=False)

    def _add_passengers(self) -> None:
        names = [unit.name for unit in self.army.units if unit.name != self.earlier.name]
        others = _choices((*names, *self.earlier.aboard))
        if "bought_for" in self.asks:
            self.fields["bought_for"] = forms.ChoiceField(
                label="Bought as the transport of", choices=[("", "No unit"), *others], required=False
            )
        if "carries" in self.asks and others:
            self.fields["carries"] = forms.MultipleChoiceField(
                choices=others, widget=forms.CheckboxSelectMultiple, required=False
            )
        if "capacity" in self.asks:
            self.fields["capacity"] = _number("Room for", 1, typed.MAX_MODELS, help_text="In models.")

    def _rows(self, part: str, least: int = 0) -> range:
        """One for each that the unit has, and one to spare."""
        rows = min(max(len(getattr(self.earlier, part)) + 1, least), typed.MAX_ROWS)
        return range(rows if part in self.asks else 0)

    def _row_values(self, part: str) -> Iterator[tuple[str, dict[str, Any]]]:
        for name in list(self.fields):
            if name.startswith(part) and name.endswith("_name"):
                prefix = name.removesuffix("name")
                given = self.cleaned_data.items()
                yield prefix, {key.removeprefix(prefix): value for key, value in given if key.startswith(prefix)}

    def clean(self) -> None:
        given = self.cleaned_data
        if any(given.get(facing) for facing in FACINGS):
            self._require(FACINGS, "Give all three armour values.")
        for prefix, row in self._row_values("sponsons"):
            if row.get("name") or row.get("points") is not None:
                self._require([prefix + key for key in Sponsons.__struct_fields__], "Sponsons need this too.")
        for prefix, row in self._row_values("weapons"):
            if row.get("name") or row.get("master_crafted"):
                self._require([f"{prefix}name", f"{prefix}hands"], "A weapon needs this too.")
        if len(given.get("traits", ())) + len(given.get("other_traits", ())) > typed.MAX_NAMES:
            self.add_error("other_traits", f"A unit has at most {typed.MAX_NAMES} traits.")
        if len(given.get("carries", ())) > typed.MAX_NAMES:
            self.add_error("carries", f"A unit carries at most {typed.MAX_NAMES} others.")

    def _require(self, names: Iterable[str], message: str) -> None:
        for name in names:
            if name not in self.errors and self.cleaned_data[name] in (None, ""):
                self.add_error(name, message)

    @property
    def unit(self) -> ArmyUnit:
        given = self.cleaned_data
        plain = ("name", "slot", "points", "models", "faction", "limited", "bought_for", "capacity")
        return ArmyUnit(
            **{name: given[name] for name in plain if name in given},
            traits=(*given.get("traits", ()), *given["other_traits"]),
            armour=ArmourValues(*(given[facing] for facing in FACINGS)) if given.get("front") else None,
            weapons=tuple(ArmyWeapon(**row) for _, row in self._row_values("weapons") if row["name"]),
            sponsons=tuple(Sponsons(**row) for _, row in self._row_values("sponsons") if row["name"]),
            carries=tuple(given.get("carries", ())),
        )

    @property
    def folds(self) -> list[dict[str, Any]]:
        """The optional fields in groups. One is open if it holds a value or an error."""
        unit = self.earlier
        groups = (
            ("Armour values", "Count all wargear.", "facings", FACINGS, unit.armour),
            ("Weapons", "All that its character or leader ends up with.", "weapon-rows", ("weapons",), unit.weapons),
            ("Sponsons", "These are added to its points.", "sponson-rows", ("sponsons",), unit.sponsons),
            ("Passengers and cargo", "", "stack", ("bought_for", "carries", "capacity"), unit.aboard),
            ("More", "", "stack", ("limited", "faction", "detachment"), unit.limited or unit.faction),
        )
        folds = []
        for title, help_text, layout, prefixes, value in groups:
            fields: list[BoundField] = [self[name] for name in self.fields if name.startswith(prefixes)]
            if fields:
                is_open = bool(value) or any(field.errors for field in fields)
                folds.append({"title": title, "help": help_text, "layout": layout, "fields": fields, "open": is_open})
        return folds
