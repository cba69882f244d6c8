"""What the table of odds adds to game mode's page."""

import gzip
import json
from random import Random
from time import process_time

from league.odds.answers import answer_to
from league.odds.field import Field, Force
from league.odds.table import table_of
from rules.engine.offers.suggestion import suggest_squad
from rules.engine.pack.pack import WEAPON
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Gear, Member, Pick, Squad
from tests.rules.builders import PACK
from tests.rules.odds.duels import RULES


def suggested(faction, random):
    return suggest_squad(PACK, Squad(faction=faction, budget=1500), random.choice)


def all_different(faction, random):
    """Fifteen members, each with two weapons and two skills of its own."""
    weapons = [i.id for i in PACK.items.values() if i.faction in (None, faction) and WEAPON in PACK.item_tags[i.id]]
    skills = [skill.id for skill in PACK.skills.values() if skill.list in ("combat", "shooting", "strength")]
    members = (
        Member(
            key=f"m{number}",
            unit=random.choice(PACK.own_units(faction)).id,
            name=f"Model {number}",
            gear=tuple(map(Gear, random.sample(weapons, 2))),
            skills=tuple(map(Pick, random.sample(skills, 2))),
        )
        for number in range(15)
    )
    return Squad(faction=faction, budget=0, members=tuple(members))


def bench_table():
    for squad_of in (suggested, all_different):
        random = Random(1)
        rosters = [roster_of(PACK, squad_of(faction, random)) for faction in ("eldar", "chaos-renegades")]
        forces = [Force(side, "Squad", roster, frozenset({1 - side})) for side, roster in enumerate(rosters)]
        answer_to.cache_clear()
        start = process_time()
        table = table_of(Field(RULES, forces))
        seconds, content = process_time() - start, json.dumps(table).encode()
        print(
            f"\nOdds, {squad_of.__name__}, {rosters[0].models} v {rosters[1].models} models:",
            f"{sum(map(len, table['cells']))} pairs in {seconds:.2f} s of CPU,",
            f"{len(content) // 1000} kB ({len(gzip.compress(content)) // 1000} kB compressed)",
        )
