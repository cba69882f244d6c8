import json
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from standardwebhooks import Webhook as Verifier
from standardwebhooks import WebhookVerificationError

from league.campaigns.organisers import become_organiser, hand_over, remove_organiser
from league.desk.announcements import delete_announcement, post_announcement
from league.desk.seasons import start_season
from league.jobs.models import Job
from league.site import outbound
from league.webhooks import sending
from league.webhooks.models import new_secret
from league.webhooks.services import change_webhook, resend_delivery, send_test_event
from rules.engine.problems import Refused
from tests.league.club import user
from tests.league.notices.outbox import send_due, skip_the_wait, told


def announce(club, text="Bring dice."):
    return post_announcement(campaign_id=club.campaign.pk, text=text, by=club.organiser)


def messages(receiver):
    return [json.loads(body) for _, _, body in receiver.requests]


def test_a_delivery_verifies_with_the_standard_library(club, webhook, receiver):
    announce(club, "Bring dice 🎲")
    assert receiver.requests == []

    send_due()

    ((_, headers, body),) = receiver.requests
    message = Verifier(webhook.secret).verify(body, headers)
    assert (message["type"], message["campaign"]) == ("announcement", club.campaign.pk)
    assert (message["data"]["text"], message["data"]["by"]) == ("Bring dice 🎲", "olive")
    assert webhook.deliveries.get().state == "delivered"
    with pytest.raises(WebhookVerificationError):
        Verifier(new_secret()).verify(body, headers)


def test_only_the_chosen_kinds_are_sent(club, ann, bob, webhook, receiver):
    change_webhook(webhook=webhook, kinds=["battle-confirmed"], by=club.organiser)

    battle = club.play(ann, bob)
    announce(club)
    send_due()

    assert [(m["type"], m["data"]["battle"]["id"]) for m in messages(receiver)] == [("battle-confirmed", battle.pk)]


@pytest.mark.django_db(transaction=True)
def test_no_transaction_is_open_while_sending(club, webhook, monkeypatch):
    seen = []
    monkeypatch.setattr(outbound, "post", lambda *message: seen.append(connection.in_atomic_block) or 204)

    announce(club)
    send_due()

    assert seen == [False]


def test_a_failure_is_tried_eight_times_ever_more_slowly_and_resent_under_one_id(club, webhook, receiver):
    receiver.status, waits = 500, []
    announce(club)

    while send_due() and (job := Job.objects.filter(queue="outgoing").first()):
        waits.append(job.due_at - webhook.deliveries.get().tried_at)
        skip_the_wait()
    delivery = webhook.deliveries.get()
    assert [wait.total_seconds() for wait in waits] == [10, 60, 300, 1800, 7200, 18_000, 36_000]
    assert (delivery.state, delivery.status, told("delivery-failed")) == ("failed", 500, ["olive"])

    receiver.status = 200
    resend_delivery(delivery=delivery, by=club.organiser)
    resend_delivery(delivery=delivery, by=club.organiser)
    send_due()

    assert [headers["webhook-id"] for _, headers, _ in receiver.requests] == [delivery.message_id] * 9
    assert webhook.deliveries.get().state == "delivered"


def test_a_name_that_has_turned_private_is_refused_on_the_next_try(club, webhook, receiver):
    receiver.status = 302
    announce(club)
    send_due()

    receiver.names["bot.example"] = ["10.0.0.1"]
    skip_the_wait()
    send_due()

    delivery = webhook.deliveries.get()
    assert (len(receiver.connections), delivery.state) == (1, "failed")
    assert "private or local" in delivery.error


def test_gone_pauses_the_webhook(club, webhook, receiver):
    receiver.status = 410
    for text in ("One.", "Two."):
        announce(club, text)
        send_due()

    assert (len(receiver.requests), webhook.deliveries.get().state) == (1, "failed")
    with pytest.raises(Refused, match="paused"):
        send_test_event(webhook=webhook, by=club.organiser)


def test_the_log_is_bounded_but_drops_nothing_that_is_still_being_tried(club, webhook, receiver, monkeypatch):
    monkeypatch.setattr(sending, "DELIVERIES_KEPT", 2)
    for number, status in enumerate((503, 204, 204, 204, 204)):
        receiver.status = status
        announce(club, str(number))
        send_due()
        Job.objects.update(due_at=timezone.now() + timedelta(days=1))

    assert [delivery.event.text for delivery in webhook.deliveries.all()] == ["4", "3", "0"]


def test_a_deleted_announcement_is_not_sent_on(club, webhook, receiver):
    delete_announcement(campaign_id=club.campaign.pk, announcement_id=announce(club).pk, by=club.organiser)
    send_due()

    assert messages(receiver)[0]["data"]["text"] == "An announcement, since deleted by olive."


@pytest.mark.parametrize("how", ["removed", "hands over"])
def test_a_former_organisers_webhook_stops_at_once(club, webhook, receiver, how):
    pat = user("pat")
    become_organiser(token=club.campaign.organiser_token, by=pat)
    change_webhook(webhook=webhook, url=webhook.url, kinds=[], by=pat)

    if how == "removed":
        remove_organiser(campaign_id=club.campaign.pk, user_id=club.organiser.pk, by=pat)
    else:
        hand_over(campaign_id=club.campaign.pk, to_id=pat.pk, by=club.organiser)
    send_due()

    assert (receiver.lookups, webhook.deliveries.get().state) == ([], "failed")
    with pytest.raises(Refused, match="stopped when olive"):
        send_test_event(webhook=webhook, by=pat)


def test_whoever_changes_the_url_becomes_the_owner(club, webhook, receiver):
    pat = user("pat")
    become_organiser(token=club.campaign.organiser_token, by=pat)
    change_webhook(webhook=webhook, url="http://bot.example/pats", by=pat)

    remove_organiser(campaign_id=club.campaign.pk, user_id=pat.pk, by=club.organiser)
    send_due()

    assert receiver.requests == []


def test_a_new_season_has_no_webhooks(club, webhook):
    assert not start_season(campaign_id=club.campaign.pk, name="Spring", by=club.organiser).webhooks.exists()
