"""The guide's scripts, against a real server."""

import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.installation import ROOT, installation

MAKE_TOKENS = """
import django
django.setup()
from league.accounts.models import User
from league.accounts.tokens.services import make_token
for name, scope in (("ann", "organise"), ("bob", "play")):
    print(make_token(by=User.objects.create_user(name), name="Guide", scope=scope))
"""


def printed_by(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.splitlines()


def first_post_of_the_bot(server, token):
    posts = []

    class Chat(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Chat) as chat:
        command = [sys.executable, ROOT / "docs" / "post_table.py", server.url, f"http://127.0.0.1:{chat.server_port}/"]
        with subprocess.Popen(command, env={**server.environment, "TOKEN": token}) as bot:
            chat.timeout = 60
            chat.handle_request()
            bot.terminate()
    return posts[0]["content"]


def test_the_guides_scripts_play_a_campaign_and_post_its_final_table(tmp_path):
    with installation(tmp_path, DJANGO_SETTINGS_MODULE="league.site.settings", no_proxy="127.0.0.1") as server:
        server.start()
        tokens = printed_by("-c", MAKE_TOKENS, env=server.environment, cwd=ROOT)

        # Without site-packages, so that it can use only the standard library.
        lines = printed_by("-S", ROOT / "docs" / "play_campaign.py", server.url, *tokens, env=server.environment)
        posted = first_post_of_the_bot(server, tokens[1])

    assert lines[-2:] == ["1. Iron Hounds, 3 points", "2. Dust Rats, 0 points"]
    assert posted.splitlines() == ["Ash Wastes", *lines[-2:]]
