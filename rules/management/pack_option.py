"""The `--pack FILE` of the commands that can play by a club's rules."""

from django.core.management import CommandError, CommandParser

from rules.engine.pack.overlay import Overlay
from rules.engine.pack.pack import Pack
from rules.files.club_pack.checking import check_club_pack
from rules.files.club_pack.schema import MAX_BYTES
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack
from rules.management.file_command import UNREADABLE, printable, read_file


def add_pack_option(parser: CommandParser) -> None:
    parser.add_argument("--pack", metavar="FILE", help="a club's pack, to play by on top of its book")


def read_club_pack(name: str, ruleset: str | None = None) -> tuple[Pack, Overlay]:
    """Return the book with the file's rules in it, and those rules. Raise CommandError with every mistake."""
    try:
        checked = check_club_pack(read_file(name, MAX_BYTES), shipped_pack(ruleset) if ruleset else None)
    except UnreadableFile as error:
        raise CommandError(printable(f"{name}: {error}"), returncode=UNREADABLE) from error
    if checked.findings or checked.pack is None:
        lines = [f"{name} has mistakes.", *(f"  {finding}" for finding in checked.findings)]
        raise CommandError("\n".join(map(printable, lines)), returncode=UNREADABLE)
    return checked.pack, checked.own


def pack_in(name: str | None) -> Pack | None:
    return read_club_pack(name)[0] if name else None
