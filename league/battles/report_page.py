"""What the report page shows for the answers so far: who played, in which fixture, with which rosters."""

from contextlib import suppress
from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils import timezone

from league.battles import selectors
from league.battles.lineups import lineups_for
from league.battles.models import Battle
from league.battles.report_form import ReportForm, new_answers, time_played
from league.battles.reports import MAX_SIDES
from league.battles.side_forms import team_field
from league.campaigns.models import Campaign, Entry
from league.campaigns.selectors import SeenCampaign
from league.fixtures.models import Fixture
from rules.engine.problems import Refused

NO_FIXTURE = "none"


@dataclass(frozen=True)
class ReportPage:
    form: ReportForm
    settled: list[Entry]  # sides that cannot be unticked
    on_offer: list[Entry] = field(default_factory=list)
    fixtures: list[Fixture] = field(default_factory=list)  # that this game could be
    fixture: Fixture | None = None

    @property
    def chosen(self) -> list[Entry]:
        return [side.lineup.entry for side in self.form.sides]

    def fixture_id(self) -> int | None:
        """Return the fixture that a new report is for, or raise Refused if its sender was shown another."""
        fixture_id = self.fixture.pk if self.fixture else None
        if id_in(self.form.data.get("fixture", "")) != (fixture_id or 0):
            raise Refused.because("The fixtures are not those that you were shown. Check them, then go on.", "stale")
        return fixture_id


class Reporter:
    """Someone who starts a report. A player must be one of its sides, and an organiser need not."""

    def __init__(self, campaign: SeenCampaign) -> None:
        self.campaign = campaign
        self.entries = selectors.entries_that_may_play(campaign)
        self.own = next((entry for entry in self.entries if entry.pk == campaign.own_entry_id), None)
        self.required = None if campaign.is_organiser else self.own

    @property
    def may_report(self) -> bool:
        return self.campaign.is_organiser or self.own is not None

    def may_report_on(self, sides: list[int]) -> bool:
        return not sides or self.required is None or self.required.pk in sides

    def why_nothing_to_report(self, fixture_id: int, sides: list[int]) -> str:
        if self.campaign.finished_at:
            return "The campaign has finished"
        return "That fixture is a bye, forfeited or cancelled" if fixture_id and len(sides) < 2 else ""

    def first_answers(self, fixture_id: int, sides: list[int]) -> QueryDict:
        """Start from the fixture's sides, or else from those that are obvious."""
        obvious = self.entries if len(self.entries) == 2 else [self.own] if self.own else []
        leading = self.required.pk if self.required else None
        # A player's own side leads, as it does in the answers that the page sends, so that none moves on a refusal.
        chosen = sorted(sides or [entry.pk for entry in obvious], key=lambda pk: pk != leading)
        return new_answers(self.campaign.zone, chosen, fixture_id)

    def page_for(self, data: QueryDict) -> ReportPage:
        return page_for_new(data, self.campaign, self.entries, self.required)


def id_in(text: str) -> int:
    """Return the id that the text gives, or 0, which nothing has."""
    with suppress(ValueError):
        return int(text)
    return 0


def _chosen(data: QueryDict, entries: list[Entry], own: Entry | None) -> list[Entry]:
    known = {entry.pk for entry in entries}
    ticked = [id_in(text) for text in data.getlist("entries")]
    ids = [pk for pk in dict.fromkeys([own.pk, *ticked] if own and own.pk not in ticked else ticked) if pk in known]
    # One too many is kept, for the services to refuse by name.
    return selectors.entries_with_squads(ids[: MAX_SIDES + 1])


def _form(data: QueryDict, campaign: Campaign, chosen: list[Entry], fixture: Fixture | None) -> ReportForm:
    played_at = time_played(data, campaign.zone) or timezone.now()
    return ReportForm(data, campaign.pack, campaign, lineups_for(campaign, chosen, played_at, fixture), fixture)


def _with_teams(data: QueryDict, fixture: Fixture, *, is_new: bool) -> QueryDict:
    """Start from the fixture's teams. Players who lined up otherwise on the day can say so."""
    data = data.copy()
    for side in fixture.sides.all():
        if side.team and (is_new or team_field(side.entry_id) not in data):
            data[team_field(side.entry_id)] = str(side.team)
    return data


def page_for_new(data: QueryDict, campaign: Campaign, entries: list[Entry], own: Entry | None) -> ReportPage:
    """`entries` may be chosen, and `own` must be. Their first unplayed fixture is meant unless the answers differ."""
    chosen, wanted = _chosen(data, entries, own), data.get("fixture", "")
    fixtures = selectors.fixtures_between(campaign, [entry.pk for entry in chosen], also=id_in(wanted))
    fixture = None
    if fixtures and wanted != NO_FIXTURE:
        fixture = next((fixture for fixture in fixtures if fixture.pk == id_in(wanted)), fixtures[0])
    if fixture and fixture.scenario and (fixture.pk != id_in(wanted) or not data.get("scenario")):
        data = data.copy()
        data["scenario"] = fixture.scenario
    if fixture:
        data = _with_teams(data, fixture, is_new=fixture.pk != id_in(wanted))
    on_offer = [entry for entry in entries if entry != own]
    return ReportPage(_form(data, campaign, chosen, fixture), [own] if own else [], on_offer, fixtures, fixture)


def page_for_edit(data: QueryDict, battle: Battle, own: Entry | None) -> ReportPage:
    """A fixture's battle keeps its sides."""
    campaign, fixture = battle.campaign, battle.fixture
    if fixture:
        chosen = selectors.entries_with_squads([side.entry for side in battle.report.sides])
        return ReportPage(_form(data, campaign, chosen, fixture), chosen, fixture=fixture)
    entries = selectors.entries_that_may_play(campaign, battle)
    form = _form(data, campaign, _chosen(data, entries, own), None)
    return ReportPage(form, [own] if own else [], [entry for entry in entries if entry != own])


def page_for_correction(data: QueryDict, battle: Battle) -> ReportPage:
    """A correction keeps the sides and their rosters, whatever time it gives."""
    lineups = selectors.pinned_lineups(battle)
    form = ReportForm(data, battle.pack, battle.campaign, lineups, battle.fixture)
    return ReportPage(form, [lineup.entry for lineup in lineups], fixture=battle.fixture)
