import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection

from league.backups.errors import BackupError
from league.backups.manifest import Manifest
from league.backups.saving import save_backup, write_backup
from rules.engine.names import counted


class Command(BaseCommand):
    help = "Write the whole installation to one file. It may be in use meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the file to write, or - for standard output")

    def handle(self, *, file: str, **options: Any) -> None:
        name = "standard output" if file == "-" else file
        try:
            manifest = send_backup() if file == "-" else save_backup(Path(file))
        except BackupError as error:
            raise CommandError(error) from error
        except DatabaseError as error:
            raise CommandError(f"Cannot read the database: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot back up to {name}: {error.strerror}.") from error
        report = self.stderr if file == "-" else self.stdout
        report.write(f"Backed up {counted(manifest.rows, 'row')} to {name}.", style_func=str)
        if manifest.secret_key is None and connection.vendor != "sqlite":
            self.stderr.write("The data folder has no secret key, so the backup has none. Is MUSTERBOOK_DATA right?")


def send_backup() -> Manifest:
    """Go by way of a file, so that nothing is sent unless it is whole."""
    if sys.stdout.isatty():
        raise BackupError("A backup is not text. Send standard output to a file or a pipe.")
    with tempfile.TemporaryFile() as spool:
        manifest = write_backup(spool)
        spool.seek(0)
        shutil.copyfileobj(spool, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    return manifest
