import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from league.backups.archive import Archive
from league.backups.errors import BackupError
from league.backups.restoring import restore_backup
from rules.engine.names import counted


class Command(BaseCommand):
    help = "Fill an empty database, SQLite or PostgreSQL, from a backup."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the backup, or - for standard input")

    def handle(self, *, file: str, **options: Any) -> None:
        try:
            with opened(file) as source:
                archive = Archive(source)
                notes = restore_backup(archive)
        except BackupError as error:
            raise CommandError(f"{error}\nNothing was changed.") from error
        except DatabaseError as error:
            raise CommandError(f"Cannot use the database: {error}") from error
        except OSError as error:
            raise CommandError(f"Cannot restore: {error.strerror}: {error.filename or file}") from error
        rows, taken_at = counted(archive.manifest.rows, "row"), archive.manifest.taken_at
        self.stdout.write("\n".join([f"Restored {rows}, as they were at {taken_at:%Y-%m-%d %H:%M %Z}.", *notes]))


@contextmanager
def opened(file: str) -> Iterator[IO[bytes]]:
    """A zip is read from its end, so what comes down a pipe is put in a file first."""
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as spool:
            shutil.copyfileobj(source, spool)
            yield spool
