import pytest

from league.aftermaths.models import UNFINISHED, Aftermath
from league.audit.findings import find_differences
from league.jobs.models import Job
from tests.league.seasons.invariants import battles_in, dice_rolled_twice, treasury_by_history, unexplained_debts
from tests.league.seasons.untidy import Untidy

pytestmark = [pytest.mark.usefixtures("seeded", "cruel_dice")]
# These two field all five chapters. One has voids, and the other table dice.
SEEDS = {"company-campaign": "2:4"}


def test_whatever_happens_the_books_balance_no_die_falls_twice_and_nothing_is_stuck(ruleset, seed):
    voids = seed % 2 == 0
    season = Untidy(ruleset, seed, table_dice=seed % 5 == 3)
    for _ in range(40):
        season.happen(voids=voids)
    assert list(find_differences()) == []

    season.finish()

    assert list(find_differences()) == []
    assert not Job.objects.exists()
    assert not Aftermath.objects.filter(state__in=UNFINISHED).exists()
    for bot in season.bots.values():
        squad = bot.squad()
        assert treasury_by_history(squad) == squad.funds
        assert unexplained_debts(squad) == []
        assert dice_rolled_twice(squad, trading=not voids) == {}
        assert squad.state.choices == ()
        if squad.phase == "active":
            assert squad.held == []
            fought = squad.sides.filter(battle__state="confirmed").count()
            assert squad.state.battles == len(battles_in(squad)) == fought
            assert all(member.status != "captured" for member in squad.state.members)
