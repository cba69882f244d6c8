"""Every way in which a file reaches a reader."""

import html
import io
from contextlib import suppress
from typing import NamedTuple

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from rules.files.documents import decode_text
from tests.league.api.conftest import bearer

WAYS = {
    "squad": {"command": "validate", "upload": "new-squad", "paste": "new-squad", "api": "api:squads"},
    "aftermath": {"command": "aftermath", "api": "api:aftermath"},
    "pack": {"command": "check_pack", "upload": "upload-pack", "paste": "upload-pack", "api": "api:rules-draft-file"},
    "army list": {"upload": "import-army-list", "api": "api:army-lists"},
    "sheet": {"command": "import_results", "upload": "import-results", "api": "api:sheets"},
}


class Answer(NamedTuple):
    is_read: bool
    text: str


class Ways:
    """Sends files as the club's organiser."""

    def __init__(self, club, path):
        self.campaign, self.path = club.campaign, path
        self.browser, self.tool = Client(), Client(headers=bearer(club.organiser.username))
        self.browser.force_login(club.organiser)

    def send(self, kind, way, content):
        name = WAYS[kind][way]
        if way == "command":
            return self._run(name, content, *([f"--campaign={self.campaign.pk}"] if kind == "sheet" else []))
        address = reverse(name, args=[self.campaign.pk] if kind in ("pack", "sheet") else [])
        if way == "api":
            response = self.tool.post(address, content, content_type="application/octet-stream")
            assert response.status_code < 500
            return Answer(response.status_code < 400, response.text)
        if way == "paste":
            # A browser ends each line of a text box with CRLF.
            data = {"text": decode_text(content).replace("\r\n", "\n").replace("\n", "\r\n")}
        else:
            data = {"file": SimpleUploadedFile("file", content)}
        response = self.browser.post(address, data, follow=kind == "sheet")
        return Answer(response.status_code < 400, html.unescape(response.text))

    def _run(self, command, content, *options):
        self.path.write_bytes(content)
        out, is_read = io.StringIO(), False
        with suppress(CommandError):
            try:
                call_command(command, str(self.path), "--json", *options, stdout=out)
                is_read = True
            except SystemExit as exit:
                # An illegal squad has been read.
                is_read = command == "validate" and exit.code == 1
        return Answer(is_read, out.getvalue())
