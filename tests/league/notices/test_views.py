from django.test import Client

from league.battles.services import withdraw_report
from league.notices.selectors import choices_of
from league.notices.sending import notify
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club


def test_the_masthead_counts_notices_until_they_are_seen(club, ann, bob):
    notify(club.campaign, [bob.player, bob.player_id, None], "reminder", "<b>Play</b>", "/")
    club.report(ann, bob)
    client = visit("bob")
    assert "Notices 2 unread" in words(client.get("/squads/"))
    assert "unread" not in words(visit("ann").get("/squads/"))

    first, second = client.get("/notices/"), client.get("/notices/")

    assert (first.text.count(">New<"), second.text.count(">New<")) == (2, 0)
    assert "unread" not in words(first)
    assert "&lt;b&gt;Play" in first.text
    assert "No notices yet" in words(visit("ann").get("/notices/"))
    assert Client().get("/notices/").status_code == 302


def test_the_count_costs_no_query(club, ann, bob, django_assert_num_queries):
    club.report(ann, bob)
    client = visit("bob")

    with django_assert_num_queries(1):
        assert "Notices 1 unread" in words(client.get("/accounts/email/"))


def test_the_list_takes_no_more_queries_as_it_grows(club, ann, bob):
    club.report(ann, bob)
    few = queries_for("bob", "/notices/")
    other = Club("bob", name="Another")
    for _ in range(3):
        notify(other.campaign, [bob.player], "reminder", "Play.", "/")

    assert queries_for("bob", "/notices/") == few <= 12


def test_a_notice_of_a_withdrawn_report_leads_to_the_campaign(club, ann, bob):
    battle, client = club.report(ann, bob), visit("bob")
    assert battle.get_absolute_url() in client.get("/notices/").text

    withdraw_report(battle_id=battle.pk, version=battle.version, by=ann.player)

    assert "/battles/" not in client.get("/notices/").text


def test_choices_are_made_on_the_account_page(bob, mail):
    client = visit("bob")
    assert "My results, by email" in words(client.get("/accounts/"))
    assert "give an email address" in words(visit("ann").get("/accounts/"))

    client.post("/notices/choices/", {"shown": ["waiting", "results"], "mailed": ["results"]})
    refused = client.post("/notices/choices/", {"shown": ["gossip"]}, follow=True)

    choices = choices_of(bob.player)
    assert (choices.shown, choices.mailed) == (["waiting", "results"], ["results"])
    assert "nothing was changed" in words(refused)
    assert refused.text.count(" checked") == 3
