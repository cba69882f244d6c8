from django.urls import reverse

from league.campaigns.services import finish_campaign, renew_invites
from tests.conftest import PASSWORD
from tests.league.campaigns.visiting import visit, words
from tests.league.club import GUARD, Club


def invite(club):
    return reverse("join", args=[club.campaign.invite_token])


def test_a_visitor_sees_even_a_private_campaign_and_comes_back_after_signing_up(seeded, client):
    club = Club(visibility="private", budget=600)
    signup = f"{reverse('account_signup')}?next={invite(club)}"

    assert signup in client.get(invite(club)).text
    assert client.post(invite(club), {"squad": 1}).url.startswith(reverse("account_login"))
    response = client.post(signup, {"username": "ann", "password1": PASSWORD}, follow=True)

    assert "Ash Wastes" in words(response)
    assert f"?ruleset=world-in-arms&amp;budget=600&amp;destination={invite(club)}" in response.text


def test_signing_up_from_the_invite_goes_straight_on_to_a_new_squad(club, client):
    signup = f"{reverse('account_signup')}?next={invite(club)}%3Fbuild"
    assert f'href="{signup}"' in client.get(invite(club)).text

    response = client.post(signup, {"username": "ann", "password1": PASSWORD}, follow=True)

    assert (response.request["PATH_INFO"], response.context["destination"]) == (reverse("new-squad"), invite(club))


def test_a_player_with_a_squad_to_offer_is_not_sent_to_build_another(club):
    club.draft("ann", name="Lean")

    assert "Enter Lean" in words(visit("ann").get(f"{invite(club)}?build"))


def test_each_squad_is_judged_by_this_campaigns_budget(seeded):
    club = Club(budget=285)
    club.draft("ann", name="Lean")
    rich = club.draft("ann", GUARD.replace(b"count: 3", b"count: 4"), name="Rich")

    page = words(visit("ann").get(invite(club)))

    assert "Enter Lean" in page
    assert "Enter Rich" not in page
    assert "335" in page
    assert visit("ann").post(invite(club), {"squad": rich.pk}).status_code == 422


def test_entering_twice_enters_once(club):
    draft, ann = club.draft("ann"), visit("ann")

    landings = [ann.post(invite(club), {"squad": draft.pk}).url for _ in range(2)]

    assert landings == [club.campaign.get_absolute_url()] * 2
    assert club.campaign.entries.count() == 1


def test_only_a_squad_of_ones_own_can_be_entered(club):
    ann = visit("ann")

    for squad, status in ((club.draft("bob").pk, 403), (10**30, 403), ("mine", 422)):
        assert ann.post(invite(club), {"squad": squad}).status_code == status


def test_a_veteran_of_another_campaign_is_offered_and_told_to_wait(club):
    earlier = Club(name="Last Season")
    ann = earlier.join("ann")
    earlier.play(ann, earlier.join("bob"))

    assert "from Last Season" in words(visit("ann").get(invite(club)))
    assert "waits for an organiser" in words(visit("ann").post(invite(club), {"squad": ann.squad_id}, follow=True))


def test_a_finished_campaign_takes_nobody(club):
    draft = club.draft("ann")
    finish_campaign(campaign_id=club.campaign.pk, by=club.organiser)

    assert "takes no more squads" in words(visit("ann").get(invite(club)))
    assert visit("ann").post(invite(club), {"squad": draft.pk}).status_code == 422


def test_replaced_links_say_so(club, client):
    renew_invites(campaign_id=club.campaign.pk, by=club.organiser)

    for path in (invite(club), reverse("co-organise", args=[club.campaign.organiser_token])):
        response = client.get(path)
        assert response.status_code == 404
        assert "Ask the organiser for the current one" in words(response)


def test_the_co_organiser_link_asks_before_it_acts(club, client):
    path, ann = reverse("co-organise", args=[club.campaign.organiser_token]), visit("ann")

    assert "Sign up to accept" in words(client.get(path))
    assert "Become an organiser" in words(ann.get(path))
    assert ann.post(reverse("co-organise", args=[club.campaign.invite_token])).status_code == 404
    assert club.campaign.organisers.count() == 1
    assert "You are an organiser" in words(ann.post(path, follow=True))
    assert club.campaign.organisers.count() == 2


def test_withdrawing_asks_first_and_is_for_the_player_or_an_organiser(club):
    ann, _ = club.join("ann"), club.join("bob")
    path = reverse("withdraw", args=[ann.pk])

    assert visit("bob").post(path).status_code == 403
    assert "This cannot be undone" in words(visit("ann").get(path))
    assert club.squad(ann).phase == "active"
    for _ in range(2):
        assert "Ann's Own has left the campaign" in words(visit("ann").post(path, follow=True))
    assert club.squad(ann).phase == "disbanded"
