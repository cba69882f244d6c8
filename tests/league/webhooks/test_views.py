import re

from django.urls import reverse

from league.webhooks.models import MAX_WEBHOOKS, Webhook
from tests.league.campaigns.visiting import queries_for, visit, words
from tests.league.notices.outbox import send_due


def test_an_organiser_adds_tests_mends_and_removes_a_webhook(club, receiver):
    olive, page = visit("olive"), reverse("webhooks", args=[club.campaign.pk])
    assert page in olive.get(reverse("organise", args=[club.campaign.pk])).text

    shown = olive.post(page, {"url": "http://typo.example/", "kinds": ["announcement"]}, follow=True)
    webhook = Webhook.objects.get()
    own = webhook.get_absolute_url()
    assert webhook.secret in shown.text

    olive.post(f"{own}act/", {"action": "test"})
    olive.post(f"{own}act/", {"action": "test"})
    send_due()
    assert "test Failed The server's name could not be found." in words(olive.get(own))
    assert "Failing" in words(olive.get(page))

    olive.post(own, {"url": "http://bot.example/"})
    olive.post(reverse("resend-delivery", args=[club.campaign.pk, webhook.pk, webhook.deliveries.get().pk]))
    send_due()
    assert ("test Delivered" in words(olive.get(own)), len(receiver.requests)) == (True, 1)
    assert queries_for("olive", own) <= 12

    assert webhook.secret not in olive.post(f"{own}act/", {"action": "renew"}, follow=True).text
    assert "Paused" in words(olive.post(f"{own}act/", {"action": "pause"}, follow=True))
    assert [olive.post(f"{own}act/", {"action": "remove"}).url for _ in "12"] == [page, page]
    assert not Webhook.objects.exists()


def test_a_refused_url_is_explained_and_kept(club, webhook):
    olive, page = visit("olive"), reverse("webhooks", args=[club.campaign.pk])
    for number in range(MAX_WEBHOOKS - 1):
        olive.post(page, {"url": f"https://bot.example/{number}"})

    for url, why in {
        "http://192.168.1.9/": "private or local",
        "bot.example": "Give a full URL",
        webhook.url: "with that URL already",
        "https://bot.example/more": "5 webhooks at most",
    }.items():
        refused = olive.post(page, {"url": url})
        assert (refused.status_code, why in words(refused), f'value="{url}"' in refused.text) == (422, True, True)


def test_a_player_may_not_see_or_touch_one(club, ann, webhook):
    player, own = visit("ann"), webhook.get_absolute_url()

    assert (player.get(own).status_code, player.post(f"{own}act/", {"action": "remove"}).status_code) == (403, 403)


def test_removing_and_a_new_secret_are_folded_away_behind_a_warning(webhook):
    page = visit("olive").get(webhook.get_absolute_url()).text
    folds = re.findall(r"<details>.*?</details>", page, re.DOTALL)

    for action, warning in (("renew", "stops working at once"), ("remove", "cannot be brought back")):
        (fold,) = [fold for fold in folds if f'value="{action}"' in fold]
        assert (warning in fold, page.count(f'value="{action}"')) == (True, 1)
