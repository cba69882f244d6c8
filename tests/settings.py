"""The real settings, with storage that belongs to this test process alone."""

import atexit
import os
import secrets
import shutil
import tempfile

RUN = f"musterbook_test_{secrets.token_hex(4)}"

# Set in the environment so that commands which the tests start keep out of the developer's data too.
os.environ["MUSTERBOOK_DATA"] = tempfile.mkdtemp(prefix=RUN)
os.environ["MUSTERBOOK_REDIS_PREFIX"] = RUN
# No test, and no server that one starts, looks a name up or sends a request. See tests/site/receiver.py.
os.environ["MUSTERBOOK_OUTBOUND"] = "none"
for variable in ("EMAIL_URL", "MUSTERBOOK_SECRET_KEY", "MUSTERBOOK_SIGNUP", "MUSTERBOOK_URL"):
    os.environ.pop(variable, None)
atexit.register(shutil.rmtree, os.environ["MUSTERBOOK_DATA"], ignore_errors=True)

from league.site.settings import *  # noqa: E402, F403
from league.site.settings import CACHES, DATABASES, MUSTERBOOK_DATA  # noqa: E402

# On SQLite a file, because threads lock an in-memory database differently from the real one.
DATABASES["default"]["TEST"] = {"NAME": RUN if os.getenv("DATABASE_URL") else str(MUSTERBOOK_DATA / "test.sqlite3")}

if not os.getenv("DATABASE_URL"):
    # No test needs its rows to outlive a power cut.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Finds a static file when asked for it; otherwise every test client lists them all.
WHITENOISE_AUTOREFRESH = True
# A busy machine must not pass for a Redis outage, which would add to the queries that tests count.
if os.getenv("REDIS_URL"):
    CACHES["default"]["OPTIONS"] = {"socket_connect_timeout": 10, "socket_timeout": 10}
