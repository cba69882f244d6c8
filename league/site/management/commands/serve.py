import errno
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command

from league.site.addresses import DEFAULT_HOST, DEFAULT_PORT, addresses_served, served_address_file
from league.site.commands import StoringCommand
from league.site.data_folder import make_data_folder
from league.site.database import serving
from league.site.greeting import greeting


class Command(StoringCommand):
    help = "Serve the pages and the API. Without REDIS_URL, run the jobs too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default=DEFAULT_HOST, help="0.0.0.0 opens it to the network (%(default)s)")
        parser.add_argument("--port", default=DEFAULT_PORT, type=int, help="the port to listen on (%(default)s)")
        parser.add_argument("--demo", action="store_true", help="add half-played leagues, once, and print their logins")

    def handle(self, *, host: str, port: int, demo: bool, **options: Any) -> None:
        # Granian is imported late so that `musterbook --help` does not pay for it.
        from league.site import server

        if not 0 < port < 2**16:
            raise CommandError(f"A port is a number from 1 to 65535, not {port}.")
        try:
            ip_address = server.find_listening_address(host, port)
        except (OSError, UnicodeError) as error:
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                raise CommandError(
                    f"Port {port} is in use. Stop what is on it, or choose another with --port."
                ) from None
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None

        make_data_folder(settings.MUSTERBOOK_DATA)
        addresses = addresses_served(host, port)
        served_address_file().write_text(addresses[0])
        self.stdout.write(f"Data folder: {settings.MUSTERBOOK_DATA}")
        with serving():
            if demo:
                call_command("demo")
            self.stdout.flush()
            server.serve(host=host, ip_address=ip_address, port=port, greeting=greeting(host, port, addresses))
