"""Makes companies by name, and plays them.

new(member("Rhino"))                       # a draft: "Cato" (m1), "Pell" (m2), "Odo" (m3), then these from m4
seasoned(member("Veteran", xp=100)).codes  # the same three, after three battles
campaigning(assets=["Apothecary"]).hurt("Pell", 16)
"""

from msgspec.structs import replace

from rules.engine.roster.roster import roster_of
from rules.engine.roster.warnings import warnings_for
from rules.files.packs import shipped_pack
from tests.rules.builders import Draft, member
from tests.rules.play import Play

BOOK = shipped_pack("company-campaign")
SM, GK, BA, DA, SW = CHAPTERS = ("Space Marines", "Grey Knights", "Blood Angels", "Dark Angels", "Space Wolves")
CORE = (member("Champion", name="Cato"), member("Scout", name="Pell"), member("Scout", name="Odo"))
AIRLIFT = member("Aerial Insertion", name="Airlift")


class Company(Draft):
    @property
    def roster(self):
        return roster_of(BOOK, self.squad)

    @property
    def messages(self):
        return " ".join(problem.message for problem in self.problems)

    def drafting(self):
        return Campaign(self.squad, BOOK)

    def playing(self, pack=BOOK):
        return Campaign(self.active, pack)


def company(*members, chapter=SM, **keys):
    """Return a draft with exactly these members. `keys` are those of a squad file."""
    return Company({"ruleset": BOOK.ruleset.id, "faction": chapter, "members": list(members), **keys})


def new(*members, **keys):
    return company(*CORE, *members, **keys)


def seasoned(*members, funds=500, **keys):
    return new(*members, battles=3, funds=funds, **keys)


def campaigning(*members, **keys):
    return seasoned(*members, **keys).playing()


def scouts(count):
    return [member("Scout", name=f"Scout {number}") for number in range(count)]


class Campaign(Play):
    """Unscripted dice are 4s: 4 EXP for surviving, and nothing on the troop table."""

    def report(self, result="loss", *, versus_player=True, bonus=0, assets_lost=(), **keys):
        report = super().report(result, scenario="open-battle", **keys)
        return replace(report, versus_player=versus_player, bonus=bonus, assets_lost=assets_lost)

    def hurt(self, name, roll, *more):
        """Fight a battle in which the member is a casualty, and rolls this on a D66."""
        faces = [*divmod(roll, 10), *more]
        return self.fight(dice={f"injury/{self.member(name).key}": faces}, **{name: {"out_of_action": 1}})

    def earn(self, name, xp, *advance):
        """Fight a battle in which the member gains this much EXP, and rolls these dice for advances."""
        key = self.member(name).key
        return self.fight(dice={f"experience/{key}": [1], f"advance/{key}": advance}, **{name: {"bonus_xp": xp - 1}})

    def tiers_rolled(self, name):
        prefix = f"advance/{self.member(name).key}/"
        return [int(p.removeprefix(prefix)) for p in self.rolled if p.startswith(prefix) and p[-1].isdigit()]

    @property
    def warnings(self):
        return [problem.code for problem in warnings_for(self.roster) if problem.code != "unnamed"]
