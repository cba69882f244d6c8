"""What game mode shows and tracks. It is built on the report form, so it can mark whatever a report can say."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django import forms

from league.battles.member_forms import MemberForm
from league.battles.report_form import ReportForm, new_answers
from league.battles.side_forms import SideForm, team_field
from league.campaigns.models import Campaign
from league.fixtures.briefing import Briefing, Contender
from league.fixtures.models import Fixture
from league.library.selectors import in_force, supplements_in
from rosters.sheets.cards import Card, as_named
from rules.engine.game import GameRules, ModelState
from rules.engine.library.entries import Book
from rules.engine.library.shelf import Entry
from rules.engine.pack.catalogue import Rule
from rules.files.game import game_rules
from rules.files.library import shelf_of

# Worked out from what happens to each model, and so not asked.
LOSSES = ("out_of_action", "wounds_lost")
CREDITS = ("kills", "knockdowns")
# Marked in the middle of a turn, so not folded away.
AT_HAND = ("objective", "used-")


@dataclass(frozen=True)
class Piece:
    """A member on the table."""

    form: MemberForm
    rules: GameRules
    has_objective: bool
    has_unlisted_enemy: bool  # one with no roster, whose models cannot be tapped

    @cached_property
    def card(self) -> Card:
        return Card(self.form.fighter)

    @property
    def states(self) -> list[ModelState]:
        return self.rules.states_of(self.form.fighter) if "out_of_action" in self.form.fields else []

    @property
    def models(self) -> list[str]:
        return [f"{self.form.prefix}/{n}" for n in range(1, self.form.fighter.member.count + 1)] if self.states else []

    @property
    def wounds(self) -> range:
        """Those of one model. A single wound needs no tap of its own unless the report asks about it."""
        fighter = self.form.fighter
        wounds = fighter.profile[fighter.pack.ruleset.wounds_stat] or 0
        return range(1, wounds + 1) if wounds > 1 or "wounds_lost" in self.form.fields else range(0)

    @property
    def _asked(self) -> list[forms.BoundField]:
        unasked = (
            *LOSSES,
            *(() if self.has_unlisted_enemy else CREDITS),
            *(() if self.has_objective else ["objective"]),
        )
        return [field for field in self.form if field.name not in unasked]

    def _is_at_hand(self, field: forms.BoundField) -> bool:
        return field.name.startswith(AT_HAND + CREDITS) or (field.name == "absent" and self.form.picks_team)

    @property
    def marks(self) -> list[forms.BoundField]:
        return [field for field in self._asked if self._is_at_hand(field)]

    @property
    def rarities(self) -> list[forms.BoundField]:
        return [field for field in self._asked if not self._is_at_hand(field)]

    @property
    def data(self) -> dict[str, Any]:
        fighter = self.form.fighter
        return {
            "id": self.form.prefix,
            "key": fighter.key,
            "name": fighter.name,
            "models": self.models,
            "states": [state.id for state in self.states],
            "wounds": len(self.wounds),
            "hull": bool(fighter.hull),
            "reports": [name for name in (*LOSSES, *CREDITS) if name in self.form.fields],
            "counted": self.rules.rout.counts(fighter),
            "leads": fighter.member.leader,
            "testsOn": self.rules.rout.stat_of(fighter),
        }


@dataclass(frozen=True)
class Camp:
    """A side on the table."""

    contender: Contender
    form: SideForm
    pieces: list[Piece]

    @property
    def squad_rules(self) -> list[Rule]:
        roster = self.form.lineup.roster
        return as_named(roster.pack, roster.squad_rules, roster.squad.options) if roster else []

    @property
    def data(self) -> dict[str, Any]:
        return {
            "id": self.form.lineup.entry.pk,
            "name": self.form.lineup.name,
            "enemies": [lineup.entry.pk for lineup in self.contender.opponents],
            "members": [piece.data for piece in self.pieces],
        }


class Board:
    """A started game, with the side of `first_entry` foremost."""

    def __init__(self, fixture: Fixture, campaign: Campaign, briefing: Briefing, first_entry: int | None) -> None:
        self.fixture, self.campaign, self.scenario = fixture, campaign, briefing.scenario
        self.pack = (briefing.battle or campaign).pack
        self.rules = game_rules(self.pack.ruleset.id)
        contenders = briefing.contenders
        answers = new_answers(campaign.zone, [one.side.entry_id for one in contenders], fixture.pk)
        answers.update({team_field(one.side.entry_id): str(one.side.team or "") for one in contenders})
        self.form = ReportForm(answers, self.pack, campaign, [one.lineup for one in contenders], fixture)
        camps = [self._camp(one, side) for one, side in zip(contenders, self.form.sides, strict=True)]
        self.camps = sorted(camps, key=lambda camp: camp.contender.side.entry_id != first_entry)

    def _camp(self, contender: Contender, form: SideForm) -> Camp:
        has_objective = bool(self.scenario and self.scenario.objective)
        has_unlisted_enemy = any(lineup.roster is None for lineup in contender.opponents)
        pieces = [Piece(member, self.rules, has_objective, has_unlisted_enemy) for member in form.members]
        return Camp(contender, form, pieces)

    @property
    def whole_supplements(self) -> list[tuple[Book, list[Entry]]]:
        """A briefing only links to these books, which is no use without a signal."""
        rules = in_force(self.campaign, self.fixture)
        books = (supplement.book for supplement in supplements_in(rules) if supplement.is_whole)
        return [(book, [e for e in shelf_of(book.id).entries.values() if rules.has(e.key)]) for book in books]

    @property
    def data(self) -> dict[str, Any]:
        """What the page's scripts work from."""
        rout = self.rules.rout
        return {
            "fixture": self.fixture.pk,
            "title": str(self.fixture),
            "campaign": self.campaign.name,
            "states": {state.id: msgspec.structs.asdict(state) for state in self.rules.states},
            "rout": {"name": rout.name, "percent": rout.percent, "stat": rout.stat, "standIn": rout.stand_in},
            "sides": [camp.data for camp in self.camps],
        }
