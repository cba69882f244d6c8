"""Calls a function in a process of an installation, where Django has that installation's database."""

import json

SCRIPT = """
import json
from league.site.commands import prepare_database
from {module} import {name}
prepare_database()
print(json.dumps({name}(*{arguments!r})))
"""


def call(installation, function, *arguments):
    """`function` is at the top of its module. Its arguments and its result are plain values."""
    script = SCRIPT.format(module=function.__module__, name=function.__name__, arguments=arguments)
    return json.loads(installation.run("shell", "--no-imports", "-c", script).stdout.splitlines()[-1])
