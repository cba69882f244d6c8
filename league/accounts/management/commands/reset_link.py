from typing import Any

from django.core.management import CommandError, CommandParser

from league.accounts.adapter import reset_url_for
from league.accounts.models import User
from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "Print a password-reset link for a user. It works once, within three days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USER", help="the username, in any letter case")

    def handle(self, *, username: str, **options: Any) -> None:
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(f"There is no user called {username!r}.")
        self.stdout.write(reset_url_for(user))
