"""Corners of the engine that only a club's pack reaches."""

from rules.engine.advancement.promotion import hindrances
from rules.engine.aftermath.exploration import hands_of
from rules.engine.roster.ranks import on_offer
from rules.engine.roster.roster import roster_of
from rules.files.club_pack.checking import check_club_pack
from rules.files.squad_file import read_squad
from tests.rules.builders import PACK
from tests.rules.club_pack.mutants import CHAPTER


def test_any_number_of_exploration_dice_gives_each_hand_once():
    hands = hands_of(PACK, [1, 2, 3, 4, 5, 6] * 30)

    # Six dice fall in 462 ways, if their order does not count.
    assert (len(hands), len(set(hands)), hands[0]) == (462, 462, (6,) * 6)


def test_a_promotion_that_the_squad_may_not_have_is_offered_closed():
    text = CHAPTER.replace("from_xp: 11}", "from_xp: 11, how: offered}") + "banned: {units: [high-warden]}"
    pack = check_club_pack(text.encode()).pack
    squad = read_squad(b"{faction: Lantern Wardens, battles: 2, members: [{unit: Warden, xp: 11}]}", pack).squad
    roster = roster_of(pack, squad)
    (warden,) = roster.fighters

    problems = hindrances(roster, warden, on_offer(warden)[0])

    assert [problem.message for problem in problems] == ["A house rule bans High Warden."]
