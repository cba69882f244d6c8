"""Plays a squad through random games and random trading, for the properties of the whole engine."""

import random
from functools import cache

from msgspec.structs import replace

from rules.engine import commands
from rules.engine.aftermath.questions import question_for
from rules.engine.aftermath.report_checks import check_report, one_use_items, ride_of, working_weapons, wounds_of
from rules.engine.aftermath.sequence import can_continue
from rules.engine.decide import decide
from rules.engine.dice import SeededDice
from rules.engine.events import apply_all
from rules.engine.offers import offers
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.problems import Refused
from rules.engine.roster.crews import check_crews
from rules.engine.squad import Deeds, Squad
from rules.engine.trading.market import haggling_knacks, rarity_in, search_knacks
from rules.files.packs import shipped_pack, shipped_rulesets
from tests.rules.play import Play

PACKS = {faction: pack for pack in map(shipped_pack, shipped_rulesets()) for faction in pack.factions}
# A colon parts a skill from its argument in a squad file.
WRITE_INS = ("Fleet", "Stealth", "Rage: of Old")


@cache
def _founding_squad(faction):
    pack = PACKS[faction]
    return suggest_squad(pack, Squad(faction=faction, budget=pack.ruleset.starting_funds), random.Random(0).choice)


class Season(Play):
    """One seed gives the dice and every choice."""

    def __init__(self, faction, seed):
        super().__init__(_founding_squad(faction), PACKS[faction])
        self.seed = f"{faction}/{seed}"
        self.random = random.Random(self.seed)

    def do(self, command):
        events = decide(self.pack, self.squad, command, SeededDice(f"{self.seed}/{self.squad.battles}"))
        self.squad = apply_all(self.squad, events)
        self.events += events
        return self

    def attempt(self, command):
        """Return whether the command was accepted."""
        try:
            self.do(command)
        except Refused:
            return False
        return True

    def battle(self):
        """Report a bloody game, in which everyone has much to gain."""
        rng, pack = self.do(commands.Muster()).random, self.pack
        team = self.roster.team
        team = [fighter for fighter in team if not (fighter.role.machine and any(check_crews(team)))]
        scenario = pack.ruleset.default_scenario or "search-and-destroy"
        gap = rng.randrange(pack.ruleset.starting_funds or 1)
        report = replace(
            self.report(rng.choice(["win", "loss", "draw"]), scenario=scenario, gap=gap),
            deeds=tuple(map(self._deeds, team)),
            versus_player=rng.random() < 0.8,
            bonus=rng.randrange(60) if pack.plays("requisition") else 0,
            assets_lost=tuple(key for key in self.squad.assets if rng.random() < 0.15),
        )
        assert not list(check_report(self.roster, report))
        return self.do(commands.OpenAftermath(report))

    def _deeds(self, fighter):
        rng, experience = self.random, self.pack.tables.experience
        harms = [key for key, injury in self.pack.injuries.items() if injury.damage and fighter.hull]
        return Deeds(
            member=fighter.key,
            out_of_action=sum(rng.random() < 0.35 for _ in range(fighter.member.count)),
            kills=rng.randrange(4),
            wounds_lost=rng.randint(0, wounds_of(fighter)),
            used=tuple(one_use_items(fighter)),
            ride=rng.choice(["kept", "destroyed"]) if ride_of(fighter) else "kept",
            knockdowns=rng.randrange(4) if experience.knockdown else 0,
            bonus_xp=rng.choice([0, 10, 50]) if experience.missions and fighter.gains_xp else 0,
            damage=tuple(key for key in harms if rng.random() < 0.3),
            broken=tuple(key for key in working_weapons(fighter) if rng.random() < 0.4),
        )

    def next_step(self):
        """Return any command that takes the aftermath on, or None once it is over."""
        steps = [commands.ContinueAftermath()] if can_continue(self.squad) else []
        for choice in self.squad.choices:
            if choice.kind == "captive":
                steps.append(commands.SettleCaptive(choice.member, self.random.choice(["released", "sold"])))
            else:
                options = [option for option in question_for(self.roster, choice).options if not option.closed]
                option = self.random.choice(options)
                steps.append(
                    commands.Answer(choice.key, option.value, self._write_in(choice) if option.write_in else "")
                )
        return self.random.choice(steps) if steps else None

    def _write_in(self, choice):
        return f"{self.random.choice(WRITE_INS)} {len(self.squad.member(choice.member).skills) + 1}"

    def settle(self):
        for _ in range(200):
            if (step := self.next_step()) is None:
                return self
            self.do(step)
        raise AssertionError(f"The aftermath does not end: {self.squad.choices}")

    def some_offers(self):
        """Return the ways of hiring one unit, of buying one item or asset, or of furthering a career."""
        rng, roster = self.random, self.roster
        if self.pack.assets and rng.random() < 0.25:
            return [offers.asset_offer(roster, rng.choice(list(self.pack.assets.values())))]
        if (careers := self.career_offers()) and rng.random() < 0.3:
            return careers
        if rng.random() < 0.3:
            units = [unit for unit in self.pack.units.values() if unit.faction in (None, roster.faction.id)]
            return offers.unit_offer(roster, rng.choice(units)).ways
        fighter = rng.choice([None, *roster.fighters])
        return offers.item_offer(roster, self._some_item(fighter), fighter).ways

    def career_offers(self):
        return [way for fighter in self.roster.fighters for way in offers.career_offers(self.roster, fighter.key)]

    def _some_item(self, fighter=None):
        market = self.squad.market
        waiting = [self.pack.items[key] for key in (*market.finds, *(bargain.item for bargain in market.bargains))]
        in_reach = offers.items_in_reach(self.roster, fighter)
        return self.random.choice(waiting if waiting and self.random.random() < 0.5 else in_reach)

    def some_trade(self):
        """Return a command of any kind that trades, which may well be refused."""
        rng, roster = self.random, self.roster
        keys = [fighter.key for fighter in roster.fighters] or ["m1"]
        key = rng.choice(keys)
        trades = [commands.Resize(key, rng.choice([-1, 1, 2])), commands.Duplicate(key), commands.Repair(key)]
        trades += [commands.Dismiss(key)] * (rng.random() < 0.3)
        trades += [rng.choice(self.some_offers()).command] * 4
        if self.pack.ruleset.picks_team:
            trades += [commands.Bench(tuple(key for key in keys if rng.random() < 0.25))]
            trades += [rng.choice(self.some_offers()).command for _ in range(6)]
        trades += [commands.Raze(key) for key in self.squad.assets[:1]]
        held = [(None, gear) for gear in self.squad.stash] + [
            (f.key, g) for f in roster.fighters for g in f.member.gear
        ]
        if held:
            holder, gear = rng.choice(held)
            trades += [commands.Transfer(gear.item, holder, rng.choice([None, *keys]), gear.upgrade)] * 3
            trades += [commands.Sell(gear.item, holder, gear.upgrade)] * 2
            trades += [commands.Haggle(knack.key, gear.item) for knack in haggling_knacks(roster)]
        if self.squad.market.searchers and (item := self._some_item()).rarity and rarity_in(roster, item):
            knacks = tuple(knack.key for knack in search_knacks(roster)[:1])
            trades += [commands.Search(rng.choice(self.squad.market.searchers), item.id, knacks)] * 6
        return rng.choice(trades)
