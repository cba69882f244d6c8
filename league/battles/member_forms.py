"""One member's part of the report form. It is asked only what could be true of it."""

from collections import Counter
from collections.abc import Iterator

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from league.battles.reports import BountyClaim
from league.battles.tally import TallyField, tallied, tallies
from league.battles.wrecks import is_holed
from rules.engine.aftermath.report_checks import may_be_captured, one_use_items, ride_of, working_weapons, wounds_of
from rules.engine.pack import effects
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import MAX_COUNT, Deeds

Choices = list[tuple[str, str]]
Questions = Iterator[tuple[str, forms.Field]]
# Of one kind, in one game.
MAX_DAMAGE = 12


class MemberForm(forms.Form):
    def __init__(self, data: QueryDict, prefix: str, fighter: Fighter, quarries: Choices) -> None:
        super().__init__(data, prefix=prefix)
        self.fighter = fighter
        self.picks_team = fighter.pack.ruleset.picks_team
        self.everyday = dict(self._everyday())
        self.damage = dict(self._damage()) if fighter.hull else {}
        self.fields.update(self.everyday | self.damage)
        self.fields.update(self._rare(quarries))

    def _everyday(self) -> Questions:
        fighter, pack = self.fighter, self.fighter.pack
        if self.picks_team:
            yield "absent", TallyField("Kept back", 1)
        if fighter.role.machine and fighter.effects(effects.OneGame):
            return
        # Beside "Kept back", a phone has room for one word.
        fallen = "Casualty" if self.picks_team else capfirst(pack.words.fallen)
        yield "out_of_action", TallyField("Wrecked" if fighter.hull else fallen, fighter.member.count)
        yield "kills", TallyField("Kills", MAX_COUNT)
        if fighter.role.hero and pack.tables.experience.knockdown:
            yield "knockdowns", TallyField("Knock-downs", MAX_COUNT)
        if fighter.hull and (points := wounds_of(fighter)) > 1:
            yield "wounds_lost", TallyField("Hull lost", points)
        if fighter.role.hero and any(scenario.objective for scenario in pack.scenarios.values()):
            yield "objective", TallyField("Objective", 1)

    def _damage(self) -> Questions:
        pack = self.fighter.pack
        for injury in (injury for injury in pack.injuries.values() if injury.damage):
            yield f"damage-{injury.id}", TallyField(injury.name, MAX_DAMAGE)
        for item, copies in Counter(working_weapons(self.fighter)).items():
            yield f"broken-{item}", TallyField(f"{pack.name_of(item)} destroyed", copies)

    def _rare(self, quarries: Choices) -> Questions:
        fighter, pack, count = self.fighter, self.fighter.pack, self.fighter.member.count
        if not self.picks_team:
            yield "absent", TallyField("Did not take part", 1)
        if pack.tables.experience.missions and fighter.track and not fighter.has_stopped:
            yield "bonus_xp", TallyField(f"Bonus {pack.words.xp}", MAX_COUNT)
        for item in one_use_items(fighter):
            yield f"used-{item}", TallyField(f"Used {pack.name_of(item)}", count)
        if fighter.hull:
            if wounds_of(fighter) == 1:
                # The same as "Wrecked", so it is kept out of the way. Game mode tracks the point in it.
                yield "wounds_lost", TallyField("Last hull point lost", 1)
        elif wounds := wounds_of(fighter):
            yield "wounds_lost", TallyField("Wounds lost", wounds)
        if fighter.effects(effects.MayKill):
            yield "died", TallyField("Killed outright", 1)
        if ride := ride_of(fighter):
            fates = [("", "Kept"), ("destroyed", "Destroyed")]
            fates += [("captured", "Captured by the enemy")] if may_be_captured(pack, ride) else []
            yield "ride", forms.ChoiceField(label=pack.name_of(ride), choices=fates, required=False)
        if fighter.effects(effects.Bounty) and quarries:
            choices = [("", "Nobody"), *quarries]
            yield "bounty", forms.ChoiceField(label="Bounty claimed", choices=choices, required=False)

    @property
    def marks(self) -> list[forms.BoundField]:
        """What most reports have something to say about."""
        return [self[name] for name in self.everyday | self.damage]

    @property
    def rarities(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.everyday | self.damage]

    @property
    def hull_left(self) -> int:
        return self.fighter.hull and wounds_of(self.fighter)

    def clean(self) -> None:
        if self.cleaned_data.get("absent") and any(v for name, v in self.cleaned_data.items() if name != "absent"):
            raise forms.ValidationError("Someone who did not take part can have nothing else marked.")

    def deeds(self, *, with_objective: bool) -> Deeds:
        told, fighter = self.cleaned_data, self.fighter
        return Deeds(
            member=fighter.key,
            out_of_action=max(told.get("out_of_action", 0), int(is_holed(fighter, told.get("wounds_lost", 0)))),
            kills=told.get("kills", 0),
            objective=with_objective and bool(told.get("objective")),
            wounds_lost=told.get("wounds_lost", 0),
            used=tallied(told, "used"),
            died=bool(told.get("died")),
            ride=told.get("ride") or "kept",
            knockdowns=told.get("knockdowns", 0),
            bonus_xp=told.get("bonus_xp", 0),
            damage=tallied(told, "damage"),
            broken=tallied(told, "broken"),
        )

    def claim(self) -> BountyClaim | None:
        entry, _, target = self.cleaned_data.get("bounty", "").partition(":")
        return BountyClaim(self.fighter.key, int(entry), target) if target else None


def answers_for_member(deeds: Deeds) -> dict[str, int | str | None]:
    """Return what a MemberForm would have been sent, to give these deeds."""
    figures = ("out_of_action", "kills", "objective", "wounds_lost", "died", "knockdowns", "bonus_xp")
    return {
        **{name: int(getattr(deeds, name)) for name in figures},
        **tallies("used", deeds.used),
        **tallies("damage", deeds.damage),
        **tallies("broken", deeds.broken),
        "ride": None if deeds.ride == "kept" else deeds.ride,
    }
