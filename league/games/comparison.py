"""Where two versions of one game differ. The time played and the story are not compared."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django import forms
from msgspec.structs import replace

from league.battles.report_form import ReportForm, stored_answers
from league.battles.report_page import page_for_correction
from league.battles.reports import BattleReport
from league.battles.selectors import Part
from league.battles.side_forms import RESULTS, answers_for
from league.battles.tally import TallyWidget
from league.games.models import TrackedGame


@dataclass(frozen=True)
class Difference:
    whose: str
    what: str
    reported: str
    tracked: str


def _facts(report: BattleReport) -> dict[str, str]:
    """By the name of the report form's field for each."""
    facts = {"scenario": report.scenario}
    for side in report.sides:
        # A casualty loses all its wounds, however many were marked before it fell.
        deeds = tuple(replace(told, wounds_lost=0) if told.out_of_action else told for told in side.deeds)
        facts |= answers_for(replace(side, deeds=deeds))
    return facts


def agree(one: BattleReport, other: BattleReport) -> bool:
    return _facts(one) == _facts(other)


def _questions(form: ReportForm) -> Iterator[tuple[str, forms.BoundField]]:
    yield "The game", form["scenario"]
    for side in form.sides:
        # With two sides the form asks only who won.
        side.fields.setdefault("result", forms.ChoiceField(choices=RESULTS))
        yield from ((side.lineup.name, field) for field in side)
        for member in side.members:
            yield from ((f"{member.fighter.name} ({side.lineup.name})", field) for field in member)


def _in_words(field: forms.Field, answer: str) -> str:
    if isinstance(field, forms.ChoiceField):
        return next((str(label) for value, label in field.widget.choices if str(value) == answer), answer)
    if isinstance(field, forms.BooleanField) or (isinstance(field.widget, TallyWidget) and field.widget.most == 1):
        return "Yes" if answer else "No"
    return answer or "0"


def _differences(
    theirs: dict[str, str], ours: dict[str, str], questions: Sequence[tuple[str, forms.BoundField]]
) -> list[Difference]:
    names = {name for name in theirs.keys() | ours.keys() if theirs.get(name) != ours.get(name)}
    found = [
        Difference(whose, str(field.label), *(_in_words(field.field, told.get(name, "")) for told in (theirs, ours)))
        for whose, field in questions
        if (name := field.html_name) in names
    ]
    if len(found) < len(names):
        found.append(Difference("The game", "Teams, bonuses or rosters", "As reported", "Not the same"))
    return found


def differing_versions(part: Part) -> list[tuple[TrackedGame, list[Difference]]]:
    """Give each person's latest version that differs from the report. Only its sides and the organisers get any."""
    battle = part.battle
    if not (part.is_involved and battle.fixture_id):
        return []
    latest = {tracked.by_id: tracked for tracked in battle.tracked_games.select_related("by")}
    versions = [(one, _facts(report)) for one in latest.values() if (report := one.report)]
    reported = _facts(battle.report) if versions else {}
    differing = [(one, facts) for one, facts in versions if facts != reported]
    if not differing:
        return []
    questions = list(_questions(page_for_correction(stored_answers(battle), battle).form))
    return [(one, _differences(reported, facts, questions)) for one, facts in differing]
