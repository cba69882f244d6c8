"""Makes squads by name, and dice that roll what a test says.

draft = legal_squad("Imperial Guard", battles=3).with_member(member("Conscript", name="Pim", xp=9))
draft.codes                   # the codes of its problems
draft.fighter("Pim").profile
draft.squad, draft.active     # the engine's Squad, as a draft or in a campaign
scripted({"injury/m3": [2, 2], "exploration": [6]})
"""

import json
from collections import deque
from functools import cached_property

from msgspec.structs import replace

from rules.engine.dice import NoDice, SeededDice
from rules.engine.roster.prices import member_cost, squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.roster.validation import check_squad
from rules.files.packs import shipped_pack
from rules.files.scripted_dice import ScriptedDice
from rules.files.squad_file import read_squad
from tests.rules.soundness import check_problems

PACK = shipped_pack("world-in-arms")

# Each faction's Leader and its ordinary Troops.
CORE = {
    "Adeptus Mechanicus": ("Explorator", "Skitarii"),
    "Chaos Renegades": ("Arch-Heretic", "Renegade"),
    "Dark Eldar": ("Sybarite", "Warrior"),
    "Eldar": ("Exarch", "Guardian"),
    "Genestealer Cult": ("Heirarch", "Initiate"),
    "Harlequin Troupe": ("Troupe Master", "Trouper"),
    "Imperial Guard": ("Junior Officer", "Guardsmen"),
    "Inquisition": ("Inquisitor", "Stormtrooper"),
    "Kroot Mercenaries": ("Shaper", "Carnivore"),
    "Orks": ("Nob", "Ork Boy"),
    "Sisters of Battle": ("Sister Superior", "Sororita"),
    "Tau Empire": ("Shas'ui", "Fire Warrior"),
}


def member(unit, *equipment, **keys):
    """Return an entry of a squad file. Equipment may follow the unit, or be given by its key."""
    return {"unit": unit, **({"equipment": list(equipment)} if equipment else {}), **keys}


def squad_of(faction, *members, **keys):
    """Return a draft with exactly these members. `keys` are those of a squad file."""
    return Draft({"ruleset": PACK.ruleset.id, "faction": faction, "members": list(members), **keys})


def legal_squad(faction, *members, **keys):
    """Return an unarmed "Leader" (m1) and two "Troops" (m2), followed by `members` (m3 onwards)."""
    leader, troops = CORE[faction]
    return squad_of(faction, member(leader, name="Leader"), member(troops, name="Troops", count=2), *members, **keys)


def veteran_with(faction, unit, *equipment, variant=(), **keys):
    """Return a legal squad that has fought, with this member as its `last`. It may be the Leader."""
    leader, troops = CORE[faction]
    others = [member(troops, name="Troops", count=2), *([] if unit == leader else [member(leader, name="Leader")])]
    return squad_of(faction, *others, member(unit, *equipment, **keys), battles=3, options=variant)


def stat_changes(fighter):
    """Return how the profile differs from the unit's printed one."""
    printed = fighter.unit.profile
    return {stat: value - printed[stat] for stat, value in fighter.profile.items() if value != printed[stat]}


class Draft:
    """A squad file under construction. Every change returns a new one."""

    def __init__(self, data):
        self.data = data

    def with_member(self, *members):
        return Draft({**self.data, "members": [*self.data["members"], *members]})

    def with_leader(self, *equipment, **keys):
        return self._with_entry(0, equipment, keys)

    def with_troops(self, *equipment, **keys):
        return self._with_entry(1, equipment, keys)

    def _with_entry(self, index, equipment, keys):
        members = list(self.data["members"])
        members[index] = {**members[index], **member(members[index]["unit"], *equipment), **keys}
        return Draft({**self.data, "members": members})

    @property
    def content(self):
        return json.dumps(self.data).encode()

    @cached_property
    def read(self):
        return read_squad(self.content)

    @property
    def squad(self):
        """The engine's draft. A misspelt name fails the test, where a file would only leave it out."""
        assert not self.read.problems, self.read.problems
        return self.read.squad

    @property
    def active(self):
        return replace(self.squad, phase="active")

    @property
    def roster(self):
        return roster_of(PACK, self.squad)

    @property
    def problems(self):
        return check_problems(check_squad(self.roster))

    @property
    def codes(self):
        return [problem.code for problem in self.problems]

    @property
    def cost(self):
        return squad_cost(self.roster).total

    @property
    def rating(self):
        return squad_rating(self.roster).total

    @property
    def last(self):
        return self.roster.fighters[-1]

    @property
    def last_cost(self):
        return member_cost(self.last)

    def fighter(self, name):
        (found,) = (fighter for fighter in self.roster.fighters if fighter.name == name)
        return found

    def key(self, name):
        return self.fighter(name).key

    def cost_of(self, name):
        return member_cost(self.fighter(name))


def scripted(scripts=None, *, seed=None):
    """Return dice that give these faces by purpose. Any other roll raises DiceNeeded, unless there is a seed."""
    otherwise = NoDice() if seed is None else SeededDice(str(seed))
    return ScriptedDice({purpose: deque(faces) for purpose, faces in (scripts or {}).items()}, otherwise)
