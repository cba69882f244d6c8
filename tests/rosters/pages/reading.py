"""Reads a page as a player would: its text, and the buttons that they could press."""

import html
import re

from django.urls import reverse
from django.utils.html import strip_tags

from rosters.actions import write_command
from rosters.models import Squad


def text_of(response):
    return plain(response.content.decode())


def plain(markup):
    return " ".join(html.unescape(strip_tags(re.sub("<(?!/a>)", " <", markup))).split())


def buttons_in(response):
    """Return each enabled builder button's value, by its text."""
    found = re.findall(r'<button[^>]* name="command" value="([^"]*)"([^>]*)>(.*?)</button>', response.content.decode())
    return {plain(label): html.unescape(value) for value, rest, label in found if "disabled" not in rest}


class Builder:
    """One squad's builder, used through htmx by whoever `client` is logged in as."""

    def __init__(self, client, squad_id):
        self.client, self.squad_id = client, squad_id
        self.url = reverse("builder", args=[squad_id])

    @property
    def squad(self):
        return Squad.objects.get(pk=self.squad_id)

    def open(self, panel):
        return self.client.get(self.url, {"open": panel})

    def post(self, panel="", **fields):
        fields = {"position": self.squad.position, **fields}
        return self.client.post(f"{self.url}?open={panel}", fields, headers={"HX-Request": "true"})

    def send(self, command, panel="", **fields):
        return self.post(panel, command=write_command(command), **fields)

    def press(self, panel, label, **fields):
        response = self.post(panel, command=buttons_in(self.open(panel))[label], **fields)
        assert response.status_code == 200, text_of(response)
        return response
