"""A Sword and an Axe are 5cr each in the book. The club makes the Sword 40cr (W39)."""

from msgspec.structs import replace

from rules.engine.commands import LeaveRules
from rules.engine.pack.pack import Pack
from rules.engine.repricing import carried_over, repriced_items
from rules.engine.squad import Gear
from tests.rules.builders import PACK, legal_squad
from tests.rules.play import Play

SWORD, AXE = "general-sword", "general-axe"
DEARER = Pack(
    replace(PACK.compiled, items=tuple(replace(i, cost=40) if i.id == SWORD else i for i in PACK.compiled.items))
)


def armed(battles):
    squad = legal_squad("Imperial Guard", battles=battles).with_leader("Sword", "Axe").squad
    return replace(squad, stash=(Gear(SWORD), Gear(SWORD, paid=3), Gear(AXE)))


def paid(squad):
    return [gear.paid for gear in (*squad.members[0].gear, *squad.stash)]


def test_only_items_with_another_price_are_repriced():
    assert repriced_items(PACK, DEARER) == (SWORD,)
    assert repriced_items(DEARER, Pack(replace(PACK.compiled, items=()))) == ()


def test_a_change_to_a_make_reprices_every_item():
    makes = tuple(replace(upgrade, percent=400) for upgrade in PACK.compiled.upgrades)

    assert repriced_items(PACK, Pack(replace(PACK.compiled, upgrades=makes))) == tuple(PACK.items)


def test_a_veteran_keeps_what_it_paid():
    left = Play(replace(armed(3), phase="active")).do(LeaveRules("New prices.", (SWORD,)))

    assert paid(left.squad) == paid(carried_over(armed(3), PACK, DEARER)) == [5, None, 5, 3, None]
    assert left.story == "New prices."


def test_a_new_squad_pays_afresh():
    bought = carried_over(armed(3), PACK, DEARER)

    assert paid(carried_over(replace(bought, battles=0), PACK, DEARER)) == [None] * 5
    assert paid(Play(armed(0)).do(LeaveRules("New prices.", (SWORD,))).squad) == [None, None, None, 3, None]
