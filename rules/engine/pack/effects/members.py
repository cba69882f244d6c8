"""What a member is."""

from rules.engine.names import counted
from rules.engine.pack.effects.base import BaseEffect, all_of
from rules.engine.pack.words import Naming


class ChangeStat(BaseEffect, frozen=True, tag="stat"):
    """Changes the profile. It sits on top of the maximum and never counts towards it."""

    stat: str
    by: int

    def phrase(self, pack: Naming) -> str:
        return f"{self.by:+} {self.stat}"


class RaiseMaximum(BaseEffect, frozen=True, tag="maximum"):
    """Lifts the limit on advances. On a skill, without `stat`, the learner names the stat."""

    by: int = 1
    stat: str | None = None

    def phrase(self, pack: Naming) -> str:
        return f"{self.by:+} to the maximum of {self.stat or 'a chosen stat'}"


class Save(BaseEffect, frozen=True, tag="save"):
    """Gives an armour save (4 for 4+), a bonus to it, or an invulnerable save."""

    armour: int | None = None
    bonus: int = 0
    invulnerable: int | None = None

    def phrase(self, pack: Naming) -> str:
        return all_of(
            self.armour and f"a {self.armour}+ armour save",
            self.bonus and f"{self.bonus:+} to its armour save",
            self.invulnerable and f"a {self.invulnerable}+ invulnerable save",
        )


class GiveTag(BaseEffect, frozen=True, tag="tag"):
    """Gives the member a tag, for other rules to select it by."""

    tag: str

    def phrase(self, pack: Naming) -> str:
        return f"counts as {pack.name_of(self.tag)}"


class KnowSkill(BaseEffect, frozen=True, tag="skill"):
    """The member has this skill without an advance, and outside its `per_squad` limit."""

    skill: str

    def phrase(self, pack: Naming) -> str:
        return f"knows {pack.name_of(self.skill)}"


class CloseSkills(BaseEffect, frozen=True, tag="close-skills"):
    """The member can neither learn nor use the skills of this list."""

    list: str

    def phrase(self, pack: Naming) -> str:
        return f"can neither learn nor use skills of the {pack.skill_lists[self.list].name} list"


class RandomSkills(BaseEffect, frozen=True, tag="random-skills"):
    """The member starts with `start` rolled skills of this list, and may roll another for a skill advance."""

    list: str
    start: int

    def phrase(self, pack: Naming) -> str:
        return f"starts with {counted(self.start, 'rolled skill')} of the {pack.skill_lists[self.list].name} list"


class Mastery(BaseEffect, frozen=True, tag="mastery"):
    """The member's psychic mastery is at least this level."""

    level: int

    def phrase(self, pack: Naming) -> str:
        return f"psychic mastery {self.level}"


class Rated(BaseEffect, frozen=True, tag="rated"):
    """Counts as this many special rules in a rating that counts them."""

    by: int = 1

    def phrase(self, pack: Naming) -> str:
        return f"counts as {counted(self.by, 'special rule')} for {pack.words.rating}"
