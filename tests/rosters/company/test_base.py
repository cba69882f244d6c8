import pytest
from django.urls import reverse

from league.campaigns.models import Campaign
from rosters.sheets.cards import Card
from rules.engine.squad import Deeds
from tests.league.club import user
from tests.league.house_rules.adoption.steps import adopt
from tests.rosters.company.chapter import THIRD
from tests.rosters.pages.reading import buttons_in, text_of


@pytest.fixture
def url(chapter):
    return reverse("squad-base", args=[chapter.ann.squad_id])


@pytest.fixture
def press(client, builder, url):
    def press(label):
        form = {"command": buttons_in(client.get(url))[label], "position": builder.squad.position}
        return client.post(url, form, follow=True)

    return press


def test_the_company_links_to_its_base_which_says_why_not(client, builder, url):
    assert url in client.get(builder.squad.get_absolute_url()).text

    page = client.get(url)

    assert "Build Heavy bolter turret 5 REQ" in buttons_in(page)
    assert "Apothecary 30 REQ 15 REQ short" in text_of(page)
    assert text_of(page).count("Needs the Imperial Launch Pad.") == 1


def test_a_building_is_put_up_destroyed_and_rebuilt_for_half(chapter, builder, press):
    chapter.grant("funds", 35)

    assert "Build Manufactorum 33 REQ" not in buttons_in(press("Build Manufactorum 33 REQ"))
    assert "Manufactorum in ruins" in text_of(press("Mark as destroyed : Manufactorum"))
    press("Rebuild Manufactorum 17 REQ")

    assert (builder.squad.funds, builder.squad.rating) == (0, 10)


def test_a_second_tap_buys_nothing_and_the_first_can_be_undone(client, builder, url):
    form = {
        "command": buttons_in(client.get(url))["Build Heavy bolter turret 5 REQ"],
        "position": builder.squad.position,
    }

    assert [client.post(url, form).status_code for _ in range(2)] == [302, 409]
    assert "Undo Bought Heavy bolter turret for 5 REQ." in text_of(client.get(url))
    client.post(url, {"undo": builder.squad.position})
    assert builder.squad.funds == 15


def test_a_draft_gets_its_req_back(client, chapter):
    draft = chapter.draft("ann", THIRD)
    url = reverse("squad-base", args=[draft.pk])

    for label, funds in (("Build Shield generator 12 REQ", 3), ("Remove : Shield generator", 15)):
        client.post(url, {"command": buttons_in(client.get(url))[label], "position": draft.position})
        draft.refresh_from_db()
        assert draft.funds == funds


def test_a_damaged_vehicle_says_what_would_mend_it(client, chapter, url):
    chapter.play(chapter.bob, chapter.ann, losers=[Deeds(member="m5", wounds_lost=2, damage=("engine-damage",))])

    page = text_of(client.get(url))
    assert "Old Faithful Damaged Hull points 1 of 3 Damage Engine damage" in page
    assert "no repair roll until the base has a Manufactorum" in page
    assert "Minor repairs. Mends 1 hull point and 1 other fault, weapons first." in page
    assert "Restored. Mends everything." in page
    assert page.index("Old Faithful") < page.index("Buildings")

    chapter.grant("add-asset", "manufactorum")
    assert "It gets a repair roll after the company's next game" in text_of(client.get(url))


def test_others_only_look_and_outsiders_do_not_find_a_private_one(client, chapter, builder, url):
    chapter.grant("add-asset", "barricade")
    form = {
        "command": buttons_in(client.get(url))["Build Heavy bolter turret 5 REQ"],
        "position": builder.squad.position,
    }

    client.force_login(user("oscar"))
    page = client.get(url)
    assert "barricade ready" in text_of(page)
    assert buttons_in(page) == {}
    assert client.post(url, form).status_code == 403

    Campaign.objects.update(visibility="private")
    assert (client.get(url).status_code, client.post(url, form).status_code) == (404, 404)


def test_a_book_without_bases_has_no_such_page(client, club):
    assert client.get(reverse("squad-base", args=[club.join("dan").squad_id])).status_code == 404


def test_a_repair_is_bought_where_the_house_rules_price_one(chapter, builder, press):
    adopt(chapter, settings={"repair-price": "6"})
    chapter.play(chapter.bob, chapter.ann, losers=[Deeds(member="m5", wounds_lost=2)])
    funds = chapter.squad(chapter.ann).funds

    press("Repair Old Faithful: 1 hull point for 6 REQ")
    page = press("Repair Old Faithful: 1 hull point for 6 REQ")

    assert (chapter.member("m5").wounds_lost, chapter.squad(chapter.ann).funds) == (0, funds - 12)
    assert not any(label.startswith("Repair") for label in buttons_in(page))


def test_a_purchase_is_answered_in_place(client, builder, url):
    form = {
        "command": buttons_in(client.get(url))["Build Heavy bolter turret 5 REQ"],
        "position": builder.squad.position,
    }

    page = client.post(url, form, headers={"HX-Request": "true"})

    assert page.status_code == 200
    assert "Treasury 10" in text_of(page)
    assert "Undo Bought Heavy bolter turret for 5 REQ." in text_of(page)


def test_the_wounded_are_led_to_surgery_once_there_is_an_apothecary(client, chapter, url):
    chapter.grant("add-injury", "loss-of-arm", "m2")
    page = client.get(url)
    assert "Surgery needs the Apothecary. Brand Loss of arm" in text_of(page)
    assert "?open=m2#career" not in page.text

    chapter.grant("add-asset", "apothecary")

    assert "?open=m2#career" in client.get(url).text


def test_a_manufactorum_does_not_cheapen_a_rhino_that_is_already_owned(client, chapter, builder):
    """C36."""
    chapter.grant("add-asset", "manufactorum")

    sheet = text_of(client.get(builder.squad.get_absolute_url()))

    assert "Old Faithful 20" in sheet
    assert "Cost 68 REQ" in sheet
    assert Card(builder.squad.roster.fighter("m5")).cost == 20
