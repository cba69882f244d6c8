import pytest

from rules.engine.library.entries import InForce
from tests.rules.armies.lists import EVERY_BOOK, army, check, codes, detachment, unit

FOOT = unit("Tactical Company", "Company", "Infantry")
NJAL, RAGNAR = unit("Njal Storm Caller", "Special"), unit("Ragnar", "Special", points=0)


def company(*units, **more):
    return detachment("epic-company", *units, **more)


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ([FOOT, *[unit("Bikes", "Support")] * 5, unit("Titan", "Special")], []),
        ([unit("Bikes", "Support")], ["missing-choice"]),
        ([FOOT, *[unit("Bikes", "Support")] * 6], ["slot-limit"]),
        ([FOOT, NJAL, RAGNAR], []),
        ([FOOT, NJAL], []),
        ([FOOT, NJAL, RAGNAR, unit("Ulrik", "Special")], ["slot-limit"]),
        ([FOOT, NJAL, NJAL], ["slot-limit"]),
        ([FOOT, NJAL, RAGNAR | {"slot": "Support"}], ["not-allowed"]),
    ],
)
def test_a_companys_cards_with_njal_and_ragnar_as_one(units, expected):
    assert codes(company(*units)) == expected


@pytest.mark.parametrize(
    ("opponents", "expected"),
    [
        ([army(traits=["Chaos"], faction="World Eaters")], []),
        ([army(faction="Chaos Space Marines")], []),
        ([army(company(faction="chaos"))], []),
        ([army(faction="Orks"), army(faction="Chaos")], []),
        ([army(faction="Orks")], ["opponent"]),
    ],
)
def test_grey_knights_fight_only_chaos(opponents, expected):
    assert codes(company(FOOT, unit("Grey Knights", "Special")), opponents=opponents) == expected


def test_grey_knights_are_only_noted_until_the_opponent_is_known():
    verdict = check(company(FOOT, unit("Brothers", "Special", "Grey Knights")))

    assert (verdict.legal, [note.article for note in verdict.notes]) == (True, ["epic/grey-knights"])


@pytest.mark.parametrize("kind", ["Hellbore", "Mole"])
@pytest.mark.parametrize(("support", "expected"), [("Termite", []), ("Mole", []), ("Infantry", ["not-allowed"])])
def test_a_tunneller_company_is_supported_by_tunnellers(kind, support, expected):
    diggers = company(unit("Diggers", "Company", kind), unit("Help", "Support", support), unit("Titan", "Special"))

    assert codes(diggers, company(FOOT, unit("Moles", "Support"), unit("Bikes", "Support"))) == expected


@pytest.mark.parametrize(
    ("carrier", "cargo", "expected"),
    [
        ("Leviathan", ["Foot"], []),
        ("Leviathan", ["Foot", "Guards"], ["capacity"]),
        ("Leviathan", ["Tanks"], ["passenger"]),
        ("Leviathan", ["Squats"], ["passenger"]),
        ("Leviathan", ["Platoon"], ["passenger"]),
        ("Capital Imperialis", ["Foot", "Tanks"], []),
        ("Capital Imperialis", ["Foot", "Guards", "Tanks"], ["capacity"]),
        ("Capital Imperialis", ["Squats"], ["passenger"]),
    ],
)
@pytest.mark.parametrize("in_force", [InForce(books=frozenset({"epic"})), EVERY_BOOK], ids=["alone", "every-book"])
def test_what_the_great_transports_carry(carrier, cargo, expected, in_force):
    companies = [
        company(
            FOOT | {"name": "Foot"}, unit("Platoon", "Support", "Infantry"), unit(carrier, "Special", carries=cargo)
        ),
        company(FOOT | {"name": "Guards"}),
        company(unit("Tanks", "Company", "Vehicles")),
        company(FOOT | {"name": "Squats"}, faction="Squats"),
    ]

    assert codes(*companies, faction="Imperial Guard", in_force=in_force) == expected


def test_a_longer_name_does_not_hide_what_a_unit_is():
    knights = company(FOOT, unit("Grey Knight Terminators", "Special"))
    diggers = unit("Imperial Hellbore company", "Company")

    assert codes(knights, opponents=[army(faction="Orks")]) == ["opponent"]
    assert codes(company(diggers, unit("Termite Detachment", "Support"))) == []
    assert codes(company(diggers, unit("Mole Mortars", "Support"))) == ["not-allowed"]


@pytest.mark.parametrize(("room", "expected"), [(10, False), (9, True)])
def test_a_great_transport_excuses_no_ordinary_one_that_follows_it(room, expected):
    riders = unit("Platoon", "Support", "Infantry", models=10)
    lorry = unit("Lorry", "Support", carries=["Platoon"], capacity=room)
    found = codes(
        company(FOOT, unit("Leviathan", "Special"), riders, lorry), faction="Imperial Guard", in_force=EVERY_BOOK
    )

    assert ("capacity" in found) == expected
