"""Plays a squad through random games and random trading, for the properties of the whole engine."""

import random
from functools import cache

from rules.engine import commands
from rules.engine.aftermath.questions import question_for
from rules.engine.aftermath.report_checks import check_report, one_use_items, ride_of, wounds_of
from rules.engine.aftermath.sequence import can_continue
from rules.engine.decide import decide
from rules.engine.dice import SeededDice
from rules.engine.events import apply_all
from rules.engine.problems import Refused
from rules.engine.squad import Squad
from rules.engine.trading import offers
from rules.engine.trading.market import haggling_knacks, rarity_in, search_knacks
from rules.engine.trading.suggestion import suggest_squad
from tests.rules.builders import PACK
from tests.rules.play import Play


@cache
def _founding_squad(faction):
    return suggest_squad(PACK, Squad(faction=faction, budget=700), random.Random(0).choice)


class Season(Play):
    """One seed gives the dice and every choice."""

    def __init__(self, faction, seed):
        super().__init__(_founding_squad(faction))
        self.seed = f"{faction}/{seed}"
        self.random = random.Random(self.seed)

    def do(self, command):
        events = decide(PACK, self.squad, command, SeededDice(f"{self.seed}/{self.squad.battles}"))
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
        rng = self.do(commands.Muster()).random
        deeds = {
            fighter.name: {
                "out_of_action": sum(rng.random() < 0.35 for _ in range(fighter.member.count)),
                "kills": rng.randrange(4),
                "wounds_lost": rng.randint(0, wounds_of(fighter)),
                "used": tuple(one_use_items(fighter)),
                "ride": rng.choice(["kept", "destroyed"]) if ride_of(fighter) else "kept",
            }
            for fighter in self.roster.present
            if fighter.can_fight
        }
        report = self.report(rng.choice(["win", "loss", "draw"]), gap=rng.randrange(600), **deeds)
        assert not list(check_report(self.roster, report))
        return self.do(commands.OpenAftermath(report))

    def next_step(self):
        """Return any command that takes the aftermath on, or None once it is over."""
        steps = [commands.ContinueAftermath()] if can_continue(self.squad) else []
        for choice in self.squad.choices:
            if choice.kind == "captive":
                steps.append(commands.SettleCaptive(choice.member, self.random.choice(["released", "sold"])))
            else:
                options = [option for option in question_for(self.roster, choice).options if not option.closed]
                steps.append(commands.Answer(choice.key, self.random.choice(options).value))
        return self.random.choice(steps) if steps else None

    def settle(self):
        for _ in range(200):
            if (step := self.next_step()) is None:
                return self
            self.do(step)
        raise AssertionError(f"The aftermath does not end: {self.squad.choices}")

    def some_offers(self):
        """Return the ways of hiring one unit, or of buying one item for a member or the stash."""
        rng, roster = self.random, self.roster
        if rng.random() < 0.3:
            units = [unit for unit in PACK.units.values() if unit.faction in (None, roster.faction.id)]
            return offers.unit_offer(roster, rng.choice(units)).ways
        fighter = rng.choice([None, *roster.fighters])
        return offers.item_offer(roster, self._some_item(fighter), fighter).ways

    def _some_item(self, fighter=None):
        market = self.squad.market
        waiting = [PACK.items[key] for key in (*market.finds, *(bargain.item for bargain in market.bargains))]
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
