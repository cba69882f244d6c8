"""Using the editors as the organiser does."""

from django.urls import reverse

from league.campaigns.house_rules import adopt_overlay
from league.house_rules.drafting import drafted_rules
from league.house_rules.models import RulesDraft
from tests.league.campaigns.visiting import visit


class Editor:
    def __init__(self, club):
        self.club, self.client = club, visit("olive")

    def path(self, route, *arguments):
        return reverse(route, args=[self.club.campaign.pk, *arguments])

    def find(self, **filters):
        page = self.client.get(self.path("edit-catalogue"), filters).context["page"]
        return [listing.ware.id for listing in page]

    def press(self, action, kind, key, **values):
        return self.client.post(self.path("catalogue-entry", kind, key), {"action": action, **values}, follow=True)

    @property
    def rules(self):
        self.club.campaign.refresh_from_db()
        return drafted_rules(self.club.campaign)

    @property
    def has_draft(self):
        return RulesDraft.objects.exists()

    def adopt(self):
        adopt_overlay(self.club.campaign, self.rules.overlay)
        RulesDraft.objects.all().delete()
