"""A club's own scenarios, from the overlay to what an aftermath pays."""

import msgspec
import pytest
from msgspec.structs import replace

from rules.engine.pack.catalogue import Prize, Rewards, Scenario
from rules.engine.pack.overlay import NO_OVERLAY, Bans, Overlay, Prices
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pregame import roll_scenario
from rules.engine.problems import Refused
from rules.files.packs import decode_pack, encode_pack
from tests.rules.builders import PACK, member
from tests.rules.play import Play, veterans

REWARDS = Rewards(
    survival=0, leading=2, kill=3, objective=4, winning=1, win=Prize(funds=50, shards=2), draw=Prize(funds=20)
)
RELIC = Scenario(id="relic", name="Relic Run", objective="Carried the relic", rewards=REWARDS)


def with_scenarios(*scenarios):
    return apply_overlay(PACK, replace(NO_OVERLAY, scenarios=scenarios))


def fought(scenario, result, **deeds):
    squad = veterans(member("Veteran", name="Hero"), member("Loxatl", name="Cold")).squad
    after = Play(squad, with_scenarios(RELIC)).fight(result, scenario=scenario, **deeds).squad
    return {new.name: new.xp - old.xp for old, new in zip(squad.members, after.members, strict=True)}, after


def test_an_empty_overlay_gives_the_book_and_a_full_one_leaves_the_book_alone():
    book = encode_pack(PACK)
    overlaid = decode_pack(encode_pack(with_scenarios(RELIC)))

    assert encode_pack(apply_overlay(PACK, NO_OVERLAY)) == encode_pack(PACK) == book
    assert overlaid.scenarios["relic"] == replace(RELIC, house=True)
    assert "relic" not in PACK.scenarios


def test_a_stored_overlay_names_its_format():
    assert msgspec.to_builtins(NO_OVERLAY) == {"format": 1}
    with pytest.raises(Refused, match="format 2"):
        apply_overlay(PACK, Overlay(format=2))


@pytest.mark.parametrize(
    ("scenarios", "why"),
    [
        ([replace(RELIC, name="night-fighting")], "already a scenario called Night Fighting"),
        ([replace(RELIC, retired=True), replace(RELIC, id="again")], "already a retired scenario"),
        ([replace(RELIC, id="night-fighting")], "used 2 times"),
        ([replace(RELIC, name=" ")], "needs a name"),
        ([replace(RELIC, rewards=Rewards(kill=11))], "kill is from 0 to 10"),
        ([replace(RELIC, rewards=Rewards(loss=Prize(funds=-1)))], "funds is from 0"),
        ([Scenario(id=str(number), name=str(number)) for number in range(101)], "at most 100"),
    ],
)
def test_a_mistake_is_refused(scenarios, why):
    with pytest.raises(Refused, match=why):
        with_scenarios(*scenarios)


def test_the_scenario_roll_stays_on_the_books_six():
    class Face(int):
        def roll(self, roll):
            return (int(self),)

    assert [roll_scenario(with_scenarios(RELIC), Face(face))[0].id for face in range(1, 7)] == list(PACK.scenarios)


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("win", {"Leader": 3, "Troops": 1, "Hero": 8, "Cold": 0}),
        ("loss", {"Leader": 0, "Troops": 0, "Hero": 7, "Cold": 0}),
    ],
)
def test_its_xp_takes_the_place_of_the_books(result, expected):
    assert fought("relic", result, Hero={"kills": 1, "objective": True})[0] == expected


@pytest.mark.parametrize(("result", "funds", "shards"), [("win", 50, 2), ("draw", 20, 0), ("loss", 0, 0)])
def test_its_prize_comes_on_top_of_exploring(result, funds, shards):
    (_, own), (_, book) = fought("relic", result), fought("night-fighting", result)

    assert (own.funds - book.funds, own.shards - book.shards) == (funds, shards)


def test_merging_keeps_all_of_both_and_the_later_has_its_way():
    def rules(own, figure):
        return replace(
            NO_OVERLAY,
            settings={own: "1", "both": str(figure)},
            banned=Bans(items=(own, "both")),
            prices=Prices(items={own: 1, "both": figure}),
            profiles={own: {"S": 1}, "both": {"S": figure}},
        )

    merged = rules("ours", 2).merged_with(rules("theirs", 3))

    assert merged.settings == {"ours": "1", "theirs": "1", "both": "3"}
    assert sorted(merged.banned.items) == ["both", "ours", "theirs"]
    assert merged.prices.items == {"ours": 1, "theirs": 1, "both": 3}
    assert merged.profiles == {"ours": {"S": 1}, "theirs": {"S": 1}, "both": {"S": 3}}


def test_a_club_may_have_100_scenarios():
    scenarios = [Scenario(id=f"club-{number}", name=f"Game {number}") for number in range(101)]

    assert len(with_scenarios(*scenarios[:100]).scenarios) == 6 + 100
    with pytest.raises(Refused, match="at most 100"):
        with_scenarios(*scenarios)
