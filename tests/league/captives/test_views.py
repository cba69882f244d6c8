import pytest
from django.core.cache import cache
from msgspec.structs import replace

from league.battles.reports import SideReport
from league.battles.services import report_battle
from league.campaigns.entries import withdraw_entry
from league.captives.models import CaptiveOffer
from tests.league.aftermaths.steps import MARSH_DOWN, aftermath_of, correct, text_of
from tests.league.club import user


def url(entry, action=""):
    return f"/squads/{entry.squad_id}/captives/m3/{action and action + '/'}"


def fates(response):
    return [[value for value, _ in form.fields["fate"].choices] for form, _ in response.context["forms"]]


@pytest.fixture
def client(client, ann):
    client.force_login(ann.player)
    return client


def test_both_aftermaths_link_to_the_captive_and_its_gear(client, ann, bob, capture):
    battle = capture(ann, bob)

    for entry in (ann, bob):
        assert f'href="{url(bob)}"' in client.get(aftermath_of(battle, entry).get_absolute_url()).text
    response = client.get(url(bob))
    assert "Marsh of Bob's Own is held by Ann's Own" in text_of(response)
    assert "Gear at stakeLasgun" in text_of(response)
    assert fates(response) == [["ransomed", "released", "sold"]]


def test_an_exchange_and_a_sacrifice_are_offered_where_they_are_possible(club, client, ann, bob, capture):
    capture(bob, ann, both=True)
    assert fates(client.get(url(bob))) == [["ransomed", "exchanged:m3", "released", "sold"]]
    offered = client.post(url(bob, "terms"), {"captor": ann.squad_id, "fate": "exchanged:m3"}, follow=True)
    assert "Marsh is exchanged for Marsh." in text_of(offered)
    client.force_login(club.organiser)
    dan = club.join("dan")

    capture(club.join("cat", faction="chaos-renegades"), dan)

    assert fates(client.get(url(dan))) == [["ransomed", "released", "sold", "sacrificed"]]


def test_a_page_that_waits_on_an_offer_follows_the_answer(client, ann, bob, capture):
    capture(ann, bob)
    offered = client.post(url(bob, "terms"), {"captor": ann.squad_id, "fate": "released"}, follow=True)
    offer = CaptiveOffer.objects.get().pk
    poll = {"path": f"{url(bob)}?seen={offer}", "headers": {"HX-Request": "true"}}
    assert f'hx-get="{poll["path"]}"' in offered.text
    assert client.get(**poll).status_code == 204

    client.force_login(bob.player)
    client.post(url(bob, "accept"), {"offer": offer})

    client.force_login(ann.player)
    assert client.get(**poll)["HX-Redirect"] == url(bob)


def test_one_player_offers_and_the_other_accepts(club, client, ann, bob, capture):
    battle = capture(ann, bob)
    offered = client.post(url(bob, "terms"), {"captor": ann.squad_id, "fate": "ransomed", "ransom": 40}, follow=True)
    accept = {"offer": CaptiveOffer.objects.get().pk}
    assert "Waiting for bob to accept." in text_of(offered)
    assert client.post(url(bob, "accept"), accept).status_code == 403

    client.force_login(bob.player)
    assert "Make a counter-offer" in client.get(url(bob)).text
    settled = text_of(client.post(url(bob, "accept"), accept, follow=True))

    assert "Marsh was ransomed for 40cr, and is back with the squad." in settled
    assert "The captive Marsh was ransomed for 40cr." in settled
    assert client.post(url(bob, "accept"), accept).status_code == 409
    correct(club, battle, None)
    assert "Not a captive" in client.get(url(bob)).text


@pytest.mark.parametrize(
    ("ransom", "message"),
    [("", "Say how much"), ("99999", "the squad has"), ("-1", "or equal to 0"), ("9" * 40, "or equal to 1000000")],
)
def test_a_bad_ransom_is_refused_and_kept(client, ann, bob, capture, ransom, message):
    capture(ann, bob)

    response = client.post(url(bob, "terms"), {"captor": ann.squad_id, "fate": "ransomed", "ransom": ransom})

    assert response.status_code == 422
    assert message in response.text
    assert response.context["forms"][0][0]["ransom"].value() == ransom
    assert not CaptiveOffer.objects.exists()


def test_unknown_ids_are_refused(client, ann, bob, capture):
    capture(ann, bob)

    assert client.post(url(bob, "terms"), {"captor": "\0", "fate": "sold"}).status_code == 409
    assert client.post(url(bob, "terms"), {"captor": ann.squad_id, "fate": "\0"}).status_code == 422
    assert client.post(url(bob, "accept"), {"offer": "9" * 40}).status_code == 409
    assert client.get(f"/squads/{bob.squad_id}/captives/m99/").status_code == 404


def test_an_organiser_settles_outright_and_a_player_cannot(club, client, ann, bob, capture):
    capture(ann, bob)
    terms = {"captor": ann.squad_id, "fate": "sold", "impose": ""}
    assert "Settle as organiser" not in client.get(url(bob)).text
    assert client.post(url(bob, "terms"), terms).status_code == 403

    client.force_login(club.organiser)

    assert "The slavers pay" in client.post(url(bob, "terms"), terms, follow=True).text


def test_with_no_captor_left_the_player_brings_the_captive_home(client, ann, bob, capture):
    capture(bob, ann)
    withdraw_entry(entry=bob, by=bob.player)

    assert "Bring Marsh home" in client.get(url(ann)).text
    assert "Marsh was released" in client.post(url(ann, "free"), follow=True).text
    assert client.post(url(ann, "free")).status_code == 409


def test_onlookers_only_read_and_a_private_campaign_is_404(club, client, ann, bob, capture):
    capture(ann, bob)
    client.force_login(user("outsider"))
    assert fates(client.get(url(bob))) == []

    club.campaign.visibility = "private"
    club.campaign.save(update_fields=["visibility"])

    assert client.get(url(bob)).status_code == 404
    assert {client.post(url(bob, action)).status_code for action in ("terms", "accept", "free")} == {404}


def test_any_opponent_but_no_ally_may_be_the_captor(club, client, ann, bob, django_assert_max_num_queries):
    cat, dan = club.join("cat"), club.join("dan")
    sides = (
        SideReport(entry=ann.pk, result="loss", team=1, deeds=tuple(MARSH_DOWN)),
        SideReport(entry=bob.pk, result="loss", team=1),
        SideReport(entry=cat.pk, result="win", team=2),
        SideReport(entry=dan.pk, result="win", team=2),
    )
    club.load_dice(ann, {"injury/m3": [6, 1]})
    report = replace(club.report_of(cat, ann), sides=sides)
    report_battle(campaign_id=club.campaign.pk, report=report, by=club.organiser, confirm=True)
    club.run_jobs()
    client.post(url(ann, "terms"), {"captor": dan.squad_id, "fate": "released"})
    cache.clear()

    with django_assert_max_num_queries(10):
        response = client.get(url(ann))

    assert [form.captor.name for form, _ in response.context["forms"]] == ["Cat's Own", "Dan's Own"]
    assert "Waiting for dan to accept." in text_of(response)
