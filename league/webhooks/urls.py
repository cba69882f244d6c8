from django.urls import path

from league.webhooks import views

ONE = "campaigns/<int:campaign_id>/webhooks/<int:webhook_id>/"

urlpatterns = [
    path("campaigns/<int:campaign_id>/webhooks/", views.webhooks, name="webhooks"),
    path(ONE, views.webhook, name="webhook"),
    path(f"{ONE}act/", views.act_on_webhook, name="webhook-action"),
    path(f"{ONE}deliveries/<int:delivery_id>/resend/", views.resend, name="resend-delivery"),
]
