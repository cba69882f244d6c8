from datetime import date

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from league.desk.announcements import post_announcement
from league.jobs.models import Job
from league.notices.discord import as_text, is_webhook, message
from league.notices.models import Channel
from league.notices.services import set_channel
from league.scheduling.dates import When, move_fixture
from league.site import outbound
from league.stages.services import Schedule, begin_stage
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.club import Club
from tests.league.notices.outbox import SECRET, WEBHOOK, send_due, skip_the_wait, told


def announce(club, text="Bring dice."):
    post_announcement(campaign_id=club.campaign.pk, text=text, by=club.organiser)


def page(club, action=""):
    return reverse("channel", args=[club.campaign.pk]) + (action and f"{action}/")


@pytest.mark.parametrize(
    ("url", "is_allowed"),
    [
        (WEBHOOK, True),
        ("https://canary.discordapp.com/api/v10/webhooks/1/a_b-c?thread_id=2", True),
        ("http://discord.com/api/webhooks/1/a", False),
        ("https://discord.com.example.org/api/webhooks/1/a", False),
        ("https://discord.com@example.org/api/webhooks/1/a", False),
        ("https://discord.com:8443/api/webhooks/1/a", False),
        ("https://discord.com/api/webhooks/1/a/../../other", False),
        (f"{WEBHOOK}\n", False),
        ("", False),
    ],
)
def test_only_a_discord_webhook_is_a_destination(url, is_allowed):
    assert is_webhook(url) is is_allowed


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("@everyone", "\\@\u200beveryone"),
        ("<@&12>", "\\<\\@\u200b&12\\>"),
        ("**a** _b_ ||c|| `d`", r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\`"),
        ("[a](https://example.org)", r"\[a\](https\://example.org)"),
        ("# a\n1. b\\", "\\# a\n1\\. b\\\\"),
    ],
)
def test_typed_text_stays_text(typed, posted):
    assert as_text(typed) == posted


@pytest.mark.parametrize("character", ["@", "\\", "💀"])
def test_the_longest_post_fits_discords_limit(character):
    content = message(character * 120, character * 20_000, "/battles/123456789012345678/")["content"]

    assert len(content.encode("utf-16-le")) // 2 <= 2000


def test_a_result_is_posted_and_pings_nobody(club, bob, channel, discord):
    battle = club.play(club.join("ann", name="@everyone"), bob)
    assert discord.posts == []

    send_due()

    ((url, body),) = discord.posts
    link = f"http://127.0.0.1:8000/battles/{battle.pk}/"
    assert (url, body["allowed_mentions"]) == (WEBHOOK, {"parse": []})
    assert body["content"] == f"**Ash Wastes**\n\\@\u200beveryone beat Bob's Own.\n<{link}>"


def test_only_the_chosen_topics_are_posted(club, ann, bob, discord):
    set_channel(campaign_id=club.campaign.pk, url=WEBHOOK, topics=["announcements"], by=club.organiser)

    club.play(ann, bob)
    announce(club)
    send_due()

    assert [content.splitlines()[1] for content in discord.contents] == ["Bring dice."]


def test_a_draw_and_a_moved_game_are_posted(club, ann, bob, channel, discord):
    begin_stage(campaign_id=club.campaign.pk, by=club.organiser, format="round-robin", schedule=Schedule())
    move_fixture(fixture=club.campaign.fixtures.get(), when=When(date(2030, 5, 1)), by=club.organiser)
    send_due()

    drawn, moved = discord.contents
    assert "olive drew 1 round" in drawn
    assert "to Wed 1 May 2030" in moved


@pytest.mark.django_db(transaction=True)
def test_no_transaction_is_open_while_posting(club, channel, monkeypatch):
    seen = []
    monkeypatch.setattr(outbound, "post_json", lambda url, body: seen.append(connection.in_atomic_block) or 204)

    announce(club)
    send_due()

    assert seen == [False]


@pytest.mark.parametrize("answer", [429, 503, outbound.Unreachable("TimeoutError")])
def test_a_passing_fault_is_tried_six_times_ever_more_slowly(club, channel, discord, caplog, answer):
    discord.answer, waits = answer, []
    announce(club)

    while send_due() and (job := Job.objects.filter(queue="outgoing").first()):
        waits.append(round((job.due_at - timezone.now()).total_seconds() / 10) * 10)
        skip_the_wait()

    assert (len(discord.posts), waits) == (6, [10, 60, 300, 1800, 7200])
    assert club.campaign.deliveries.get().given_up
    assert SECRET not in caplog.text + club.campaign.deliveries.get().error


@pytest.mark.parametrize("status", [302, 400, 404])
def test_a_refusal_is_given_up_at_once_and_the_organiser_told_once(club, channel, discord, status):
    discord.answer = status
    announce(club, "One.")
    announce(club, "Two.")

    send_due()

    assert (len(discord.posts), told("delivery-failed")) == (2, ["olive"])
    assert not Job.objects.filter(queue="outgoing").exists()


def test_the_organiser_sees_a_failure_mends_the_url_and_sends_again(club, channel, discord):
    discord.answer, olive = 404, visit("olive")
    announce(club)
    send_due()
    assert "1 message could not be sent" in words(olive.get(reverse("organise", args=[club.campaign.pk])))
    assert "Given up Discord does not know this webhook" in words(olive.get(page(club)))
    assert queries_for("olive", page(club)) <= 12

    discord.answer = 204
    olive.post(page(club), {"url": f"{WEBHOOK}2", "topics": ["results"]})
    olive.post(page(club, "again"))
    olive.post(page(club, "again"))
    send_due()

    assert [url for url, _ in discord.posts] == [WEBHOOK, f"{WEBHOOK}2"]
    assert "not sent" not in words(olive.get(page(club)))


def test_an_organiser_sets_and_tests_a_channel_whose_url_is_never_shown(club, discord):
    olive = visit("olive")
    assert "Save a webhook's URL first" in words(olive.post(page(club, "test"), follow=True))
    assert "not a Discord webhook" in words(olive.post(page(club), {"url": "https://example.org/hook"}))

    olive.post(page(club), {"url": f" {WEBHOOK} ", "topics": ["results"]})
    olive.post(page(club), {"url": "", "topics": ["fixtures"]})
    olive.post(page(club, "test"))
    assert "Posting…" in words(olive.post(page(club, "test"), follow=True))
    send_due()

    shown = olive.get(page(club))
    assert (len(discord.posts), Channel.objects.get().topics) == (1, ["fixtures"])
    assert "Discord last took a post" in shown.text
    assert SECRET not in shown.text


@pytest.mark.parametrize("action", ["remove", "discard"])
def test_a_post_that_is_called_off_is_not_tried_again(club, channel, discord, action):
    discord.answer = 503
    announce(club)
    send_due()

    visit("olive").post(page(club, action))
    skip_the_wait()
    send_due()

    assert (len(discord.posts), club.campaign.deliveries.count()) == (1, 0)


def test_only_organisers_reach_the_channel(seeded):
    club = Club(visibility="private")
    club.join("ann")

    for action in ("", "test", "remove", "again", "discard"):
        assert [visit(name).post(page(club, action)).status_code for name in ("ann", "eve")] == [403, 404]
