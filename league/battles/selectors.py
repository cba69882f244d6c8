"""What the report and battle pages read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery

from league.access import battles_visible_to, compiled_for_visitors, organises, sees_own_secrets
from league.aftermaths.models import UNFINISHED, Aftermath
from league.battles.lineups import Lineup, lineup_of, lineups_for
from league.battles.models import Battle, Revision, Side
from league.campaigns.models import MAY_FIGHT, Campaign, Entry
from league.fixtures.models import Fixture, FixtureSide
from rosters.access import Visitor


@dataclass(frozen=True)
class Part:
    """A visitor's part in a battle, and so what its page offers. The services have the last word."""

    battle: Battle
    side: Side | None
    organises: bool
    reported: bool
    sees_secrets: bool

    @property
    def _in_season(self) -> bool:
        return self.battle.campaign.finished_at is None

    @property
    def _is_submitted(self) -> bool:
        return self._in_season and self.battle.state in (Battle.State.SUBMITTED, Battle.State.DISPUTED)

    @property
    def is_involved(self) -> bool:
        return self.organises or self.side is not None

    @property
    def revisions(self) -> QuerySet[Revision]:
        """What a draft said stays private after the report is submitted."""
        steps = self.battle.revisions.select_related("by")
        return steps if self.is_involved and self.sees_secrets else steps.exclude(kind=Revision.Kind.DRAFTED)

    @property
    def may_edit(self) -> bool:
        return self._in_season and self.battle.is_open and self.is_involved

    @property
    def may_withdraw(self) -> bool:
        return self.may_edit and (self.reported or self.organises)

    @property
    def may_confirm(self) -> bool:
        return self._is_submitted and self.side is not None and not (self.side.agreed or self.reported)

    @property
    def may_dispute(self) -> bool:
        return self._is_submitted and self.side is not None and not self.reported

    @property
    def may_confirm_for_all(self) -> bool:
        return self._is_submitted and self.organises

    @property
    def may_correct(self) -> bool:
        return self._in_season and self.organises and self.battle.state == Battle.State.CONFIRMED

    @property
    def may_restore(self) -> bool:
        return self._in_season and self.organises and self.battle.state == Battle.State.VOID

    @property
    def may_void(self) -> bool:
        return self.may_correct or (self.may_restore and self.battle.is_void_in_table_alone)

    @property
    def is_waiting(self) -> bool:
        return self._is_submitted and self.side is not None and not self.may_confirm

    @property
    def aftermath(self) -> Aftermath | None:
        return getattr(self.side, "aftermath", None) if self.battle.state == Battle.State.CONFIRMED else None


@compiled_for_visitors
def _battle_with_sides(user: Visitor, battle_id: int) -> QuerySet[Battle]:
    sides = Side.objects.select_related("entry__player", "squad__next_seed", "aftermath")
    battles = battles_visible_to(user).select_related("campaign", "fixture__booking", "reported_by")
    battles = battles.prefetch_related(Prefetch("sides", sides))
    return battles.annotate(is_organiser=organises(user, "campaign_id")).filter(pk=battle_id)


def find_part(user: Visitor, battle_id: int) -> Part | None:
    """Fetch a battle with its sides, if the user may see it."""
    battle = next(iter(_battle_with_sides(user, battle_id)), None)
    if battle is None:
        return None
    own = [side for side in battle.sides.all() if user.is_authenticated and side.entry.player_id == user.pk]
    reported = user.is_authenticated and battle.reported_by_id == user.pk
    is_organiser: bool = battle.is_organiser  # type: ignore[attr-defined]
    return Part(battle, own[0] if own else None, is_organiser, reported, sees_own_secrets(user))


def progress_of(battle: Battle) -> str:
    """Return a stamp that changes whenever anyone acts on the report."""
    return f"{battle.version}-{sum(side.agreed for side in battle.sides.all())}"


def step_after(battle_id: int, version: int) -> Revision | None:
    """Return what was done to that version of a report. A second tap finds its own first one here."""
    steps = Revision.objects.filter(battle=battle_id)
    return steps.filter(pk__gt=steps.filter(number=version).values("pk")[:1]).first()


def pinned_lineups(battle: Battle) -> list[Lineup]:
    sides = {side.entry_id: side for side in battle.sides.all()}
    return [lineup_of(battle, sides[told.entry]) for told in battle.report.sides]


def lineups_at(battle: Battle, revision: Revision) -> list[Lineup]:
    """Return the rosters that a revision spoke of. An edit since then may have changed the sides or the time."""
    filings = [Revision.Kind.DRAFTED, Revision.Kind.SUBMITTED]
    if not battle.revisions.filter(pk__gt=revision.pk, kind__in=filings).exists():
        return pinned_lineups(battle)
    report = revision.report
    entries = entries_with_squads([side.entry for side in report.sides])
    fielded = {side.entry_id: side.squad for side in battle.sides.all()}
    for entry in entries:
        if entry.pk in fielded and fielded[entry.pk] != entry.squad:
            entry.squad = fielded[entry.pk]
    return lineups_for(battle.campaign, entries, report.played_at, battle.fixture)


def entries_that_may_play(campaign: Campaign, battle: Battle | None = None) -> list[Entry]:
    """Those still in the campaign, and any that has left since it fought `battle`."""
    fought = [side.entry_id for side in battle.sides.all()] if battle else []
    entries = campaign.entries.filter(Q(state__in=MAY_FIGHT) | Q(pk__in=fought))
    return list(entries.select_related("player").order_by("name"))


def entries_with_squads(ids: Sequence[int]) -> list[Entry]:
    """In the order given, ready for `lineups_for`. Each has `open_aftermath`: the id of that battle, or None."""
    unfinished = Aftermath.objects.filter(squad=OuterRef("squad"), state__in=UNFINISHED)
    entries = Entry.objects.filter(pk__in=ids).select_related("squad").prefetch_related("squad__members")
    marked = entries.annotate(open_aftermath=Subquery(unfinished.values("battle")[:1]))
    return sorted(marked, key=lambda entry: ids.index(entry.pk))


def _reports_of_fixture() -> QuerySet[Battle]:
    return Battle.objects.filter(fixture=OuterRef("pk")).exclude(state=Battle.State.VOID)


def outline_of(campaign: Campaign, fixture_id: int) -> tuple[list[int], int | None]:
    """Return the ids of a fixture's entries, and of its battle if it has been reported. A forfeit leaves it none."""
    fixture = campaign.fixtures.filter(pk=fixture_id).annotate(battle=Subquery(_reports_of_fixture().values("pk")))
    rows = list(fixture.order_by("sides__id").values_list("sides__entry", "battle", "sides__forfeits"))
    if not rows or any(forfeits for *_, forfeits in rows):
        return [], None
    return [entry for entry, *_ in rows], rows[0][1]


def fixtures_between(campaign: Campaign, entry_ids: Collection[int], *, also: int = 0) -> list[Fixture]:
    """Return the unplayed fixtures of just these sides, soonest first, and fixture `also` even if it is played."""
    if len(entry_ids) < 2:
        return []
    forfeiters = FixtureSide.objects.filter(fixture=OuterRef("pk"), forfeits=True)
    is_to_come = ~Exists(_reports_of_fixture()) & ~Exists(forfeiters)
    fixtures = campaign.fixtures.filter(is_to_come | Q(pk=also), sides__entry=min(entry_ids))
    return [f for f in fixtures.prefetch_related("sides") if {s.entry_id for s in f.sides.all()} == set(entry_ids)]
