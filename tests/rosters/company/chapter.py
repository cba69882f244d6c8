"""A company campaign between Ann and Bob, for the tests of a company's pages and journal."""

from league.battles.corrections import Correction, correct_battle
from league.campaigns.overrides import override_squad
from rules.engine.commands import Override
from rules.engine.squad import Deeds
from rules.files.packs import shipped_pack
from tests.league.club import Club
from tests.replaying import replayed

PACK = shipped_pack("company-campaign")
# Costs 0 + 3 x 5 + 20 = 35 of 50. Its keys are m1 to m5.
THIRD = b"""
ruleset: company-campaign
faction: Space Marines
members:
  - {unit: Champion, name: Aurel}
  - {unit: Scout, name: Brand}
  - {unit: Scout, name: Cato}
  - {unit: Scout, name: Dorn}
  - {unit: Rhino, name: Old Faithful}
"""
BRAND_DOWN = [Deeds(member="m2", out_of_action=1)]


class Chapter(Club):
    def __init__(self):
        super().__init__(ruleset=PACK.ruleset.id)
        self.ann, self.bob = self.join("ann", THIRD), self.join("bob", THIRD)

    @replayed
    def grant(self, field, value, member=None):
        """The organiser overrides something of Ann's."""
        override_squad(entry=self.ann, command=Override(field, str(value), "For the story", member), by=self.organiser)

    def correct(self, battle, report):
        correct_battle(battle_id=battle.pk, correction=Correction(report), reason="Mistyped", by=self.organiser)
        self.run_jobs()

    def member(self, key):
        return self.squad(self.ann).state.member(key)
