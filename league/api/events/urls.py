from django.urls import path

from league.api.events import channel, feed, needs, notice_choices, notices, webhooks, work

CHANNEL = "campaigns/<int:campaign_id>/channel/"
WEBHOOK = "campaigns/<int:campaign_id>/webhooks/<int:webhook_id>/"
DELIVERY = f"{WEBHOOK}deliveries/<int:delivery_id>/"

urlpatterns = [
    path("campaigns/<int:campaign_id>/events/", feed.EventFeedView.as_view(), name="events"),
    path("campaigns/<int:campaign_id>/work/", work.WorkView.as_view(), name="work"),
    path("campaigns/<int:campaign_id>/webhooks/", webhooks.WebhookListView.as_view(), name="webhooks"),
    path(WEBHOOK, webhooks.WebhookView.as_view(), name="webhook"),
    path(f"{WEBHOOK}secret/", webhooks.WebhookSecretView.as_view(), name="webhook-secret"),
    path(f"{WEBHOOK}test/", webhooks.WebhookTestView.as_view(), name="webhook-test"),
    path(f"{WEBHOOK}deliveries/", webhooks.DeliveryListView.as_view(), name="webhook-deliveries"),
    path(DELIVERY, webhooks.DeliveryView.as_view(), name="webhook-delivery"),
    path(f"{DELIVERY}resend/", webhooks.ResendView.as_view(), name="webhook-resend"),
    path(CHANNEL, channel.ChannelView.as_view(), name="channel"),
    path(f"{CHANNEL}test/", channel.ChannelTestView.as_view(), name="channel-test"),
    path(f"{CHANNEL}undelivered/", channel.UndeliveredView.as_view(), name="undelivered"),
    path("notices/", notices.NoticeListView.as_view(), name="notices"),
    path("notices/read/", notices.MarkReadView.as_view(), name="notices-read"),
    path("notices/choices/", notice_choices.ChoicesView.as_view(), name="notice-choices"),
    path("needs/", needs.NeedListView.as_view(), name="needs"),
]
