"""From an invite link to the table, by way of the builder."""

from django.urls import reverse

from rosters.actions import write_command
from rosters.models import Squad
from rules.engine.commands import Buy, Hire
from tests.league.campaigns.visiting import visit, words
from tests.league.club import user
from tests.league.house_rules.adoption.steps import MARSH, adopt, priced


def invite(club):
    return reverse("join", args=[club.campaign.invite_token])


def start(destination, **answers):
    user("nia")
    form = {"faction": "imperial-guard", "name": "Rust Dogs", "budget": 9000, **answers}
    visit("nia").post(reverse("new-squad", query={"destination": destination}), form)
    return Squad.objects.get(owner__username="nia")


def builder(squad):
    return reverse("builder", args=[squad.pk])


def test_the_campaign_sets_the_budget_and_one_tap_enters_the_squad(club):
    squad, nia = start(invite(club), suggest=""), visit("nia")
    assert squad.state.budget == 700
    assert 'name="budget"' not in nia.get(reverse("new-squad", query={"destination": invite(club)})).text

    for page in (builder(squad), squad.get_absolute_url(), reverse("squads"), "/"):
        text = nia.get(page).text
        assert f'action="{invite(club)}"' in text
        assert f'name="squad" value="{squad.pk}"' in text

    assert "Rust Dogs has joined" in words(nia.post(invite(club), {"squad": squad.pk}, follow=True))


def test_a_destination_that_is_no_invitation_is_only_opened(club):
    squad = start("/notices/", suggest="")

    text = visit("nia").get(builder(squad)).text

    assert 'href="/notices/">Enter the campaign' in text
    assert 'action="/notices/"' not in text


def test_a_drafts_tap_outlives_a_change_of_rules_once_and_the_budget_is_not_offered_to_undo(club):
    squad, nia = start(invite(club)), visit("nia")
    adopt(club, **priced("general-sword", 25))
    assert nia.get(builder(squad)).context["undo"] is None
    tap = {"command": write_command(Hire("guard-conscript")), "position": squad.position}

    first, second = (nia.post(builder(squad), tap, follow=True) for _ in range(2))

    assert "rules have just changed" in words(first)
    assert second.status_code == 409
    assert Squad.objects.get(pk=squad.pk).model_count == 1


def test_a_squad_in_the_field_is_asked_to_check_the_new_price(club, ann):
    squad = club.squad(ann)
    adopt(club, **priced("general-sword", 25))
    tap = {"command": write_command(Buy("general-sword", MARSH)), "position": squad.position}

    assert "check the price, and tap again" in words(visit("ann").post(builder(squad), tap))
    assert club.squad(ann).funds == squad.funds
