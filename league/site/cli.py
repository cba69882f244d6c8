"""The `musterbook` program, which `manage.py` is too."""

import io
import os
import sys
import textwrap
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility, get_commands, load_command_class

from league.site.collector import collect_less_often
from league.site.data_folder import make_data_folder

OUR_PACKAGES = ("league", "rosters", "rules")


class Musterbook(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        ours = {name: app for name, app in get_commands().items() if app.split(".")[0] in OUR_PACKAGES}
        lines = [f"Usage: {self.prog_name} COMMAND [--help]", "", "Commands:"]
        for name in sorted(ours, key=lambda name: (name != "serve", name)):
            summary = load_command_class(ours[name], name).help
            lines += textwrap.wrap(f"  {name:<16}{summary}", width=100, subsequent_indent=" " * 18) or [name]
        others = ", ".join(sorted(get_commands().keys() - ours.keys()))
        lines += ["", "From Django and its libraries:", textwrap.indent(textwrap.fill(others, width=98), "  ")]
        return "\n".join(lines)

    def fetch_command(self, subcommand: str) -> BaseCommand:
        # SQLite makes a missing file but not its folder, and Django's own commands know nothing of ours.
        if subcommand in ("dbshell", "makemigrations", "migrate", "showmigrations"):
            make_data_folder(settings.MUSTERBOOK_DATA)
        return super().fetch_command(subcommand)


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"Musterbook {version('musterbook')}")
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A squad's name may have letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    # Assigned outright: a value left in the shell would belong to some other Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "league.site.settings"
    try:
        django.setup()
        collect_less_often()
        Musterbook().execute()
    except ImproperlyConfigured as error:
        print(error, file=sys.stderr)
        sys.exit(2)
