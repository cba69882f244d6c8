import pytest
from django.core.management import call_command
from django.utils import timezone

from rules.engine import commands
from rules.engine.events import Told
from tests.rosters.company.chapter import BRAND_DOWN

OPERATE = commands.Operate("m2", "loss-of-arm")


def test_a_building_that_is_no_longer_affordable_stands_as_a_debt(chapter):
    ann, bob = chapter.ann, chapter.bob
    battle = chapter.play(ann, bob)
    while chapter.squad(ann).funds >= 5:
        chapter.do(ann, commands.Build("heavy-bolter-turret"))
    built = chapter.squad(ann).state.assets

    chapter.correct(battle, chapter.report_of(bob, ann))

    # The win was worth 6 + D6, and less than 5 was left.
    assert chapter.squad(ann).state.assets == built
    assert chapter.squad(ann).funds < 0
    call_command("audit")


def test_what_was_done_for_a_member_who_is_now_dead_is_dropped_and_the_rest_stay_behind(chapter):
    ann, bob = chapter.ann, chapter.bob
    chapter.grant("add-injury", "glory-in-death", "m2")
    chapter.grant("add-member", "dreadnought")
    battle = chapter.play(bob, ann)
    chapter.do(ann, commands.Buy("bolter", "m2"))
    chapter.do(ann, commands.Bench(("m2", "m3")))
    chapter.do(ann, commands.Inter("m2", "m6"))
    chapter.load_dice(ann, {"injury/m2": [1, 1]}, now=True)

    chapter.correct(battle, chapter.report_of(bob, ann, losers=BRAND_DOWN))

    brand = chapter.member("m2")
    assert (brand.status, brand.unit, brand.gear) == ("dead", "scout", ())
    assert chapter.member("m6").on_roster
    assert chapter.member("m3").benched


@pytest.mark.usefixtures("wounded")
@pytest.mark.parametrize("is_voided", [False, True])
def test_surgery_on_an_older_wound_keeps_its_dice(chapter, is_voided):
    ann, bob = chapter.ann, chapter.bob
    battle = chapter.play(ann, bob)
    rolls = chapter.do(ann, OPERATE).rolls
    before = chapter.member("m2")

    chapter.correct(battle, None if is_voided else chapter.report_of(bob, ann))

    again = [entry for entry in chapter.squad(ann).journal.all() if entry.command == OPERATE]
    assert [entry.rolls for entry in again] == [rolls, rolls]
    assert (chapter.member("m2").status, chapter.member("m2").injuries) == (before.status, before.injuries)
    call_command("audit")


def test_surgery_on_a_wound_that_never_happened_is_dropped(chapter):
    ann, bob = chapter.ann, chapter.bob
    battle = chapter.play(bob, ann, losers=BRAND_DOWN, dice={ann: {"injury/m2": [1, 6]}})
    chapter.do(ann, commands.Build("apothecary"))
    chapter.load_dice(ann, {"surgery/m2/loss-of-arm": [1]}, now=True)
    chapter.do(ann, OPERATE)
    assert chapter.member("m2").status == "dead"

    chapter.correct(battle, chapter.report_of(bob, ann))

    assert (chapter.member("m2").status, chapter.member("m2").injuries) == ("active", ())


def test_a_void_undoes_the_trading_but_not_a_death_in_surgery_or_the_building_that_it_took(chapter):
    ann, bob = chapter.ann, chapter.bob
    chapter.grant("add-injury", "loss-of-arm", "m2")
    battle = chapter.play(ann, bob)
    chapter.do(ann, commands.Build("heavy-bolter-turret"))
    chapter.do(ann, commands.Build("apothecary"))
    chapter.load_dice(ann, {"surgery/m2/loss-of-arm": [1]}, now=True)
    chapter.do(ann, OPERATE)

    chapter.correct(battle, None)

    squad = chapter.squad(ann)
    assert (chapter.member("m2").status, squad.state.assets, squad.funds) == ("dead", ("apothecary",), 15 - 30)


def test_surgery_that_went_with_a_void_battle_has_the_same_dice_when_the_wound_comes_back(chapter):
    ann, bob = chapter.ann, chapter.bob
    before = chapter.squad(ann).state

    def lose_an_arm_and_operate():
        battle = chapter.play(ann, bob, winners=BRAND_DOWN, dice={ann: {"injury/m2": [1, 6]}})
        chapter.do(ann, commands.Build("apothecary"))
        return battle, chapter.do(ann, OPERATE).rolls

    battle, rolls = lose_an_arm_and_operate()
    chapter.correct(battle, None)
    assert chapter.squad(ann).state == before

    assert lose_an_arm_and_operate()[1] == rolls
    assert chapter.squad(ann).dice.filter(purpose__startswith="surgery").count() == len(rolls)


def test_a_late_report_does_not_wreck_the_dreadnought_of_a_marine_who_fell_in_it_on_foot(chapter):
    ann, bob = chapter.ann, chapter.bob
    chapter.grant("add-injury", "glory-in-death", "m2")
    chapter.grant("add-member", "dreadnought")
    played_at = timezone.now()
    chapter.do(ann, commands.Inter("m2", "m6"))

    chapter.play(bob, ann, losers=BRAND_DOWN, played_at=played_at)

    (opening,) = (e for e in chapter.squad(ann).journal.all() if isinstance(e.command, commands.OpenAftermath))
    assert (chapter.member("m2").wounds_lost, chapter.member("m2").injuries) == (0, ())
    assert Told("Brand has been interred since this game, and is skipped.", "battle") in opening.events
    assert any("(3 of 4 standing)" in roll.label for roll in opening.rolls)
