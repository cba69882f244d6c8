"""One side's part of the report form. Each member is asked only what could be true of it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from league.battles.lineups import Lineup
from league.battles.reports import BountyClaim, SideReport
from league.battles.tally import TallyField
from league.campaigns.models import Campaign
from rules.engine.aftermath.report_checks import may_be_captured, one_use_items, ride_of, wounds_of
from rules.engine.pack import effects
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import MAX_COUNT, Deeds, Result

Choices = list[tuple[str, str]]
RESULTS = [("win", "Won"), ("draw", "Drew"), ("loss", "Lost")]


def _prefix(entry_id: int, *parts: str) -> str:
    return "-".join([f"s{entry_id}", *parts])


class MemberForm(forms.Form):
    EVERYDAY = ("out_of_action", "kills", "objective")

    def __init__(self, data: QueryDict, entry_id: int, fighter: Fighter, quarries: Choices) -> None:
        super().__init__(data, prefix=_prefix(entry_id, fighter.key))
        self.fighter = fighter
        self.fields.update(self._questions(quarries))

    def _questions(self, quarries: Choices) -> Iterator[tuple[str, forms.Field]]:
        fighter, pack, count = self.fighter, self.fighter.pack, self.fighter.member.count
        yield "out_of_action", TallyField(capfirst(pack.words.fallen), count)
        yield "kills", TallyField("Kills", MAX_COUNT)
        if fighter.role.hero:
            yield "objective", TallyField("Objective", 1)
        yield "absent", TallyField("Did not take part", 1)
        for item in one_use_items(fighter):
            yield f"used-{item}", TallyField(f"Used {pack.name_of(item)}", count)
        if wounds := wounds_of(fighter):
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
    def rarities(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self.EVERYDAY]

    def clean(self) -> None:
        if self.cleaned_data.get("absent") and any(v for name, v in self.cleaned_data.items() if name != "absent"):
            raise forms.ValidationError("Someone who did not take part can have nothing else marked.")

    def deeds(self, *, with_objective: bool) -> Deeds:
        told = self.cleaned_data
        return Deeds(
            member=self.fighter.key,
            out_of_action=told["out_of_action"],
            kills=told["kills"],
            objective=with_objective and bool(told.get("objective")),
            wounds_lost=told.get("wounds_lost", 0),
            used=tuple(
                item for item in dict.fromkeys(one_use_items(self.fighter)) for _ in range(told[f"used-{item}"])
            ),
            died=bool(told.get("died")),
            ride=told.get("ride") or "kept",
        )

    def claim(self) -> BountyClaim | None:
        entry, _, target = self.cleaned_data.get("bounty", "").partition(":")
        return BountyClaim(self.fighter.key, int(entry), target) if target else None


class SideForm(forms.Form):
    """`targets` are those that the side's members named before the game, as on a FixtureSide."""

    def __init__(
        self, data: QueryDict, lineup: Lineup, others: Sequence[Lineup], targets: Mapping[str, Any], campaign: Campaign
    ) -> None:
        super().__init__(data, prefix=_prefix(lineup.entry.pk))
        self.lineup = lineup
        self.members = [
            MemberForm(data, lineup.entry.pk, fighter, _quarries(others, targets.get(fighter.key)))
            for fighter in lineup.fighters
        ]
        if len(others) > 1:
            self.fields.update(self._questions_for_several(others))
        # A tick stays on a report while its bonus is worth nothing, in case the points come back.
        tickable = campaign.scoring.tickable(campaign.words)
        self.bonuses = [b for b in tickable if b.points or self.add_prefix(f"bonus-{b.key}") in data]
        for bonus in self.bonuses:
            label = f"{bonus.name} ({bonus.points:+})"
            self.fields[f"bonus-{bonus.key}"] = forms.BooleanField(label=label, required=False)

    @property
    def bonus_fields(self) -> list[forms.BoundField]:
        return [self[f"bonus-{bonus.key}"] for bonus in self.bonuses]

    def _questions_for_several(self, others: Sequence[Lineup]) -> Iterator[tuple[str, forms.Field]]:
        yield "result", forms.ChoiceField(choices=RESULTS, error_messages={"required": "Say how this side did."})
        teams = [("", "No team"), *((str(team), f"Team {team}") for team in range(1, len(others) + 2))]
        yield "team", forms.TypedChoiceField(choices=teams, coerce=int, empty_value=None, required=False)
        if any((ride := ride_of(f)) and may_be_captured(f.pack, ride) for f in self.lineup.fighters):
            captors = [("", "Its first opponent"), *((str(other.entry.pk), other.name) for other in others)]
            label = "Anything captured went to"
            yield (
                "rides_taken_by",
                forms.TypedChoiceField(label=label, choices=captors, coerce=int, empty_value=None, required=False),
            )

    @property
    def was_shown(self) -> bool:
        """Whether the page that was sent back had this very roster on it."""
        return self.data.get(self.add_prefix("position")) == str(self.lineup.position)

    @property
    def has_rarities(self) -> bool:
        return any(field.data not in (None, "", "0") for member in self.members for field in member.rarities)

    @property
    def rarity_labels(self) -> list[str]:
        return list(dict.fromkeys(str(field.label) for member in self.members for field in member.rarities))

    @property
    def sitting_out(self) -> list[Fighter]:
        return [f for f in self.lineup.roster.fighters if not f.can_fight] if self.lineup.roster else []

    def report(self, result: Result | None, *, with_objective: bool) -> SideReport:
        """Read a valid form. With no `result`, it has asked for its own."""
        deeds = (member.deeds(with_objective=with_objective) for member in self.members)
        return SideReport(
            entry=self.lineup.entry.pk,
            result=result or self.cleaned_data["result"],
            team=self.cleaned_data.get("team"),
            deeds=tuple(told for told in deeds if told != Deeds(member=told.member)),
            absent=tuple(member.fighter.key for member in self.members if member.cleaned_data["absent"]),
            bounties=tuple(claim for member in self.members if (claim := member.claim())),
            rides_taken_by=self.cleaned_data.get("rides_taken_by"),
            bonuses=tuple(bonus.key for bonus in self.bonuses if self.cleaned_data[f"bonus-{bonus.key}"]),
        )


def _quarries(others: Sequence[Lineup], named: list[Any] | None) -> Choices:
    return [
        (f"{other.entry.pk}:{fighter.key}", f"{fighter.name} ({other.name})")
        for other in others
        for fighter in other.fighters
        if fighter.role.hero and named in (None, [other.entry.pk, fighter.key])
    ]


def team_field(entry_id: int) -> str:
    return _prefix(entry_id, "team")


def answers_for(side: SideReport) -> dict[str, str]:
    """Return what a SideForm and its members would have been sent, to give this report."""
    answers: dict[tuple[str, ...], int | str | None] = {
        ("result",): side.result,
        ("team",): side.team,
        ("rides_taken_by",): side.rides_taken_by,
        **{("bonus", key): 1 for key in side.bonuses},
        **{(member, "absent"): 1 for member in side.absent},
        **{(claim.member, "bounty"): f"{claim.entry}:{claim.target}" for claim in side.bounties},
    }
    for deeds in side.deeds:
        for name in ("out_of_action", "kills", "objective", "wounds_lost", "died"):
            answers[deeds.member, name] = int(getattr(deeds, name))
        for item, copies in Counter(deeds.used).items():
            answers[deeds.member, f"used-{item}"] = copies
        answers[deeds.member, "ride"] = None if deeds.ride == "kept" else deeds.ride
    return {_prefix(side.entry, *name): str(answer) for name, answer in answers.items() if answer}
