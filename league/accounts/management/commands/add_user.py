from typing import Any

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from league.accounts.adapter import reset_url_for
from league.accounts.models import User
from league.site.commands import StoringCommand


class Command(StoringCommand):
    help = "Make an account, and print a link at which its owner chooses a password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="USER", help="the name that other players will see")

    def handle(self, *, username: str, **options: Any) -> None:
        username = User.normalize_username(username)
        try:
            User._meta.get_field("username").clean(username, None)
            get_adapter().clean_username(username)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        self.stdout.write(reset_url_for(User.objects.create_user(username)))
