"""The report form. It is always bound: to what was sent, or to the answers that a new or stored report gives."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from uuid import uuid4
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils import timezone

from league.battles.lineups import Lineup
from league.battles.models import Battle
from league.battles.reports import BattleReport
from league.battles.side_forms import SideForm, answers_for, position_field
from league.campaigns.models import Campaign
from league.fixtures.models import Fixture
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.squad import Result

YEARS = range(1970, 9999)


def _minute(moment: datetime, zone: ZoneInfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%dT%H:%M}"


def _moment(text: str, zone: ZoneInfo) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC) if moment.year in YEARS else None


def time_played(data: QueryDict, zone: ZoneInfo) -> datetime | None:
    """Read the time played. Left alone it keeps its seconds, or it would miss a purchase made earlier that minute."""
    typed, offered = data.get("played_at", ""), _moment(data.get("offered_at", ""), zone)
    return offered if offered and typed == _minute(offered, zone) else _moment(typed, zone)


def time_answers(played_at: datetime, zone: ZoneInfo) -> dict[str, str]:
    return {"played_at": _minute(played_at, zone), "offered_at": played_at.isoformat()}


def _answers(played_at: datetime, zone: ZoneInfo, entry_ids: Sequence[int]) -> QueryDict:
    data = QueryDict(mutable=True)
    data.update(time_answers(played_at, zone))
    data.setlist("entries", [str(pk) for pk in entry_ids])
    return data


def new_answers(zone: ZoneInfo, entry_ids: Sequence[int], fixture_id: int) -> QueryDict:
    data = _answers(timezone.now(), zone, entry_ids)
    data.update({"token": str(uuid4()), "fixture": str(fixture_id)})
    return data


def report_answers(report: BattleReport, zone: ZoneInfo) -> QueryDict:
    data = _answers(report.played_at, zone, [side.entry for side in report.sides])
    winner = next((str(side.entry) for side in report.sides if side.result == "win"), None)
    data.update({"scenario": report.scenario, "story": report.story, "outcome": winner or report.sides[0].result})
    for side in report.sides:
        data.update(answers_for(side))
    return data


def stored_answers(battle: Battle) -> QueryDict:
    data = report_answers(battle.report, battle.campaign.zone)
    data["version"] = str(battle.version)
    data.update({position_field(side.entry_id): str(side.position) for side in battle.sides.all()})
    return data


class ReportForm(forms.Form):
    story = forms.CharField(required=False, widget=forms.Textarea({"rows": 5}))
    token = forms.UUIDField(required=False)

    def __init__(
        self, data: QueryDict, pack: Pack, campaign: Campaign, lineups: Sequence[Lineup], fixture: Fixture | None
    ) -> None:
        if pack.ruleset.default_scenario and not data.get("scenario"):
            data = data.copy()
            data["scenario"] = pack.ruleset.default_scenario
        super().__init__(data)
        self.pack = pack
        self.played_at = time_played(data, campaign.zone)
        targets = {side.entry_id: side.targets for side in fixture.sides.all()} if fixture else {}
        self.sides = [
            SideForm(
                data, own, [other for other in lineups if other is not own], targets.get(own.entry.pk, {}), campaign
            )
            for own in lineups
        ]
        self.fields["scenario"] = forms.ChoiceField(
            choices=[(scenario.id, scenario.name) for scenario in pack.scenarios.values()],
            error_messages={"required": "Choose the one that was played."},
        )
        if len(lineups) == 2:
            wins = [(str(lineup.entry.pk), f"{lineup.name} won") for lineup in lineups]
            self.fields["outcome"] = forms.ChoiceField(
                label="Result",
                choices=[*wins, ("draw", "Draw"), ("loss", "Both lost")],
                error_messages={"required": "Say who won."},
            )

    def report(self) -> BattleReport:
        """Return what the form says, or raise Refused. Whether that could be true is for the services to judge."""
        if len(self.sides) < 2:
            raise Refused.because("Choose who played: a battle has two sides at least.", "bad-input")
        if self.played_at is None:
            raise Refused.because("Give the date and time at which the game was played.", "bad-input")
        if not all(side.was_shown for side in self.sides):
            raise Refused.because("The rosters are not those that you were shown. Check them, then go on.", "stale")
        refuse(Problem("bad-input", mistake) for mistake in self._mistakes())
        scenario = self.pack.scenarios[self.cleaned_data["scenario"]]
        return BattleReport(
            scenario=scenario.id,
            played_at=self.played_at,
            sides=tuple(
                side.report(self._result_of(side), with_objective=bool(scenario.objective)) for side in self.sides
            ),
            story=self.cleaned_data["story"].replace("\r\n", "\n"),
        )

    def _result_of(self, side: SideForm) -> Result | None:
        match self.cleaned_data.get("outcome"):
            case None:
                return None
            case "draw":
                return "draw"
            case winner:
                return "win" if winner == str(side.lineup.entry.pk) else "loss"

    def _mistakes(self) -> Iterator[str]:
        yield from _mistakes_in(self)
        for side in self.sides:
            yield from _mistakes_in(side, side.lineup.name)
            for member in side.members:
                yield from _mistakes_in(member, side.lineup.name, member.fighter.name)


def _mistakes_in(form: forms.Form, *whose: str) -> Iterator[str]:
    for name, errors in form.errors.items():
        where = [*whose, str(form[name].label)] if name in form.fields else whose
        yield f"{', '.join(where)}: {errors[0]}"
