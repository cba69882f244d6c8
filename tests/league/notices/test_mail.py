import re
from email import message_from_bytes, policy
from smtplib import SMTPRecipientsRefused
from urllib.parse import urlsplit

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from league.notices.sending import notify
from league.notices.services import choose_notices
from tests.league.notices.outbox import send_due, told


def test_a_mail_is_sent_by_a_job_of_its_own_queue_to_those_with_an_address(club, ann, bob, mail):
    battle = club.play(ann, bob)
    assert mail == []

    send_due()

    (message,) = mail
    assert message.to == ["bob@example.org"]
    assert message.subject.startswith("Ash Wastes: ann reported that Ann's Own beat Bob's Own.")
    assert "Ann's Own beat" in message.body
    assert f"http://127.0.0.1:8000/battles/{battle.pk}/" in message.body
    assert not club.campaign.deliveries.exists()


def test_nothing_is_queued_where_mail_is_not_set_up(club, ann, bob, mail, settings):
    settings.SENDS_MAIL = False

    club.report(ann, bob)

    assert send_due() == 0


@pytest.mark.parametrize(
    ("shown", "mailed", "expected"),
    [(["waiting"], ["results"], (["bob"], 0)), (["results"], ["waiting"], ([], 1)), ([], [], ([], 0))],
)
def test_a_person_chooses_what_reaches_them_and_how(club, ann, bob, mail, shown, mailed, expected):
    choose_notices(user=bob.player, shown=shown, mailed=mailed)

    club.report(ann, bob)
    send_due()

    assert (told("report-to-confirm"), len(mail)) == expected


def test_the_link_in_a_mail_stops_all_mail_without_a_login(club, ann, bob, mail):
    club.report(ann, bob)
    send_due()
    link = re.search(r"log in: (\S+)", mail[0].body)[1]
    stranger, path = Client(enforce_csrf_checks=True), urlsplit(link).path
    assert mail[0].extra_headers["List-Unsubscribe"] == f"<{link}>"

    assert stranger.post(path.replace(f"/{bob.player_id}:", f"/{ann.player_id}:")).status_code == 404
    assert "Stop the emails" in stranger.get(path).text
    notify(club.campaign, [bob.player], "reminder", "Written before he stopped them.", "/")
    assert club.campaign.deliveries.count() == 1
    assert "No notices are mailed" in stranger.post(path).text
    notify(club.campaign, [bob.player], "reminder", "Written after.", "/")
    send_due()

    assert (len(mail), told("reminder")) == (1, ["bob", "bob"])


@pytest.mark.parametrize("gap", ["\r\n", "\n", "\u2028", "\x85", "=?utf-8?q?=0D=0A?="])
def test_a_name_adds_no_header(club, bob, mail, gap):
    notify(club.campaign, [bob.player], "reminder", f"Ørks{gap}Bcc: eve@example.org", "/")
    send_due()

    parsed = message_from_bytes(mail[0].message().as_bytes(), policy=policy.default)
    assert parsed["Bcc"] is None
    assert parsed["Subject"].splitlines() == [parsed["Subject"]]
    assert parsed["Subject"].endswith("Bcc: eve@example.org")


@pytest.mark.parametrize(
    ("error", "given_up"),
    [
        (TimeoutError("bob@example.org"), False),
        (SMTPRecipientsRefused({"bob@example.org": (450, b"Later")}), False),
        (SMTPRecipientsRefused({"bob@example.org": (550, b"Unknown")}), True),
    ],
)
def test_a_failure_keeps_the_address_from_the_organiser(club, ann, bob, mail, monkeypatch, error, given_up):
    def fail(message):
        raise error

    monkeypatch.setattr(EmailMessage, "send", fail)
    club.report(ann, bob)
    send_due()

    delivery = club.campaign.deliveries.get()
    assert (delivery.failures, delivery.given_up) == (1, given_up)
    assert "example.org" not in delivery.error
