import pytest
from django.urls import reverse
from msgspec.structs import replace

from league.campaigns.house_rules import adopt_overlay
from league.campaigns.models import Campaign
from rosters.models import Squad
from rules.engine.commands import Buy
from rules.engine.pack.catalogue import Faction, Item
from rules.engine.pack.overlay import NO_OVERLAY, Bans, Prices
from rules.engine.roster.validation import check_squad
from tests.league.club import user
from tests.rosters.company.chapter import PACK, THIRD
from tests.rosters.pages.reading import Builder, buttons_in, text_of

NEW = "/squads/new/"
COMPANY = f"{NEW}?ruleset=company-campaign"
CLUB_RULES = replace(
    NO_OVERLAY,
    prices=Prices(units={"scout": 4}),
    banned=Bans(items=("flamer",)),
    factions=(Faction(id="ash-guard", name="Ash Guard"),),
    items=(Item(id="ash-cloak", name="Ash Cloak", list="regular", cost=1),),
)


@pytest.fixture
def cat(seeded, client):
    client.force_login(cat := user("cat"))
    return cat


@pytest.fixture
def campaign(chapter):
    adopt_overlay(chapter.campaign, CLUB_RULES)
    return chapter.campaign


def test_the_book_is_chosen_and_then_the_chapter(client, cat):
    assert 'href="?ruleset=company-campaign"' in client.get(NEW).text

    page = text_of(client.get(COMPANY))

    assert "New company" in page
    assert "Grey Knights" in page
    assert "Orks" not in page


def test_a_new_company_has_its_champion_and_all_its_req(client, cat):
    page = client.post(COMPANY, {"faction": "blood-angels", "budget": 50}, follow=True)

    squad = cat.squads.get()
    assert ([(m.unit, m.leader) for m in squad.state.members], squad.funds) == ([("champion", True)], 50)
    assert {"Hire Scout 5 REQ", "Hire Rhino 20 REQ"} <= set(buttons_in(page))
    assert "Mercenaries" not in text_of(page)


@pytest.mark.parametrize("faction", PACK.factions)
def test_a_suggested_company_is_legal(client, cat, faction):
    client.post(COMPANY, {"faction": faction, "budget": 50, "suggest": ""})

    assert check_squad(cat.squads.get().roster) == ()


def test_a_file_is_read_under_the_book_that_it_names_unless_it_is_for_a_campaign(client, cat):
    assert client.post(f"{NEW}?destination=/join/abc/", {"text": THIRD.decode()}).status_code == 422

    client.post(NEW, {"text": THIRD.decode()})

    assert (cat.squads.get().pack.ruleset.id, cat.squads.get().funds) == ("company-campaign", 15)


def test_whoever_is_invited_builds_under_the_campaigns_own_rules(client, campaign, cat):
    url = f"{NEW}?destination=/join/{campaign.invite_token}/"
    assert "Ash Guard" in text_of(client.get(url))

    page = client.post(url, {"faction": "ash-guard", "budget": 50}, follow=True)

    assert "Hire Scout 4 REQ" in buttons_in(page)
    shop = text_of(Builder(client, cat.squads.get().pk).open("m1"))
    assert "Flamer Banned A house rule bans Flamer." in shop


def test_an_outsider_is_never_given_the_campaigns_rules(client, chapter, campaign, cat):
    pages = [reverse("new-entry", args=[campaign.pk]), reverse("replace-squad", args=[chapter.ann.pk])]
    unknown = ["/join/guess/", "/nowhere/", "/squads/", f"/entries/{'9' * 30}/replace/"]
    Campaign.objects.update(takes_entries=False)

    def shows_them(page):
        return "Ash Guard" in text_of(client.get(f"{COMPANY}&destination={page}"))

    assert not any(map(shows_them, [*pages, *unknown, f"/join/{campaign.invite_token}/"]))
    client.force_login(chapter.organiser)
    assert all(map(shows_them, pages))


def test_an_outsiders_copy_follows_the_book_and_a_members_the_campaign(client, chapter, campaign, cat):
    url = reverse("copy-squad", args=[chapter.ann.squad_id])

    client.post(url)
    client.force_login(chapter.bob.player)
    client.post(url)

    bobs = Squad.objects.get(owner=chapter.bob.player, name="Ann's Own")
    assert (cat.squads.get().rules_id, cat.squads.get().funds) == (campaign.base_rules_id, 15)
    assert (bobs.rules_id, bobs.funds) == (campaign.rules_id, 18)


def test_an_outsider_cannot_copy_a_company_that_has_the_clubs_own_things(client, chapter, campaign, cat):
    chapter.do(chapter.ann, Buy("ash-cloak", "m1"))

    page = client.post(reverse("copy-squad", args=[chapter.ann.squad_id]), follow=True)

    assert "only members can copy it" in text_of(page)
    assert not cat.squads.exists()


def test_a_cached_sheet_follows_a_change_of_rules(client, chapter):
    url = reverse("squad", args=[chapter.ann.squad_id])
    assert "Cost 35 REQ" in text_of(client.get(url))

    adopt_overlay(chapter.campaign, CLUB_RULES)

    assert "Cost 32 REQ" in text_of(client.get(url))
