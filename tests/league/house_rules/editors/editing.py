"""Using the editors as the organiser does."""

import re
from html import unescape

from django.urls import reverse

from league.campaigns.house_rules import adopt_overlay
from league.house_rules.drafting import drafted_rules
from league.house_rules.models import RulesDraft
from tests.league.campaigns.visiting import visit
from tests.site.browsing import Page

TEXTAREA = re.compile(r'<textarea name="(\w+)"[^>]*>\n(.*?)</textarea>', re.DOTALL)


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

    def values_in(self, page):
        """What a browser would post from the page's main form."""
        form = next(form for form in Page("/", page.text).forms if _is_main(form))
        return form.values | {name: unescape(text) for name, text in TEXTAREA.findall(page.text)}

    def submit(self, path, changes=(), *, page=None):
        return self.client.post(path, self.values_in(page or self.client.get(path)) | dict(changes), follow=True)

    def add(self, kind, query="", **changes):
        return self.submit(self.path("add-entry", kind) + query, changes)

    def save_table(self, table, changes=(), action="save", page=None):
        return self.submit(self.path("edit-table", table), {"action": action, **dict(changes)}, page=page)


def _is_main(form):
    return form.method == "post" and bool(form.buttons)
