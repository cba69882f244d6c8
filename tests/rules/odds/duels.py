"""Sets one real model on another."""

from rules.engine.names import named
from rules.engine.odds.armaments import armaments_of
from rules.engine.odds.chances import chances_of
from rules.engine.odds.figures import Attacker, Situation, Target
from rules.engine.odds.rolls import exchange_of
from rules.engine.odds.working import working_of
from rules.engine.roster.fighter import Fighter
from rules.engine.squad import Gear, Member, Pick
from rules.files.combat import combat_rules
from tests.rules.builders import PACK

RULES = combat_rules("world-in-arms")


def model(unit, *items, skills=(), injuries=(), mastercrafted=False, pack=PACK):
    """Return a unit with any items and skills, by name, whether or not it could have them."""
    found = named(unit, pack.units.values())[0]
    upgrade = "mastercrafted" if mastercrafted else None
    member = Member(
        key="m1",
        unit=found.id,
        name=unit,
        xp=found.starting_xp or 0,
        injuries=tuple(injuries),
        gear=tuple(Gear((pack.items.get(item) or named(item, pack.items.values())[0]).id, upgrade) for item in items),
        skills=tuple(Pick(named(skill, pack.skills.values())[0].id) for skill in skills),
    )
    return Fighter(pack, found.faction or "imperial-guard", (), member, found.role)


class Duel:
    def __init__(self, attacker, mode, weapon, target, *ticked, distance=1, wounds=None):
        armaments = {each.name: each for each in armaments_of(RULES, attacker) if each.mode == mode}
        self.attacker = Attacker(RULES, attacker, armaments[weapon])
        self.target = Target(RULES, target, mode)
        self.situation = Situation(ticked=frozenset(ticked), distance=distance, wounds=wounds)
        attack, defence = self.attacker.attack(self.situation), self.target.defence(self.situation)
        self.exchange = exchange_of(RULES.charts, attack, defence)

    @property
    def rolls(self):
        return self.exchange.rolls[0]

    @property
    def chances(self):
        """Miss, no wound, saved, wounded, knocked down, stunned and out of action."""
        return list(chances_of(RULES.charts, self.exchange).values())

    @property
    def working(self):
        return working_of(self.exchange)


def shoot(attacker, weapon, target, *ticked, **situation):
    return Duel(attacker, "shooting", weapon, target, *ticked, **situation)


def fight(attacker, weapon, target, *ticked, **situation):
    return Duel(attacker, "combat", weapon, target, *ticked, **situation)
