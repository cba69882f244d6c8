"""The builder, for a squad in the field."""

from django.urls import reverse

from league.campaigns.overrides import override_squad
from rules.engine import commands
from rules.engine.squad import Deeds
from tests.rosters.pages.reading import buttons_in, text_of

RIFLE = "guard-sniper-rifle"


def overrule(club, entry, field, value, member=None):
    override_squad(entry=entry, command=commands.Override(field, value, "Agreed", member), by=club.organiser)


def test_gear_sells_for_half_and_a_dismissal_refunds_nothing(fielded):
    fielded.press("m3", "Sell Lasgun +7cr")
    fielded.press("m3", "Dismiss Marsh")

    assert (fielded.squad.funds, fielded.squad.model_count) == (422, 4)


def test_trading_waits_for_the_aftermath_and_links_to_it(club, rivals, fielded):
    battle = club.play(*rivals, finish=False)

    for panel in ("m1", "hire", "stash", "market"):
        response = fielded.open(panel)
        assert "Trading is closed." in text_of(response)
        assert reverse("aftermath", args=[battle.pk, fielded.squad_id]).encode() in response.content
        assert not any(label.startswith(("Buy", "Hire", "Sell", "Roll")) for label in buttons_in(response))


def test_unused_searches_are_pointed_out_above_the_members(club, rivals, fielded):
    assert "Go looking" not in text_of(fielded.open("m1"))

    club.play(*rivals)

    assert "2 searches for a rare item left before the next game. Go looking" in text_of(fielded.open("m1"))
    assert "Go looking" not in text_of(fielded.open("market"))


def test_undoing_the_sale_of_shards_reopens_the_aftermath(club, rivals, fielded):
    club.play(*rivals)

    response = fielded.post(undo=fielded.open("").context["undo"].position)

    assert "Trading is closed." in text_of(response)
    assert [question.choice.kind for question in club.questions(rivals[0])] == ["sale"]


def test_a_rare_item_is_found_with_a_bonus_haggled_down_and_bought(club, rivals, fielded):
    ann, bob = rivals
    club.play(ann, bob)
    overrule(club, ann, "add-skill", "connections", "m1")
    overrule(club, ann, "add-skill", "haggle", "m1")
    club.load_dice(ann, {"rarity/m3": [2, 2], "haggle/m1/haggle": [3, 4]}, now=True)
    fielded.press("m3", "Sell Lasgun +7cr")
    assert "Search for Sniper Rifle" in text_of(fielded.open("m3"))
    funds = fielded.squad.funds

    fielded.press("market", "Roll the search", member="m3", item=RIFLE, knacks=["m1/connections"])
    fielded.press("market", "Roll to haggle", knack="m1/haggle", item=RIFLE)
    text = text_of(fielded.open("market"))
    fielded.press("market", "Buy for Marsh 43cr")

    assert "4 + 2 for Connections against Rare 6: found." in text
    assert "7cr comes off the next Sniper Rifle" in text
    assert fielded.squad.funds == funds - 43


def test_a_failed_search_stays_on_show_once_after_an_undo(club, rivals, fielded):
    ann, bob = rivals
    club.play(ann, bob)
    club.load_dice(ann, {"rarity/m1": [2, 3]}, now=True)
    bought = club.do(ann, commands.Buy("general-axe"))
    fielded.press("market", "Roll the search", member="m1", item=RIFLE)

    text = text_of(fielded.post("market", undo=bought.position))

    assert text.count("5 against Rare 6: not found.") == 1
    assert "1 search left" in text


def test_bionics_cure_the_injury_that_is_chosen(club, rivals, fielded):
    ann, bob = rivals
    club.play(ann, bob, winners=[Deeds(member="m3", out_of_action=1)], dice={ann: {"injury/m3": [2, 2]}})

    response = fielded.press("m3", "Buy Bionics for Leg Wound 25cr")

    assert "Leg Wound (cured)" in text_of(response)


def test_a_lost_wound_is_repaired(club, rivals, fielded):
    fielded.press("hire", next(label for label in buttons_in(fielded.open("hire")) if "Light Walker" in label))
    overrule(club, rivals[0], "wounds_lost", "1", "m4")

    fielded.press("m4", "Repair a wound 25cr")

    assert fielded.squad.state.member("m4").wounds_lost == 0
