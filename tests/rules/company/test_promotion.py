"""From Scout to Sergeant or Terminator (C19), and from wolf to Thunder Wolf."""

import pytest
from msgspec.structs import replace

from rules.engine.commands import Buy, Hire, Promote
from rules.engine.offers.offers import career_offers
from rules.engine.pack.pack import Pack
from tests.rules.builders import member, stat_changes
from tests.rules.company.companies import BA, BOOK, DA, GK, SM, SW, campaigning, seasoned


def veteran(xp, *equipment, **keys):
    return campaigning(member("Veteran", *equipment, name="X", xp=xp), **keys)


@pytest.mark.parametrize(
    ("xp", "unit", "save", "initiative", "leadership"),
    [
        (20, "Scout", 4, 3, 5),
        (21, "Tactical Marine", 3, 4, 5),
        (54, "Tactical Marine", 3, 4, 5),
        (55, "Veteran", 3, 4, 6),
    ],
)
def test_a_scout_rises_with_his_exp(xp, unit, save, initiative, leadership):
    pell = campaigning().earn("Pell", xp)["Pell"]

    assert (pell.unit.name, pell.profile["Sv"], pell.profile["I"], pell.profile["Ld"]) == (
        unit,
        save,
        initiative,
        leadership,
    )


def test_a_promotion_keeps_what_was_earned_and_opens_the_new_lists():
    play = campaigning(member("Scout", "Bolter", name="X", xp=54, advances=["I"], injuries=["Loss of eye"]))
    assert play.refusal(Buy("power-sword", "m4")).code == "not-allowed"

    play.earn("X", 1).do(Buy("power-sword", "m4"))
    assert (stat_changes(play["X"]), play.gear("X"), play.problems) == (
        {"I": 1, "BS": -1},
        ["bolter", "power-sword"],
        [],
    )


@pytest.mark.parametrize(
    ("unit", "chapter"),
    [("Champion", SM), ("Young Librarian", SM), ("Paladin", GK), ("Death Company", BA), ("Ravenwing Biker", DA)],
)
def test_other_units_never_change(unit, chapter):
    play = campaigning(member(unit, name="X"), chapter=chapter).earn("X", 100)

    assert (play["X"].unit.name, "promotion" in play.waiting) == (unit, False)


def test_a_veteran_chooses_at_100():
    play = veteran(98).earn("X", 1)
    assert (play.waiting, career_offers(play.roster, "m4")) == ([], [])
    assert play.refusal(Promote("m4", "sergeant")).message == "Sergeant takes 100 EXP; X has 99."

    assert play.earn("X", 1).options("promotion") == ["sergeant", "terminator", "later"]
    assert [(offer.price, offer.is_open) for offer in career_offers(play.roster, "m4")] == [(0, True), (40, True)]


@pytest.mark.parametrize(("unit", "price"), [("sergeant", 0), ("terminator", 40)])
def test_a_promoted_model_equals_a_bought_one(unit, price):
    play = veteran(99).earn("X", 1)
    funds = play.funds
    play.answer("promotion", unit)

    assert (play["X"].profile, funds - play.funds, play.problems) == (BOOK.units[unit].profile, price, [])


def test_rolls_wait_for_the_choice_and_a_sergeant_then_makes_them():
    play = veteran(85).earn("X", 20).answer("promotion", "later").earn("X", 20)
    assert (play.member("X").xp, play.tiers_rolled("X")) == (125, [86])

    play.do(Promote("m4", "sergeant"))
    assert (play.tiers_rolled("X"), play.waiting) == ([86, 101, 121], [])


def test_a_draft_takes_no_promotion_that_would_lose_a_roll():
    play = seasoned(member("Veteran", xp=100), member("Veteran", xp=101)).drafting()

    assert play.do(Promote("m4", "sergeant")).refusal(Promote("m5", "sergeant")).code == "not-yet"


def test_buying_the_armour_makes_a_terminator_who_stops():
    play = veteran(99).earn("X", 6).do(Buy("terminator-armour", "m4"))
    assert (play["X"].unit.name, play.waiting) == ("Terminator", [])

    play.fight(X={"kills": 20})
    assert (play.member("X").xp, play.tiers_rolled("X"), play.problems) == (105, [], [])


@pytest.mark.parametrize(("funds", "is_open"), [(39, False), (40, True)])
def test_the_armour_must_be_paid_for(funds, is_open):
    assert [offer.is_open for offer in career_offers(veteran(100, funds=funds).roster, "m4")] == [True, is_open]


@pytest.mark.parametrize("item", ["Bike", "Jump Pack", "Cataphractii Armour"])
def test_gear_that_rules_out_the_armour_closes_that_answer(item):
    play = veteran(99, item).earn("X", 1)

    assert play.options("promotion") == ["sergeant", "later"]
    assert item in play.question("promotion").options[-1].closed
    assert item in play.refusal(Promote("m4", "terminator")).message


@pytest.mark.parametrize(
    ("entry", "earned"),
    [
        (member("Veteran", xp=125), 2),
        (member("Veteran", "Terminator Armour", xp=125), 2),
        (member("Sergeant", hired_as="Veteran", xp=125), 4),
        (member("Terminator", xp=125), 0),
        (member("Librarian", xp=220), 11),
    ],
)
def test_a_file_has_no_advance_that_is_still_waiting_or_was_never_rolled(entry, earned):
    def codes(advances):
        return seasoned({**entry, "advances": [f"Knack {number}" for number in range(advances)]}).codes

    assert (codes(earned), codes(earned + 1)) == ([], ["advance-limit"])


@pytest.mark.parametrize(
    "entry",
    [
        member("Sergeant", hired_as="Veteran", xp=99),
        member("Terminator", hired_as="Veteran", xp=100),
        member("Centurion", hired_as="Scout", xp=120),
    ],
)
def test_a_file_cannot_claim_an_impossible_career(entry):
    assert seasoned(entry).codes == ["not-allowed"]


def test_only_a_units_own_promotions_can_be_asked_for():
    assert campaigning().refusal(Promote("m2", "sergeant")).code == "stale"


def test_a_wolf_is_traded_up_at_100_once_the_organiser_has_set_the_figures():
    """Ruling C4."""
    thunder = replace(BOOK.units["thunder-wolf"], cost=25, profile=BOOK.units["centurion"].profile)
    house = Pack(replace(BOOK.compiled, units=tuple({**BOOK.units, thunder.id: thunder}.values())))
    draft = seasoned(member("Fenrisian Wolves", xp=100), member("Fenrisian Wolves", xp=99), chapter=SW)

    assert "needs a profile" in draft.playing().refusal(Promote("m4", thunder.id)).message
    assert draft.playing(house).refusal(Promote("m5", thunder.id)).code == "not-yet"
    assert draft.playing(house).refusal(Hire(thunder.id)).code == "not-allowed"
    assert draft.playing(house).cost_of(Promote("m4", thunder.id)) == 25


def test_one_veterans_promotion_leaves_anothers_open():
    play = campaigning(*(member("Veteran", name=name, xp=99) for name in "XY")).fight()

    play.answer("promotion", "sergeant")

    assert [(choice.kind, choice.member) for choice in play.squad.choices] == [("promotion", "m5")]
