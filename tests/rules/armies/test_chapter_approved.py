import pytest

from tests.rules.armies.lists import check, codes, detachment, unit, without

CORE = (unit("Captain", "HQ", "Character"), unit("Alpha", "Troops", models=9), unit("Beta", "Troops", models=5))
HALO = unit("Hero", "HQ", limited=["Iron Halo"])


def standard(*units, **more):
    return detachment("standard", *CORE, *units, **more)


@pytest.mark.parametrize(
    ("slot", "room"), [("HQ", 1), ("Troops", 4), ("Elites", 3), ("Fast Attack", 3), ("Heavy Support", 3)]
)
def test_the_standard_chart(slot, room):
    assert codes(standard(*[unit("More", slot)] * room)) == []
    assert codes(standard(*[unit("More", slot)] * (room + 1))) == ["slot-limit"]


def test_an_overfull_slot_gives_the_figures():
    (problem,) = check(standard(unit("Chaplain", "HQ"), unit("Librarian", "HQ"))).problems

    assert "has room for 2 HQ, and holds 3 units of that kind. Over: Librarian." in problem.message


def test_a_second_detachment_needs_the_firsts_compulsory_choices_and_no_more():
    assert codes(standard(faction="Space Marines"), standard(faction="Imperial Guard")) == []
    short, early = check(detachment("standard", *CORE[:2]), standard()).problems
    assert (short.code, short.detachment, early.code, early.detachment) == ("missing-choice", 1, "not-yet", 2)
    assert early.message.endswith("Detachment 1 still lacks 1 Troops.")


@pytest.mark.parametrize(
    ("ally", "expected"), [("", ["unit-limit"]), ("blood angels", ["unit-limit"]), ("Ultramarines", [])]
)
def test_a_limit_of_one_spans_detachments_unless_the_armies_differ(ally, expected):
    assert codes(standard(HALO), standard(HALO, faction=ally), faction="Blood Angels") == expected


def test_a_limited_entry_counts_where_it_is_not_marked():
    wagon = unit("Battlewagon", "Heavy")

    assert codes(standard(wagon), standard(wagon)) == []
    assert codes(standard(wagon | {"limited": ["Battlewagon"]}), standard(wagon)) == ["unit-limit"]
    assert codes(standard(HALO), standard(unit("Rival", "HQ", "iron halo"))) == ["unit-limit"]


@pytest.mark.parametrize(
    ("hands", "expected"),
    [((1, 1), []), ((1, 2), []), ((1, 2, 0), []), ((2, 2), ["hands"]), ((1, 1, 1), ["hands"]), ((1, 2, 1), ["hands"])],
)
def test_two_single_handed_weapons_or_one_of_each(hands, expected):
    weapons = [{"name": "Weapon", "hands": number} for number in hands]

    assert codes(standard(unit("Chaplain", "HQ", weapons=weapons))) == expected


@pytest.mark.parametrize(("both", "expected"), [(False, []), (True, ["item-limit"])])
def test_one_master_crafted_weapon_for_each_model(both, expected):
    weapons = [{"name": "Sword", "master_crafted": True}, {"name": "Pistol", "master_crafted": both}]
    sergeant = unit("Sergeant", "Elites", weapons=weapons[:1])

    assert codes(standard(unit("Chaplain", "HQ", weapons=weapons), sergeant)) == expected


@pytest.mark.parametrize(("count", "cost", "expected"), [(2, 25, []), (4, 50, []), (1, 25, ["item-limit"])])
def test_two_lascannon_sponsons_cost_25_and_not_50(count, cost, expected):
    units = standard(unit("Annihilator", "Heavy", sponsons=[{"name": "Lascannon", "points": 25, "count": count}]))

    assert (check(units).points, codes(units)) == (400 + cost, expected)


def test_a_transport_takes_no_slot_wherever_it_is_printed():
    units = standard(*[unit("Guns", "Heavy")] * 3, unit("Rhino", "Heavy", bought_for="Alpha"))

    assert (codes(units), check(units).points) == ([], 700)
    assert codes(units, in_force=without("chapter-approved/army-selection-1")) == ["slot-limit"]


@pytest.mark.parametrize(
    ("transport", "expected"),
    [
        ({"bought_for": "Alpha", "carries": ["Alpha", "Captain"], "capacity": 10}, []),
        ({"bought_for": "Alpha", "carries": ["Captain", "Chaplain"], "capacity": 11}, []),
        ({"bought_for": "Alpha", "carries": ["Captain", "Chaplain"], "capacity": 10}, ["capacity"]),
        ({"bought_for": "Alpha", "carries": ["Beta"]}, ["passenger"]),
        ({"carries": ["beta", "Captain"]}, []),
        ({"carries": ["Captain"]}, []),
        ({"carries": ["Alpha", "Beta"]}, ["passenger"]),
        ({"carries": ["Alpha", "Captain", "Chaplain"]}, ["passenger"]),
        ({"carries": ["Nobody"]}, ["unknown-name"]),
        ({"carries": ["Carrier"]}, ["passenger"]),
        ({"bought_for": "Carrier"}, ["passenger"]),
    ],
)
def test_whom_a_transport_may_carry(transport, expected):
    assert codes(standard(unit("Chaplain", "HQ", "Character"), unit("Carrier", "Heavy", **transport))) == expected


@pytest.mark.parametrize("transport", [{"bought_for": "Rider"}, {"carries": ["Rider"]}])
@pytest.mark.parametrize(("trait", "article"), [("Jump Packs", "vehicles-27"), ("Juggernaut", "vehicles-4")])
def test_no_transport_takes_jump_packs_or_mounts(transport, trait, article):
    (problem,) = check(standard(unit("Rider", "Fast", trait), unit("Rhino", "Heavy", **transport))).problems

    assert (problem.member, problem.article) == ("Rhino", f"chapter-approved/{article}")


def test_a_unit_rides_in_one_transport_and_buys_it_in_its_own_detachment():
    raider = unit("Land Raider", "Heavy", carries=["Beta"])
    second = detachment("standard", *(core | {"name": f"Allied {core['name']}"} for core in CORE))

    assert codes(standard(raider, raider)) == ["passenger"]
    assert codes(second, standard(unit("Rhino", bought_for="Allied Beta"))) == ["passenger"]


def test_a_limited_entry_is_the_same_in_the_plural():
    first, second = (standard(unit("Hero", "HQ", limited=[name])) for name in ("Iron Halo", "iron halos"))

    assert codes(first, second) == ["unit-limit"]


@pytest.mark.parametrize(("trait", "expected"), [("Vehicle", []), ("Character", ["hands"])])
def test_a_vehicle_has_no_hand_limit(trait, expected):
    guns = [{"name": name} for name in ("Lascannon", "Heavy bolter", "Storm bolter")]

    assert codes(standard(unit("Gunner", "Heavy", trait, weapons=guns))) == expected


@pytest.mark.parametrize(("own", "faction"), [("", "Orks"), ("Eldar", "Eldar")])
def test_a_detachment_is_of_the_armys_faction_unless_it_names_its_own(own, faction):
    assert check(detachment("standard", *CORE, faction=own), faction="Orks").detachments[0].faction == faction
