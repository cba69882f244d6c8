"""The guide's script, against a real server."""

import subprocess
import sys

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


def test_the_guides_script_plays_a_campaign_to_its_final_table(tmp_path):
    with installation(tmp_path, DJANGO_SETTINGS_MODULE="league.site.settings", no_proxy="127.0.0.1") as server:
        server.start()
        tokens = printed_by("-c", MAKE_TOKENS, env=server.environment, cwd=ROOT)

        # Without site-packages, so that it can use only the standard library.
        lines = printed_by("-S", ROOT / "docs" / "play_campaign.py", server.url, *tokens, env=server.environment)

    assert lines[-2:] == ["1. Iron Hounds, 3 points", "2. Dust Rats, 0 points"]
