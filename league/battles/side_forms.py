"""One side's part of the report form."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from league.battles.lineups import Lineup
from league.battles.member_forms import Choices, MemberForm, Questions, answers_for_member
from league.battles.reports import SideReport
from league.battles.summaries import loss_of
from league.battles.tally import TallyField, tallied, tallies
from league.campaigns.models import MAX_FORCE_RATING, Campaign
from rules.engine.aftermath.report_checks import may_be_captured, ride_of
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.roster import Roster
from rules.engine.squad import MAX_FUNDS, Deeds, Result

RESULTS = [("win", "Won"), ("draw", "Drew"), ("loss", "Lost")]


def _prefix(entry_id: int, *parts: str) -> str:
    return "-".join([f"s{entry_id}", *parts])


class SideForm(forms.Form):
    """`targets` are those that the side's members named before the game, as on a FixtureSide."""

    def __init__(
        self, data: QueryDict, lineup: Lineup, others: Sequence[Lineup], targets: Mapping[str, Any], campaign: Campaign
    ) -> None:
        data = _with_defaults(data, lineup)
        super().__init__(data, prefix=_prefix(lineup.entry.pk))
        self.lineup = lineup
        self.members = [
            MemberForm(data, self.add_prefix(fighter.key), fighter, _quarries(others, targets.get(fighter.key)))
            for fighter in lineup.fighters
        ]
        self.terms = dict(_terms(lineup.roster)) if lineup.roster else {}
        self.assets = dict(_assets(lineup.roster)) if lineup.roster else {}
        self.fields.update(self.terms | self.assets)
        if lineup.entry.is_force:
            label = capfirst(campaign.words.rating)
            self.fields["force_rating"] = forms.IntegerField(label=label, min_value=0, max_value=MAX_FORCE_RATING)
        if len(others) > 1:
            self.fields.update(self._questions_for_several(others))
        # A tick stays on a report while its bonus is worth nothing, in case the points come back.
        tickable = () if lineup.entry.is_force else campaign.scoring.tickable(campaign.words)
        self.bonuses = [b for b in tickable if b.points or self.add_prefix(f"bonus-{b.key}") in data]
        for bonus in self.bonuses:
            label = f"{bonus.name} ({bonus.points:+})"
            self.fields[f"bonus-{bonus.key}"] = forms.BooleanField(label=label, required=False)

    @property
    def bonus_fields(self) -> list[forms.BoundField]:
        return [self[f"bonus-{bonus.key}"] for bonus in self.bonuses]

    @property
    def term_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.terms]

    @property
    def asset_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.assets]

    def _questions_for_several(self, others: Sequence[Lineup]) -> Questions:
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
        return self.data.get(position_field(self.lineup.entry.pk)) == str(self.lineup.position)

    @property
    def has_rarities(self) -> bool:
        return _any_marked(field for member in self.members for field in member.rarities)

    @property
    def has_terms(self) -> bool:
        return _any_marked([*self.term_fields, *self.asset_fields])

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
            mission_bonus=self.cleaned_data.get("mission_bonus") or 0,
            assets_lost=tallied(self.cleaned_data, "lost"),
            adjustment=self.cleaned_data.get("adjustment") or 0,
            force_rating=self.cleaned_data.get("force_rating"),
        )


def _any_marked(fields: Iterable[forms.BoundField]) -> bool:
    return any(field.data not in (None, "", "0") for field in fields)


def _with_defaults(data: QueryDict, lineup: Lineup) -> QueryDict:
    """A side that has not been on the page yet starts with its bench kept back. A force has its usual figure."""
    entry = lineup.entry
    if position_field(entry.pk) in data and not entry.is_force:
        return data
    data = data.copy()
    data.update({_prefix(entry.pk, f.key, "absent"): "1" for f in lineup.fighters if f.member.benched})
    if entry.is_force:
        data.setdefault(_prefix(entry.pk, "force_rating"), str(entry.force_rating))
    return data


def _terms(roster: Roster) -> Questions:
    pack, words = roster.pack, roster.pack.words
    if pack.plays("requisition"):
        label = f"Mission bonus, in {words.money}"
        yield "mission_bonus", forms.IntegerField(label=label, min_value=0, max_value=MAX_FUNDS, required=False)
    if step := pack.tables.rating.adjustment:
        yield (
            "adjustment",
            forms.TypedChoiceField(
                label=f"Agreed {words.rating} adjustment",
                help_text="For this battle alone, if its profiles were better or worse than the enemy's.",
                choices=[("", "None"), (step, f"+{step}: better"), (-step, f"−{step}: worse")],
                coerce=int,
                empty_value=None,
                required=False,
            ),
        )


def _assets(roster: Roster) -> Questions:
    pack = roster.pack
    for key, copies in Counter(roster.squad.assets).items():
        yield f"lost-{key}", TallyField(capfirst(loss_of(pack, key)), copies)


def _quarries(others: Sequence[Lineup], named: list[Any] | None) -> Choices:
    return [
        (f"{other.entry.pk}:{fighter.key}", f"{fighter.name} ({other.name})")
        for other in others
        for fighter in other.fighters
        if fighter.role.hero and named in (None, [other.entry.pk, fighter.key])
    ]


def position_field(entry_id: int) -> str:
    return _prefix(entry_id, "position")


def team_field(entry_id: int) -> str:
    return _prefix(entry_id, "team")


def answers_for(side: SideReport) -> dict[str, str]:
    """Return what a SideForm and its members would have been sent, to give this report."""
    answers: dict[tuple[str, ...], int | str | None] = {
        ("result",): side.result,
        ("team",): side.team,
        ("rides_taken_by",): side.rides_taken_by,
        ("mission_bonus",): side.mission_bonus,
        ("adjustment",): side.adjustment,
        ("force_rating",): str(side.force_rating) if side.is_force else None,
        **{(name,): copies for name, copies in tallies("lost", side.assets_lost).items()},
        **{("bonus", key): 1 for key in side.bonuses},
        **{(member, "absent"): 1 for member in side.absent},
        **{(claim.member, "bounty"): f"{claim.entry}:{claim.target}" for claim in side.bounties},
    }
    for deeds in side.deeds:
        answers |= {(deeds.member, name): answer for name, answer in answers_for_member(deeds).items()}
    return {_prefix(side.entry, *name): str(answer) for name, answer in answers.items() if answer}
