"""A campaign of squads that are only names, A, B, C and so on, played through the real services."""

from string import ascii_uppercase

from msgspec.structs import replace

from league.battles.corrections import Correction, correct_battle
from league.battles.services import report_battle
from league.campaigns.entries import add_entry, withdraw_entry
from league.fixtures.progress import last_round
from league.scheduling.forfeits import forfeit_game
from league.stages.services import Schedule, begin_stage, draw_rounds, put_through
from tests.replaying import replayed


class League:
    def __init__(self, club, size):
        self.club, self.campaign, self.entries = club, club.campaign, {}
        self.acting = {"campaign_id": club.campaign.pk, "by": club.organiser}
        for _ in range(size):
            self.join()

    def join(self):
        name = ascii_uppercase[len(self.entries)]
        self.entries[name] = replayed(add_entry)(name=name, **self.acting)

    def leave(self, name):
        withdraw_entry(entry=self.entries[name], by=self.club.organiser)

    def begin(self, format, schedule=None, **options):
        after = {"after_round": last_round(self.campaign), "after_stage": self.campaign.stages.count()}
        return replayed(begin_stage)(format=format, schedule=schedule or Schedule(), **after, **self.acting, **options)

    def draw(self, **schedule):
        draw_rounds(schedule=Schedule(**schedule), after_round=last_round(self.campaign), **self.acting)

    def games(self, **where):
        """Such as ["AD", "BC", "E"]."""
        fixtures = self.campaign.fixtures.filter(**where).prefetch_related("sides__entry")
        return sorted("".join(sorted(side.entry.name for side in fixture.sides.all())) for fixture in fixtures)

    def fixture(self, game):
        """Their next or, if all are played, their last."""
        theirs = self.campaign.fixtures.filter(sides__entry__name=game[0]).filter(sides__entry__name=game[1])
        return theirs.filter(battles=None).first() or theirs.last()

    def report_of(self, game, drawn=False):
        report = self.club.report_of(*(self.entries[name] for name in game))
        return replace(report, sides=tuple(replace(side, result="draw") for side in report.sides)) if drawn else report

    def play(self, game, *, drawn=False, confirm=True):
        """The first named wins."""
        report, fixture = self.report_of(game, drawn), self.fixture(game)
        return report_battle(report=report, fixture_id=fixture.pk, confirm=confirm, **self.acting)

    def correct(self, battle, game, **options):
        """With no `game`, void it."""
        correction = Correction(self.report_of(game) if game else None, **options)
        correct_battle(battle_id=battle.pk, correction=correction, reason="A slip.", by=self.club.organiser)

    def forfeit(self, game, names):
        ids = [self.entries[name].pk for name in names]
        forfeit_game(fixture=self.fixture(game), entry_ids=ids, by=self.club.organiser)

    def put_through(self, game, name):
        put_through(fixture_id=self.fixture(game).pk, entry_id=self.entries[name].pk, **self.acting)

    @property
    def champion(self):
        return self.campaign.stages.values_list("champion__name", flat=True).last()
