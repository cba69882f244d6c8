"""A bot's visit to the trading post."""

from collections.abc import Iterable

from league.simulation import building, careers
from league.simulation.quartermaster import Quartermaster
from rules.engine import commands
from rules.engine.decide import squad_after, why_not
from rules.engine.offers.offers import items_in_reach
from rules.engine.pack import effects
from rules.engine.pack.catalogue import Item, Unit
from rules.engine.roster.access import check_access, rarity_for
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.gear_checks import is_weapon
from rules.engine.roster.prices import list_price
from rules.engine.roster.squad_checks import shortfall_in
from rules.engine.squad import Gear
from rules.engine.trading.equipping import is_cure
from rules.engine.trading.market import haggling_knacks, search_knacks
from rules.engine.trading.stowing import loose_gear

# How many things a bot tries before it gives up on an errand.
PATIENCE = 4
# The most that it keeps back from a recruit's price, to buy a weapon with.
WEAPON_MONEY = 15
MODELS_PER_HULL = 4


class Shopper(Quartermaster):
    @property
    def heroes(self) -> list[Fighter]:
        return self.shuffled(fighter for fighter in self.roster.present if fighter.role.hero)

    def shop(self) -> None:
        """See to needs before wants, and save up for a need that costs too much."""
        careers.promote(self)
        self._fill_the_ranks()
        self._mend()
        must_save = building.build_what_is_needed(self)
        careers.operate(self)
        for fighter in self.roster.present:
            if not fighter.role.machine or fighter.is_interred:
                self._arm(fighter.key)
        if not (must_save or careers.inter(self)):
            self._indulge()

    def _indulge(self) -> None:
        if (vehicles := self._vehicles()) and self.rng.random() < 0.7:
            any(map(self.hire, self.shuffled(vehicles)))
        building.build_up(self)
        if self.rng.random() < 0.6:
            self._reinforce()
        if self.rng.random() < 0.2:
            self._hire_one_of(filter(self.pack.is_mercenary, self.pack.units.values()))
        if self.rng.random() < 0.7:
            self._hire_one_of(unit for unit in self._followers() if self.pack.roles[unit.role].hero)
        self._hunt_rarities()
        for hero in self.heroes[:2]:
            self._improve(hero.key)
        for fighter in self.roster.present:
            if fighter.hull:
                self._arm(fighter.key)
        self._clear_stash()

    def _followers(self) -> list[Unit]:
        return [unit for unit in self.units() if not self.pack.roles[unit.role].leads]

    def _vehicles(self) -> list[Unit]:
        """Return what is worth adding: one hull for every few models, and no sarcophagus that would stand empty."""
        roster = self.roster
        if sum(bool(fighter.hull) for fighter in roster.fighters) >= roster.models // MODELS_PER_HULL:
            return []
        recruits = map(roster.recruit, self._followers())
        return [recruit.unit for recruit in recruits if recruit.hull and not recruit.effects(effects.Sarcophagus)]

    def _fill_the_ranks(self) -> None:
        any(self.hire(unit) for unit in self.units() if unit.replacement)
        fillers = [unit for unit in self._followers() if unit.fills_minimum]
        for role in self.pack.roles.values():
            units = [unit for unit in fillers if unit.role == role.id]
            for _ in range(role.least if units else 0):
                if shortfall_in(self.roster, role) and not self._reinforce():
                    self._hire_one_of(units)
        for _ in range(self.pack.ruleset.min_models + 1 - self.roster.models):
            self._hire_one_of(unit for unit in fillers if not self.pack.roles[unit.role].machine)

    def _reinforce(self) -> bool:
        groups = [fighter for fighter in self.roster.present if fighter.member.count < fighter.role.group]
        return any(self.attempt(commands.Resize(group.key, 1)) for group in groups)

    def _hire_one_of(self, units: Iterable[Unit]) -> None:
        affordable = (unit for unit in units if unit.cost + min(unit.cost, WEAPON_MONEY) <= self.squad.funds)
        if key := next(filter(None, map(self.hire, self.shuffled(affordable)[:PATIENCE])), ""):
            self._arm(key)

    def _mend(self) -> None:
        for fighter in self.roster.present:
            if fighter.member.wounds_lost:
                self.attempt(commands.Repair(fighter.key))
            if any(injury.curable for injury in fighter.injuries):
                for cure in filter(is_cure, items_in_reach(self.roster, fighter)):
                    self.attempt(commands.Buy(cure.id, fighter.key))

    def _wares(self, fighter: Fighter, *, rare: bool = False) -> list[Item]:
        """Return what the member lacks, may carry, and the squad can pay for, in any order."""
        roster = self.roster
        return self.shuffled(
            item
            for item in items_in_reach(roster, fighter)
            if 0 < (item.cost or 0) * fighter.member.count <= self.squad.funds
            and item not in (*fighter.items, *fighter.fixed, fighter.free_item)
            and not is_cure(item)
            and not any(check_access(fighter, Gear(item.id)))
            and (rarity_for(roster, fighter, item) is not None) == rare
        )

    def _arm(self, key: str) -> None:
        """Find a weapon for a member that has none."""
        if not self.squad.state.member(key).on_roster:
            return
        fighter = self.roster.fighter(key)
        if fighter.lists and not any(is_weapon(fighter, item) for item in (*fighter.items, *fighter.fixed)):
            weapons = [item for item in self._wares(fighter) if is_weapon(fighter, item)]
            weapons.sort(key=lambda item: (item.cost or 0) > fighter.unit.cost)
            any(self.attempt(commands.Buy(item.id, key)) for item in weapons[:PATIENCE])

    def _hunt_rarities(self) -> None:
        for hero in self.heroes:
            if hero.key not in self.squad.state.market.searchers or not (wares := self._wares(hero, rare=True)):
                continue
            knacks = tuple(knack.key for knack in search_knacks(self.roster)[:1])
            item = wares[0]
            if self.attempt(commands.Search(hero.key, item.id, knacks)) and item.id in self.squad.state.market.finds:
                self._acquire(hero.key, item)

    def _improve(self, key: str) -> None:
        """Buy armour if the Hero has none, and otherwise whatever takes the eye."""
        wares = self._wares(self.roster.fighter(key))[: PATIENCE * 3]
        wares.sort(key=lambda item: "body-armour" not in self.pack.item_tags[item.id])
        any(self._acquire(key, item) for item in wares[: PATIENCE * 2])

    def _acquire(self, key: str, item: Item) -> bool:
        """Buy an item, haggling if anyone can, and stashing a cheaper one of its kind if that makes room."""
        purchase, state = commands.Buy(item.id, key), self.squad.state
        if why_not(self.pack, state, purchase):
            lesser = (
                commands.Transfer(gear.item, key, None, gear.upgrade)
                for gear in loose_gear(self.roster.fighter(key))
                if self.pack.items[gear.item].list == item.list and list_price(self.pack, gear) < (item.cost or 0)
            )
            if not any(self._makes_room(move, purchase) and self.attempt(move) for move in lesser):
                return False
        for knack in haggling_knacks(self.roster)[:1]:
            self.attempt(commands.Haggle(knack.key, item.id))
        return self.attempt(purchase)

    def _makes_room(self, move: commands.Transfer, purchase: commands.Buy) -> bool:
        state = self.squad.state
        if why_not(self.pack, state, move):
            return False
        return not why_not(self.pack, squad_after(self.pack, state, move), purchase)

    def _clear_stash(self) -> None:
        for gear in self.squad.state.stash:
            handovers = (commands.Transfer(gear.item, None, hero.key, gear.upgrade) for hero in self.heroes)
            if not any(map(self.attempt, handovers)) and self.rng.random() < 0.7:
                self.attempt(commands.Sell(gear.item, None, gear.upgrade))
