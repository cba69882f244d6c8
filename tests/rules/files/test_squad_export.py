import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.engine.roster.prices import squad_cost
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import roster_of
from rules.engine.squad import Gear, Member, Pick, Squad
from rules.files.squad_export import export_squad, export_yaml
from rules.files.squad_file import read_squad
from tests.rules.builders import PACK, legal_squad, member, squad_of

GUARD = "Imperial Guard"


def some(values, most=3):
    values = list(values)
    return st.lists(st.sampled_from(values), max_size=most).map(tuple) if values else st.just(())


def picks(sets):
    options = (option for choice in sets for option in choice.options)
    return some((Pick(option.id, argument) for option in options for argument in option.arguments or [None]), 1)


ALL_NAMES = [item.name for item in PACK.items.values()]
# Rows that share a name, or that some units get for nothing, are where an export could go wrong.
AWKWARD = [item.id for item in PACK.items.values() if ALL_NAMES.count(item.name) > 1]
AWKWARD += ["general-knife", "general-flak-armour"] * 15
item_ids = st.sampled_from(AWKWARD) | st.sampled_from(list(PACK.items))
gear = st.lists(st.builds(Gear, item_ids, st.sampled_from([None, None, "mastercrafted"])), max_size=5).map(tuple)
names = st.sampled_from(["No", "null", "~", "007", "1:30", 'D\'arc: #1, [the] "Bold"', "*ß 🎲"]) | st.text(
    st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=12
)


@st.composite
def members(draw, faction):
    unit = draw(st.sampled_from([unit for unit in PACK.units.values() if unit.faction in (faction, None)]))
    return Member(
        key="",
        unit=unit.id,
        name=draw(names),
        count=draw(st.integers(1, PACK.roles[unit.role].group)),
        xp=draw(st.integers(0, 30)),
        options=draw(picks(unit.options)),
        gear=draw(gear),
        raised=draw(some(PACK.ruleset.stats)),
        skills=draw(some([*map(Pick, PACK.skills), Pick("kroot-evolutionary-adaptation", "T")])),
        injuries=draw(some(PACK.injuries)),
        misses=draw(st.integers(0, 2)),
        wounds_lost=draw(st.integers(0, 1)),
        status=draw(st.sampled_from(["active", "active", "captured"])),
        has_fought=draw(st.booleans()),
    )


@st.composite
def veterans(draw):
    """Squads that have fought, legal or not, since rules and overrides can leave a squad in any state."""
    faction = draw(st.sampled_from(list(PACK.factions.values())))
    drawn = draw(st.lists(members(faction.id), max_size=4))
    roles = [PACK.roles[PACK.units[m.unit].role] for m in drawn]
    first = [index for index, role in enumerate(roles) if role.leads][:1]
    heirs = [i for i, m in enumerate(drawn) if roles[i].hero and PACK.units[m.unit].starting_xp is not None]
    leader = draw(st.sampled_from([*(first or heirs), None]))
    return Squad(
        name=draw(names),
        faction=faction.id,
        options=draw(picks(faction.options)),
        members=tuple(replace(m, key=f"m{index + 1}", leader=index == leader) for index, m in enumerate(drawn)),
        stash=draw(gear),
        budget=draw(st.sampled_from([700, 1000])),
        funds=draw(st.integers(-50, 500)),
        shards=draw(st.integers(0, 3)),
        battles=draw(st.integers(1, 9)),
        hired=len(drawn),
    )


@settings(max_examples=200)
@given(veterans())
@pytest.mark.slow
def test_an_exported_squad_imports_as_the_same_squad(squad):
    for text in (export_yaml(PACK, squad), json.dumps(export_squad(PACK, squad))):
        read = read_squad(text.encode())

        assert (read.squad, read.problems) == (squad, ())


def test_an_export_reads_as_a_person_would_write_it():
    draft = legal_squad(GUARD, name="Zoë's Own", options=["Xenos Fighters: Orks"]).with_leader("Mastercrafted Sword")

    assert export_yaml(PACK, draft.squad) == (
        "format: 1\n"
        "ruleset: world-in-arms\n"
        "faction: Imperial Guard\n"
        "name: Zoë's Own\n"
        "options: ['Xenos Fighters: Orks']\n"
        "members:\n"
        "  - unit: Junior Officer\n"
        "    name: Leader\n"
        "    equipment: [Mastercrafted Sword]\n"
        "  - unit: Guardsmen\n"
        "    name: Troops\n"
        "    count: 2\n"
    )


@pytest.mark.parametrize(
    ("given", "written"),
    [
        (["guard-hellpistol"], ["Hellpistol"]),
        (["cult-hellpistol"], ["cult-hellpistol"]),
        (["general-knife"], ["Knife", "Knife"]),
    ],
)
def test_an_id_is_written_only_where_the_name_means_another_row(given, written):
    squad = legal_squad("Orks", member("Loota", *given)).squad

    assert export_squad(PACK, squad)["members"][-1]["equipment"] == written


def test_the_dead_are_left_out_and_the_rating_holds():
    squad = squad_of(GUARD, member("Junior Officer"), member("Veteran"), member("Conscript"), battles=2).active
    officer, veteran, conscript = squad.members
    squad = replace(
        squad, members=(replace(officer, status="dead", leader=False), veteran, replace(conscript, leader=True))
    )

    imported = roster_of(PACK, read_squad(export_yaml(PACK, squad).encode()).squad)

    assert [(f.name, f.member.leader) for f in imported.fighters] == [("Veteran", False), ("Conscript", True)]
    assert squad_rating(imported).total == 45 + 16 + 15


@pytest.mark.parametrize("funds", [565, 600, -20])
def test_a_squad_that_has_not_fought_keeps_its_treasury(funds):
    squad = replace(legal_squad(GUARD).active, funds=funds)

    imported = read_squad(export_yaml(PACK, squad).encode()).squad

    assert (imported.funds, squad_cost(roster_of(PACK, imported)).total) == (funds, 135)
