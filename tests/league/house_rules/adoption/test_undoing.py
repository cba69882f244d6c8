import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.house_rules.drafting import drafted_rules
from league.house_rules.models import RulesDraft
from rules.engine.pack.overlay import Bans, ClubTables, Prices
from tests.league.campaigns.visiting import visit, words
from tests.league.house_rules.adoption.steps import CHARM, DIGGER, adopt, draft, priced, stamp

SWORD = "general-sword"


def changes(club):
    page = visit("olive").get(reverse("draft-rules", args=[club.campaign.pk]))
    assert all(f'name="change" value="{change.place}"' in page.text for change in page.context["changes"])
    return page.context["changes"]


def undo(club, place, seen=None, who="olive"):
    form = {"change": place, "stamp": seen or stamp(club)}
    return visit(who).post(reverse("discard-rules", args=[club.campaign.pk]), form)


def test_each_kind_of_change_is_undone_alone_until_no_draft_is_left(club):
    adopt(club, items=(CHARM,), banned=Bans(items=("general-bike", CHARM.id)))
    exploration = club.pack.tables.exploration
    draft(
        club,
        settings={"starting-funds": "500"},
        banned=Bans(items=(CHARM.id,)),
        prices=Prices(items={SWORD: 25}),
        profiles={"guard-conscript": {"WS": 3}},
        items=(replace(CHARM, cost=15, text="Rattles."),),
        units=(DIGGER,),
        tables=ClubTables(exploration=replace(exploration, keep=5)),
    )
    left = changes(club)
    assert len(left) == 8

    while left:
        assert undo(club, left.pop().place).status_code == 302
        assert [change.place for change in changes(club)] == [change.place for change in left]

    assert not RulesDraft.objects.exists()


def test_an_addition_takes_its_price_and_its_ban_with_it(club):
    draft(club, items=(CHARM,), banned=Bans(items=(CHARM.id, SWORD)), **priced(CHARM.id, 5))

    undo(club, f"items/{CHARM.id}")

    assert [change.text for change in changes(club)] == ["Sword is banned."]


def test_a_change_that_another_relies_on_stays(club):
    draft(club, items=(CHARM,), units=(replace(DIGGER, fixed=(CHARM.id,)),))

    assert "Another change relies on that one" in words(undo(club, f"items/{CHARM.id}"))
    assert drafted_rules(club.campaign).overlay.items == (CHARM,)


@pytest.mark.parametrize(("place", "seen"), [(f"prices/items/{SWORD}", "old"), ("tables/nonsense", None), ("", None)])
def test_a_stale_page_or_an_unknown_change_undoes_nothing(club, place, seen):
    draft(club, **priced(SWORD, 25))

    assert undo(club, place, seen).status_code == 409
    assert RulesDraft.objects.exists()
