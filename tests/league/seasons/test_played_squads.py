import pytest
from msgspec.structs import replace

from league.simulation.founding import design_squad
from rosters.services import change_squad, copy_squad, found_squad
from rules.engine import squad as engine
from rules.engine.decide import decide
from rules.engine.dice import SeededDice
from rules.engine.events import apply_all
from rules.engine.offers.offers import asset_offer, career_offers, item_offers, unit_offers
from rules.engine.roster.prices import squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.files.squad_export import export_squad, export_yaml
from rules.files.squad_file import read_squad
from tests.league.seasons.untidy import Untidy

pytestmark = pytest.mark.usefixtures("seeded")


def open_offers(roster, rng):
    member = rng.choice(roster.present).key
    ways = [way for each in (*unit_offers(roster), *item_offers(roster, member)) for way in each.ways]
    ways += [*career_offers(roster, member), *(asset_offer(roster, asset) for asset in roster.pack.assets.values())]
    return [way for way in ways if way.is_open]


def breaches(roster):
    """A squad may be short of something, through losses or while it is being built."""
    return {(p.code, p.member, p.subject) for p in check_squad(roster) if not p.shortfall}


def test_the_builder_charges_what_it_offers_and_the_validator_accepts_it(ruleset, seed):
    season = Untidy(ruleset, seed)
    pack = season.pack
    for bot in season.bots.values():
        state = design_squad(
            pack,
            engine.Squad(faction=bot.squad().state.faction, budget=pack.ruleset.starting_funds * 5 // 7),
            season.rng,
        )
        squad = found_squad(pack=pack, draft=replace(state, budget=1000), owner=bot.player)
        for _ in range(3):
            way = season.rng.choice(open_offers(squad.roster, season.rng))
            funds, squad = squad.funds, change_squad(squad_id=squad.pk, command=way.command, by=bot.player).squad

            read = read_squad(export_yaml(pack, squad.state).encode())
            assert (read.problems, breaches(roster_of(pack, read.squad))) == ((), set())
            assert squad.funds == funds - way.price == 1000 - squad_cost(squad.roster).total


def test_a_squad_that_has_fought_trades_legally_and_survives_export_and_copying(ruleset, seed):
    season = Untidy(ruleset, seed)
    pack = season.pack
    season.play_tidily(4)
    for bot in season.bots.values():
        squad = bot.squad()
        assert breaches(squad.roster) == set()
        for way in open_offers(squad.roster, season.rng):
            after = apply_all(squad.state, decide(pack, squad.state, way.command, SeededDice("any")))
            assert (breaches(roster_of(pack, after)), after.funds) == (set(), squad.funds - way.price)

        read, copy = read_squad(export_yaml(pack, squad.state).encode()), copy_squad(squad=squad, by=bot.player)
        assert read.problems == ()
        for twin in (read.squad, copy.state):
            assert export_squad(pack, twin) == export_squad(pack, squad.state)
            assert (squad_rating(roster_of(pack, twin)).total, twin.funds) == (squad.rating, squad.funds)
            profiles = [[f.profile for f in roster_of(pack, state).fighters] for state in (twin, squad.state)]
            assert profiles[0] == profiles[1]
