"""Writing an item, a skill or a unit. Each form changes a `base`, and so keeps whatever it has no field for."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from django import forms
from msgspec.structs import asdict, replace

from league.house_rules.editors.catalogue.effect_form import EffectsForm, has_hands
from league.house_rules.editors.catalogue.forms import ProfileForm, price_field
from league.house_rules.editors.fields import figure
from rules.engine.pack.catalogue import Item, Rule, Skill, Unit, WeaponProfile
from rules.engine.pack.checks.limits import length_of
from rules.engine.pack.effects import Effect, LimitItems, Supplant
from rules.engine.pack.pack import WEAPON, Pack
from rules.engine.squad import MAX_NAME
from rules.files.glossary import glossary_of, nearness

W = TypeVar("W", Item, Skill, Unit)
MAX_TEXT = length_of("Rule", "text")
MAX_COPIES = 100
MAX_STARTING_XP = 1000
OWN_RULE = "Special rules"
GRIPS = [
    ("", "As its list"),
    ("none", "None"),
    ("one", "One"),
    ("basic", "Two, or one beside a one-handed weapon"),
    ("two", "Two"),
]
SPANS = [("", "As its list"), ("game", "One game"), ("use", "Until it is used")]


def _choice(label: str, choices: Iterable[Any], *, required: bool = True, **keys: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=list(choices), required=required, empty_value=None, **keys)


def _checks(label: str, choices: Iterable[Any], help_text: str = "") -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=list(choices), required=False, help_text=help_text, widget=forms.CheckboxSelectMultiple
    )


def _most_in_a_squad(pack: Pack) -> forms.IntegerField:
    return figure(f"Most in a {pack.words.squad}", MAX_COPIES, least=1)


def _named(index: Any) -> list[tuple[str, str]]:
    return [(key, entry.name) for key, entry in index.items()]


class WareForm(forms.Form, Generic[W]):
    """A field that has the name of one of the entry's own is read from it and written to it."""

    name = forms.CharField(max_length=length_of("Rule", "name"))
    text = forms.CharField(
        label="Rules",
        required=False,
        max_length=MAX_TEXT,
        help_text="Shown on cards.",
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, data: Any, pack: Pack, base: W, given: tuple[Effect, ...]) -> None:
        super().__init__(data, initial=asdict(base))
        self.pack: Pack = pack
        self.base: W = base
        self.effects = EffectsForm(data, pack, given)
        self.parts: list[forms.Form] = [self.effects]
        factions = [("", f"Every {pack.words.faction}"), *_named(pack.factions)]
        self.fields["faction"] = _choice(pack.words.faction.capitalize(), factions, required=False)

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(part.is_valid() for part in self.parts)])

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean_text(self) -> str:
        return str(self.cleaned_data["text"]).replace("\r\n", "\n")

    def _add_tags(self, common: Iterable[str], held: tuple[str, ...], help_text: str) -> None:
        if tags := sorted({*common, *held}):
            choices = [(tag, self.pack.name_of(tag).capitalize()) for tag in tags]
            self.fields["tags"] = _checks("Counts as", choices, help_text)

    def _add_only_for(self, held: tuple[str, ...]) -> None:
        pack: Pack = self.pack
        groups = {"Roles": {key: role.plural for key, role in pack.roles.items()}}
        for unit in pack.units.values():
            owner = pack.factions[unit.faction].name if unit.faction else "General"
            groups.setdefault(owner, {})[unit.id] = unit.name
        others = {tag: pack.name_of(tag).capitalize() for tag in held if tag not in {*pack.roles, *pack.units}}
        choices = [(name, list(group.items())) for name, group in {"Others": others, **groups}.items() if group]
        self.fields["only_for"] = _checks("Only for", choices, "With none ticked, it is for all who have its list.")

    def _with_fields(self, **others: Any) -> W:
        changes = {name: self.cleaned_data[name] for name in self.changed_data if name in self.base.__struct_fields__}
        changes = {name: tuple(value) if isinstance(value, list) else value for name, value in changes.items()}
        return replace(self.base, **changes | others)

    @property
    def ware(self) -> W:
        return self._with_fields(effects=self.effects.effects)


class SkillForm(WareForm[Skill]):
    def __init__(self, data: Any, pack: Pack, base: Skill | None) -> None:
        base = base or Skill(id="", name="", list=next(iter(pack.skill_lists)))
        super().__init__(data, pack, base, base.effects)
        self.fields["list"] = _choice("List", _named(pack.skill_lists))
        self.fields["per_squad"] = _most_in_a_squad(pack)
        self._add_only_for(base.only_for)

    @property
    def short_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("faction", "list", "per_squad")]


class ItemForm(WareForm[Item]):
    range = forms.CharField(required=False, max_length=MAX_NAME)
    strength = forms.CharField(required=False, max_length=MAX_NAME)
    ap = forms.CharField(label="AP", required=False, max_length=MAX_NAME)
    traits = forms.CharField(required=False, max_length=MAX_TEXT, help_text="With commas between.")

    def __init__(self, data: Any, pack: Pack, base: Item | None) -> None:
        base = base or Item(id="", name="", list=next(iter(pack.lists)))
        super().__init__(data, pack, base, base.effects)
        self.weapon = base.profiles[0] if base.profiles else WeaponProfile()
        self.initial.update({**asdict(self.weapon), "traits": ", ".join(self.weapon.traits)})
        self.fields["list"] = _choice("List", _named(pack.lists))
        self.fields["cost"] = price_field(pack, required=False)
        self.fields["cost"].help_text = "Blank: not for sale."
        if pack.plays("market"):
            self.fields["rarity"] = figure("Rarity", 20, least=2, help_text="Blank: common.")
        if has_hands(pack):
            self.fields["hands"] = _choice("Hands", GRIPS, required=False)
        if pack.plays("supplies"):
            self.fields["lasts"] = _choice("Lasts", SPANS, required=False)
        self.fields["per_model"] = figure("Most on a model", MAX_COPIES, least=1, help_text="Blank: as its list.")
        self.fields["per_squad"] = _most_in_a_squad(pack)
        self.fields["leader_only"] = forms.BooleanField(label=f"For the {pack.words.leader} only", required=False)
        self._add_only_for(base.only_for)
        counted = {WEAPON}.intersection(tag for item in pack.items.values() for tag in item.tags)
        for effect in (effect for rule in pack.ruleset.rules for effect in rule.effects):
            counted.update(effect.items.tags if isinstance(effect, LimitItems | Supplant) else ())
        self._add_tags(counted, base.tags, "The book's limits on what one model carries go by these.")

    @property
    def short_fields(self) -> list[forms.BoundField]:
        names = ("faction", "list", "cost", "rarity", "hands", "lasts", "per_model", "per_squad")
        return [self[name] for name in names if name in self.fields]

    @property
    def weapon_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("range", "strength", "ap", "traits")]

    @property
    def ware(self) -> Item:
        data, weapon = self.cleaned_data, self.weapon
        if any(field.name in self.changed_data for field in self.weapon_fields):
            traits = tuple(filter(None, map(str.strip, data["traits"].split(","))))
            weapon = replace(weapon, range=data["range"], strength=data["strength"], ap=data["ap"], traits=traits)
        first = () if weapon == WeaponProfile() else (weapon,)
        return self._with_fields(effects=self.effects.effects, profiles=(*first, *self.base.profiles[1:]))


class UnitForm(WareForm[Unit]):
    """The text and effects are one rule of the unit's. Its other rules, choices and promotions are kept or dropped."""

    equipment = forms.CharField(
        label="Fixed equipment",
        required=False,
        max_length=MAX_TEXT,
        help_text="What it always has, at no cost. One item to a line.",
        widget=forms.Textarea({"rows": 3}),
    )
    restricted = forms.BooleanField(label="Hired only after a first battle", required=False)

    def __init__(self, data: Any, pack: Pack, base: Unit | None) -> None:
        base = base or _blank_unit(pack)
        own = (rule for rule in base.rules if isinstance(rule, Rule) and rule.name == OWN_RULE)
        self.rule = next(own, Rule(name=OWN_RULE))
        super().__init__(data, pack, base, self.rule.effects)
        self.profile = ProfileForm(data, pack, base.profile)
        self.parts.append(self.profile)
        xp, free = pack.words.xp, pack.name_of(pack.ruleset.free_item)
        self.fields["role"] = _choice("Role", _named(pack.roles))
        self.fields["cost"] = price_field(pack)
        if pack.plays("upkeep"):
            self.fields["upkeep"] = figure("Upkeep", 1000, help_text="After each game.")
        self.fields["limit"] = _most_in_a_squad(pack)
        self.fields["starting_xp"] = figure(f"Starting {xp}", MAX_STARTING_XP, help_text=f"Blank: gains no {xp}.")
        maximums = [("", "None"), *((key, key.capitalize()) for key in pack.tables.maximums)]
        self.fields["maximums"] = _choice("Maximum stats", maximums, required=False)
        self.fields["free_item"] = forms.BooleanField(label=f"Has a free {free}", required=False)
        self.fields["lists"] = _checks("Buys from", _named(pack.lists))
        self.fields["skills"] = _checks("Learns from", _named(pack.skill_lists))
        shared = (unit for unit in pack.units.values() if unit.faction is None and not pack.is_mercenary(unit))
        self._add_tags((tag for unit in shared for tag in unit.tags), base.tags, "For rules that name such models.")
        kept = {
            **{f"rules-{n}": rule.name for n, rule in enumerate(pack.rules_of(base)) if rule is not self.rule},
            **{f"options-{n}": f"Choice: {choice.name}" for n, choice in enumerate(base.options)},
            **{f"promotions-{n}": f"Promotion to {pack.name_of(step.to)}" for n, step in enumerate(base.promotions)},
        }
        if kept:
            self.fields["kept"] = _checks("Also has", kept.items())
        equipment = "\n".join(pack.items[key].name for key in base.fixed)
        self.initial.update({"text": self.rule.text, "kept": list(kept), "equipment": equipment})

    @property
    def short_fields(self) -> list[forms.BoundField]:
        names = ("faction", "role", "cost", "upkeep", "limit", "starting_xp", "maximums")
        return [self[name] for name in names if name in self.fields]

    def clean(self) -> None:
        data, xp = self.cleaned_data, self.pack.words.xp
        if data.get("starting_xp") is not None:
            if (role := self.pack.roles.get(data.get("role", ""))) and not role.track:
                self.add_error("starting_xp", f"{role.plural} gain no {xp}, so leave this blank.")
            elif not data.get("maximums"):
                self.add_error("maximums", f"A unit that gains {xp} needs them.")
        lines = filter(None, map(str.strip, data.get("equipment", "").splitlines()))
        self.fixed = tuple(filter(None, map(self._item_called, list(lines))))

    def _item_called(self, text: str) -> str | None:
        """Of namesakes, take the one that it has already, or else the nearest to its faction and lists."""
        data, index = self.cleaned_data, glossary_of(self.pack).items
        if not (found := index.find(text)):
            self.add_error("equipment", index.complain(text[:MAX_NAME]))
            return None
        faction, lists = data.get("faction") or "", data.get("lists", ())
        return min(
            found, key=lambda i: (i.id not in self.base.fixed, nearness(i.faction, faction), i.list not in lists)
        ).id

    def _kept(self, part: str) -> tuple[Any, ...]:
        ticked = self.cleaned_data.get("kept", ())
        return tuple(e for n, e in enumerate(getattr(self.base, part)) if f"{part}-{n}" in ticked or e is self.rule)

    @property
    def ware(self) -> Unit:
        own = replace(self.rule, text=self.cleaned_data["text"], effects=self.effects.effects)
        rules = [own if rule is self.rule else rule for rule in self._kept("rules")]
        rules = [rule for rule in dict.fromkeys([*rules, own]) if rule != Rule(name=OWN_RULE)]
        return self._with_fields(
            profile=dict(self.profile.cleaned_data),
            fixed=self.fixed,
            rules=tuple(rules),
            options=self._kept("options"),
            promotions=self._kept("promotions"),
        )


def _blank_unit(pack: Pack) -> Unit:
    role = next(role for role in pack.roles.values() if not role.leads)
    profile = dict.fromkeys(pack.ruleset.stats)
    return Unit(
        id="", name="", role=role.id, cost=0, starting_xp=0, profile=profile, maximums=next(iter(pack.tables.maximums))
    )


def copy_of(unit: Unit) -> Unit:
    """Return a unit that is yet to be named, which rules that name the original also mean."""
    tags = (*unit.tags, unit.id)
    return replace(unit, id="", name="", aliases=(), rulings=(), banned=False, for_hire=True, tags=tags)


FORMS: dict[str, type[ItemForm | SkillForm | UnitForm]] = {"items": ItemForm, "units": UnitForm, "skills": SkillForm}
